import { join } from 'node:path'
import { tryLock } from './file-lock.ts'

const STAND_BY_MS = 2000

/** Picks the one process that runs schedules and wake-ups. */
export class Leadership {
  /** Called when this process takes the lead from one that has gone. */
  onTakeOver: (() => void) | undefined
  readonly #path: string
  #release: (() => void) | undefined
  #willing = false
  #standingBy: NodeJS.Timeout | undefined

  constructor(home: string) {
    this.#path = join(home, 'leader.db')
  }

  /** Called by a process that stays up. A headless run never leads. */
  volunteer(): void {
    this.#willing = true
  }

  leads(): boolean {
    if (!this.#willing) return false
    this.#release ??= tryLock(this.#path)
    // A leader that is killed tells nobody, so a second DSH Web has to keep asking.
    if (!this.#release) this.#standingBy ??= setInterval(() => this.leads(), STAND_BY_MS).unref()
    else if (this.#standingBy) {
      this.#standDown()
      queueMicrotask(() => this.#willing && this.onTakeOver?.())
    }
    return this.#release !== undefined
  }

  resign(): void {
    this.#willing = false
    this.#standDown()
    this.#release?.()
    this.#release = undefined
  }

  #standDown(): void {
    clearInterval(this.#standingBy)
    this.#standingBy = undefined
  }
}
