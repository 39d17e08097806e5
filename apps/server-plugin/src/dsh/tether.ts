// Runs one command, and ends its whole process group when standard input closes. DSH holds the other end of that
// pipe, so the group ends when DSH does, even by SIGKILL.
import { spawn, spawnSync } from 'node:child_process'
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { constants } from 'node:os'
import { createInterface } from 'node:readline'

/** The first line of standard input. */
export interface TetherOrder {
  argv: string[]
  cwd: string
  input: string
  keepInputOpen: boolean
  /** Keeps standard error apart from standard output. */
  split: boolean
}

const GRACE_MS = 2000
const windows = process.platform === 'win32'

/** The processes below `root`, which include those that have started a group of their own. */
function descendants(root: number): number[] {
  const table = existsSync('/proc/self/stat')
    ? readdirSync('/proc')
        .filter((name) => /^\d+$/.test(name))
        .map((pid) => `${pid} ${parentOf(pid)}`)
    : (spawnSync('ps', ['-A', '-o', 'pid=,ppid='], { encoding: 'utf8' }).stdout ?? '').split('\n')
  const children = Map.groupBy(
    table.map((row) => row.trim().split(/\s+/).map(Number)),
    ([, parent]) => parent,
  )
  const found = new Set([root])
  for (const pid of found) for (const [child] of children.get(pid) ?? []) found.add(child!)
  return [...found].slice(1)
}

function parentOf(pid: string): string | undefined {
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, 'utf8')
    return stat.slice(stat.lastIndexOf(')')).split(' ')[2]
  } catch {
    return undefined
  }
}

createInterface({ input: process.stdin }).once('line', (line) => {
  const { argv, cwd, input, keepInputOpen, split } = JSON.parse(line) as TetherOrder
  // One pipe for both streams keeps their order.
  const child = spawn(argv[0]!, argv.slice(1), {
    cwd,
    stdio: ['pipe', 1, split ? 2 : 1],
    detached: !windows,
    windowsHide: true,
  })
  let below: number[] | undefined
  const signalGroup = (signal: NodeJS.Signals): void => {
    if (child.pid === undefined) return
    if (windows) return void spawnSync('taskkill', ['/pid', String(child.pid), '/t', '/f'])
    // The group has had its SIGTERM, and a second would cut a graceful exit short.
    for (const target of [-child.pid, ...((signal === 'SIGKILL' && below) || [])]) {
      try {
        process.kill(target, signal)
      } catch {
        // It has already ended.
      }
    }
  }
  const stop = (): void => {
    if (!windows && child.pid !== undefined) below ??= descendants(child.pid)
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
