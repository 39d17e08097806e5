import { chmodSync, type FSWatcher, mkdirSync, utimesSync, watch, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { DatabaseSync, SQLInputValue, StatementSync } from 'node:sqlite'
import { WorkbenchError } from '@workbench/shared/errors'
import type { Topic } from '@workbench/shared/status'
import { Blobs } from './blobs.ts'
import { LEDGER_FILE } from './home.ts'
import { MIGRATIONS } from './migrations/index.ts'
import { openDatabase } from './sqlite.ts'

type Listener = (topic: Topic) => void

/** The SQLite file that holds every record, and the events that tell of its changes. */
export class Ledger {
  readonly home: string
  readonly blobs: Blobs
  readonly #db: DatabaseSync
  readonly #signalFile: string
  readonly #statements = new Map<string, StatementSync>()
  readonly #listeners = new Set<Listener>()
  readonly #seen = new Map<Topic, number>()
  #afterCommit: (() => void)[] = []
  #watcher: FSWatcher | undefined

  constructor(home: string, { readOnly = false } = {}) {
    if (!readOnly) {
      mkdirSync(home, { recursive: true, mode: 0o700 })
      chmodSync(home, 0o700)
    }
    this.home = home
    this.blobs = new Blobs(join(home, 'frozen'))
    this.#signalFile = join(home, 'signal')
    this.#db = openDatabase(join(home, LEDGER_FILE), { timeout: 10_000, readOnly })
    try {
      if (!readOnly) this.#db.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL')
      this.#migrate()
    } catch (error) {
      this.#db.close()
      throw error
    }
  }

  get<Row>(sql: string, ...values: SQLInputValue[]): Row | undefined {
    return this.#prepare(sql).get(...values) as Row | undefined
  }

  all<Row>(sql: string, ...values: SQLInputValue[]): Row[] {
    return this.#prepare(sql).all(...values) as Row[]
  }

  /** Returns the number of rows that changed. */
  run(sql: string, ...values: SQLInputValue[]): number {
    return Number(this.#prepare(sql).run(...values).changes)
  }

  /** Commits `work` and an event for each topic as one transaction. A nested call joins the outer one. */
  change<Result>(topics: readonly Topic[], work: () => Result): Result {
    const outermost = !this.#db.isTransaction
    if (outermost) this.#db.exec('BEGIN IMMEDIATE')
    let result: Result
    try {
      result = work()
      for (const topic of topics) {
        this.run('INSERT INTO events VALUES (?, 1) ON CONFLICT DO UPDATE SET count = count + 1', topic)
      }
      if (topics.length > 0) this.afterCommit(this.#publish)
      if (outermost) this.#db.exec('COMMIT')
    } catch (error) {
      if (outermost) {
        this.#afterCommit = []
        if (this.#db.isTransaction) this.#db.exec('ROLLBACK')
      }
      throw error
    }
    if (outermost) for (const step of this.#afterCommit.splice(0)) step()
    return result
  }

  /**
   * Like `change`, for bookkeeping that nobody is told is stored. It does not wait for the disk,
   * so it outlasts a crash of DSH but perhaps not a power cut.
   */
  changeUnsynced(work: () => void): void {
    this.#db.exec('PRAGMA synchronous = NORMAL')
    try {
      this.change([], work)
    } finally {
      this.#db.exec('PRAGMA synchronous = FULL')
    }
  }

  /** Runs `step` once the open transaction has committed; a step that is given twice runs once. */
  afterCommit(step: () => void): void {
    if (!this.#afterCommit.includes(step)) this.#afterCommit.push(step)
  }

  /** Tells this process's listeners of a change that has no record, such as an edited draft. */
  announce(topic: Topic): void {
    for (const listener of this.#listeners) listener(topic)
  }

  /** Hears the changes of this process and of any other that shares the ledger. */
  subscribe(listener: Listener): () => void {
    if (!this.#watcher) {
      this.#deliver()
      writeFileSync(this.#signalFile, '')
      this.#watcher = watch(this.#signalFile, { persistent: false }, () => this.#deliver())
      this.#watcher.on('error', () => this.#watcher?.close())
    }
    this.#listeners.add(listener)
    return () => this.#listeners.delete(listener)
  }

  close(): void {
    this.#watcher?.close()
    this.#listeners.clear()
    if (this.#db.isOpen) this.#db.close()
  }

  readonly #publish = (): void => {
    // Deferred so that listeners see the files that the same change writes.
    queueMicrotask(() => {
      this.#deliver()
      try {
        // Rewriting the file would make ext4 flush it, which takes as long as the commit.
        const now = new Date()
        utimesSync(this.#signalFile, now, now)
      } catch {
        // The change stands; another process will see it with its next event.
      }
    })
  }

  #deliver(): void {
    if (!this.#db.isOpen) return
    for (const { topic, count } of this.all<{ topic: Topic; count: number }>('SELECT * FROM events')) {
      if (this.#seen.get(topic) === count) continue
      this.#seen.set(topic, count)
      this.announce(topic)
    }
  }

  #prepare(sql: string): StatementSync {
    let statement = this.#statements.get(sql)
    if (!statement) this.#statements.set(sql, (statement = this.#db.prepare(sql)))
    return statement
  }

  #migrate(): void {
    const version = (): number => this.get<{ user_version: number }>('PRAGMA user_version')!.user_version
    if (version() > MIGRATIONS.length) {
      throw new WorkbenchError(
        'unavailable',
        `The ledger in ${this.home} has format ${version()}, and this release reads up to ${MIGRATIONS.length}. Update dsh-workbench.`,
      )
    }
    if (version() === MIGRATIONS.length) return
    this.change([], () => {
      // Read again under the write lock: another process may have migrated first.
      for (const migration of MIGRATIONS.slice(version())) this.#db.exec(migration)
      this.#db.exec(`PRAGMA user_version = ${MIGRATIONS.length}`)
    })
  }
}
