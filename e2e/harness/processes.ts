import { execaSync } from 'execa'

/** A process that has ended but that nobody has reaped does not count. */
export function isRunning(pid: number): boolean {
  const state = execaSync('ps', ['-o', 'stat=', '-p', String(pid)], { reject: false }).stdout.trim()
  return state !== '' && !state.startsWith('Z')
}
