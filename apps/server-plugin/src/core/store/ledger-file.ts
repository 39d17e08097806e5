import { chmodSync, existsSync, mkdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import type { DatabaseSync } from 'node:sqlite'
import { WorkbenchError } from '@workbench/shared/errors'
import { rebuildLedger } from './damage/rebuild.ts'
import { shareLock, tryLock } from './file-lock.ts'
import { LEDGER_FILE } from './home.ts'
import { MIGRATIONS } from './migrations/index.ts'
import { isCorrupt, openDatabase } from './sqlite.ts'

function migrate(db: DatabaseSync, home: string, readOnly: boolean): void {
  const version = (): number => db.prepare('PRAGMA user_version').get()!.user_version as number
  if (version() > MIGRATIONS.length) {
    throw new WorkbenchError(
      'unavailable',
      `The ledger in ${home} has format ${version()}, and this release reads up to ${MIGRATIONS.length}. Update dsh-workbench.`,
    )
  }
  if (version() === MIGRATIONS.length) return
  if (readOnly)
    throw new WorkbenchError(
      'unavailable',
      `The ledger in ${home} is from an earlier release. Start DSH once with this one to update it.`,
    )
  db.exec('BEGIN IMMEDIATE')
  // Read again under the write lock: another process may have migrated first.
  for (const migration of MIGRATIONS.slice(version())) db.exec(migration)
  db.exec(`PRAGMA user_version = ${MIGRATIONS.length}; COMMIT`)
}

/** The connection to the ledger's file. It brings the format up to date, and rebuilds a file that is damaged. */
export class LedgerFile {
  db!: DatabaseSync
  wasRebuilt = false
  readonly #home: string
  readonly #readOnly: boolean
  /** Each writer shares this lock, so that none can have the file replaced under it. */
  readonly #lockFile: string
  #leave: (() => void) | undefined

  constructor(home: string, readOnly: boolean) {
    this.#home = home
    this.#readOnly = readOnly
    this.#lockFile = join(home, 'writers.db')
    if (!readOnly) {
      mkdirSync(home, { recursive: true, mode: 0o700 })
      chmodSync(home, 0o700)
    }
    // SQLite would take a file that is gone, or cut to nothing, for a new ledger.
    const frozen = join(home, 'frozen')
    const isLost = existsSync(frozen) && !statSync(join(home, LEDGER_FILE), { throwIfNoEntry: false })?.size
    try {
      if (isLost) this.rebuild()
      else this.#open()
    } catch (error) {
      if (!isCorrupt(error)) throw error
      this.rebuild()
    }
    // From now on it shows that there has been a ledger.
    if (!readOnly) mkdirSync(frozen, { recursive: true })
  }

  /** Not for use in a transaction. */
  rebuild(): void {
    this.#leave?.()
    this.#leave = undefined
    const release = this.#readOnly ? undefined : tryLock(this.#lockFile)
    if (!release) {
      if (this.db?.isOpen && !this.#readOnly) this.#leave = shareLock(this.#lockFile)
      const fix = this.#readOnly
        ? 'Start DSH, which rebuilds it.'
        : 'Stop the other DSH processes that use it, and it is rebuilt.'
      throw new WorkbenchError(
        'unavailable',
        `The ledger ${join(this.#home, LEDGER_FILE)} is damaged. ${fix}`,
      )
    }
    const wasOpen = this.db?.isOpen
    this.close()
    try {
      rebuildLedger(this.#home)
      this.wasRebuilt = true
    } finally {
      release()
      // After a rebuild that failed, what can still be read of the damaged file is better than nothing.
      if (wasOpen || this.wasRebuilt) this.#open()
    }
  }

  close(): void {
    if (this.db?.isOpen) this.db.close()
    this.#leave?.()
    this.#leave = undefined
  }

  #open(): void {
    const readOnly = this.#readOnly
    try {
      if (!readOnly) this.#leave = shareLock(this.#lockFile)
      this.db = openDatabase(join(this.#home, LEDGER_FILE), { timeout: 10_000, readOnly })
      if (!readOnly) this.db.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL')
      migrate(this.db, this.#home, readOnly)
    } catch (error) {
      this.close()
      throw error
    }
  }
}
