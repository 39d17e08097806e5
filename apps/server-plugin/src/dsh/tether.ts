// Runs one command, and ends its whole process group when standard input closes. DSH holds the other end of that
// pipe, so the group ends when DSH does, even by SIGKILL.
import { spawn, spawnSync } from 'node:child_process'
import { constants } from 'node:os'
import { createInterface } from 'node:readline'

/** The first line of standard input. */
export interface TetherOrder {
  argv: string[]
  cwd: string
  input: string
  keepInputOpen: boolean
}

const GRACE_MS = 2000
const windows = process.platform === 'win32'

createInterface({ input: process.stdin }).once('line', (line) => {
  const { argv, cwd, input, keepInputOpen } = JSON.parse(line) as TetherOrder
  // Both streams go to one pipe, which keeps their order.
  const child = spawn(argv[0]!, argv.slice(1), {
    cwd,
    stdio: ['pipe', 1, 1],
    detached: !windows,
    windowsHide: true,
  })
  const signalGroup = (signal: NodeJS.Signals): void => {
    if (child.pid === undefined) return
    try {
      if (windows) spawnSync('taskkill', ['/pid', String(child.pid), '/t', '/f'])
      else process.kill(-child.pid, signal)
    } catch {
      // The group has already ended.
    }
  }
  const stop = (): void => {
    signalGroup('SIGTERM')
    setTimeout(() => signalGroup('SIGKILL'), GRACE_MS)
  }
  process.stdin.on('close', stop)
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, stop)
  child.stdin?.on('error', () => undefined).write(input)
  if (!keepInputOpen) child.stdin?.end()
  child.on('error', (error) => {
    console.error(error.message)
    process.exit(127)
  })
  child.on('exit', (code, signal) => {
    // Whatever the command left running would otherwise go on changing the code.
    if (!windows) signalGroup('SIGKILL')
    process.exit(code ?? 128 + constants.signals[signal!])
  })
})
