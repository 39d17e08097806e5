import type { Readable, Writable } from 'node:stream'
import { setTimeout as delay } from 'node:timers/promises'
import { execa } from 'execa'
import { POLL_MS, until } from './until.ts'

export interface Exit {
  /** Absent when a signal ended the process. */
  exitCode: number | undefined
  stdout: string
  stderr: string
}

interface ProcessOptions {
  cwd: string
  env: NodeJS.ProcessEnv
  /** Gives it a process group, which `stop` then signals whole, as a terminal does. */
  detached?: boolean
}

/** A running DSH, or a command that starts one, with all that it has printed. */
export class DshProcess {
  output = ''
  hasEnded = false
  readonly pid: number
  readonly exit: Promise<Exit>
  readonly #streams: Readable[]
  readonly #kill: (signal: NodeJS.Signals) => void
  #nextOutput = Promise.withResolvers<void>()

  constructor(file: string, args: string[], options: ProcessOptions) {
    const child = execa(file, args, { ...options, extendEnv: false, stdin: 'ignore', reject: false })
    this.#streams = [child.stdout, child.stderr]
    for (const stream of this.#streams)
      stream.on('data', (chunk) => {
        this.output += chunk
        this.#nextOutput.resolve()
        this.#nextOutput = Promise.withResolvers()
      })
    this.pid = child.pid!
    this.#kill = (signal) => (options.detached ? process.kill(-child.pid!, signal) : child.kill(signal))
    this.exit = child.then(({ exitCode, stdout, stderr }) => {
      this.hasEnded = true
      return { exitCode, stdout, stderr }
    })
  }

  /** Like `until`, but gives up with the process's output as soon as it ends. */
  waitFor<T>(what: string, probe: () => T | undefined): Promise<T> {
    const probeOrFail = (): T | undefined => {
      const value = probe()
      if (value === undefined && this.hasEnded) throw new Error(`DSH ended before ${what}:\n${this.output}`)
      return value
    }
    // A start is timed by its last line, so new output ends the pause.
    const pause = () => Promise.race([delay(POLL_MS), this.#nextOutput.promise])
    return until(what, probeOrFail, pause)
  }

  /** Waits for output that matches `pattern`, from offset `from` on, and returns its first group. */
  printed(pattern: RegExp, from = 0): Promise<string> {
    return this.waitFor(`a line like ${pattern}`, () => pattern.exec(this.output.slice(from))?.[1])
  }

  /** Copies all that it prints from now on. */
  echoTo(target: Writable): void {
    for (const stream of this.#streams) stream.pipe(target, { end: false })
  }

  stop(signal: NodeJS.Signals): Promise<Exit> {
    if (!this.hasEnded) this.#kill(signal)
    return this.exit
  }
}
