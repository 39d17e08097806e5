import { join } from 'node:path'
import type { DatabaseSync } from 'node:sqlite'
import { openDatabase } from './sqlite.ts'

/**
 * Picks the one process that runs schedules and wake-ups. The claim is an SQLite file lock, which the
 * operating system drops when its process dies, however it dies.
 */
export class Leadership {
  readonly #path: string
  #lock: DatabaseSync | undefined
  #willing = false

  constructor(home: string) {
    this.#path = join(home, 'leader.db')
  }

  /** Called by a process that stays up. A headless run never leads. */
  volunteer(): void {
    this.#willing = true
  }

  leads(): boolean {
    if (this.#lock || !this.#willing) return this.#lock !== undefined
    const lock = openDatabase(this.#path, { timeout: 0 })
    try {
      lock.exec('BEGIN EXCLUSIVE')
      this.#lock = lock
    } catch {
      lock.close()
    }
    return this.#lock !== undefined
  }

  resign(): void {
    this.#willing = false
    this.#lock?.close()
    this.#lock = undefined
  }
}
