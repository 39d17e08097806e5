import { setTimeout as delay } from 'node:timers/promises'
import { tryLock } from '../store/file-lock.ts'
import { Serial } from '../store/serial.ts'

const RETRY_MS = 100

/** Gives the machine to one piece of work at a time, across runs and DSH processes, so that timings never overlap. */
export class Quiet {
  readonly #lockFile: string
  readonly #serial = new Serial()

  constructor(lockFile: string) {
    this.#lockFile = lockFile
  }

  /** An abort ends the wait at once. Work that has begun is waited for. */
  run<Result>(signal: AbortSignal, work: () => Promise<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      signal.throwIfAborted()
      const leave = (): void => reject(signal.reason)
      signal.addEventListener('abort', leave, { once: true })
      const turn = async (): Promise<Result> => {
        for (; ; await delay(RETRY_MS)) {
          signal.throwIfAborted()
          const release = tryLock(this.#lockFile)
          if (!release) continue
          signal.removeEventListener('abort', leave)
          return work().finally(release)
        }
      }
      this.#serial.run('', turn).then(resolve, reject)
    })
  }
}
