import { join } from 'node:path'
import { tryLock } from './file-lock.ts'

/** Picks the one process that runs schedules and wake-ups. */
export class Leadership {
  readonly #path: string
  #release: (() => void) | undefined
  #willing = false

  constructor(home: string) {
    this.#path = join(home, 'leader.db')
  }

  /** Called by a process that stays up. A headless run never leads. */
  volunteer(): void {
    this.#willing = true
  }

  leads(): boolean {
    if (this.#willing) this.#release ??= tryLock(this.#path)
    return this.#release !== undefined
  }

  resign(): void {
    this.#willing = false
    this.#release?.()
    this.#release = undefined
  }
}
