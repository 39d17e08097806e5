import { type FSWatcher, utimesSync, watch, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { SQLInputValue, StatementSync } from 'node:sqlite'
import { messageOf, WorkbenchError } from '@workbench/shared/errors'
import { type Topic, TOPICS } from '@workbench/shared/status'
import { Blobs } from './blobs.ts'
import { REPAIRS } from './damage/record-rules.ts'
import { findDamaged, type Row, setAside, soundnessOf } from './damage/records.ts'
import { DiskFull, FullDisks, hasRoom, isDiskFull } from './disk.ts'
import { LedgerFile } from './ledger-file.ts'
import { isCorrupt, isIoError } from './sqlite.ts'

type Listener = (topic: Topic) => void

interface Query {
  statement: StatementSync
  isSound(rows: Row[]): boolean
}

/** The SQLite file that holds every record, and the events that tell of its changes. */
export class Ledger {
  readonly home: string
  readonly blobs: Blobs
  readonly fullDisks = new FullDisks(() => this.announce('status'))
  /** How often this process has set damage aside. What was read before then may be gone. */
  timesMended = 0
  /** False within `changeUnsynced`. */
  waitsForDisk = true
  readonly #file: LedgerFile
  readonly #readOnly: boolean
  readonly #signalFile: string
  readonly #queries = new Map<string, Query>()
  readonly #listeners = new Set<Listener>()
  readonly #seen = new Map<Topic, number>()
  #afterCommit: (() => void)[] = []
  #watcher: FSWatcher | undefined
  #restore: (() => void) | undefined
  #isMending = false

  constructor(home: string, { readOnly = false } = {}) {
    this.home = home
    this.blobs = new Blobs(join(home, 'frozen'))
    this.#signalFile = join(home, 'signal')
    this.#readOnly = readOnly
    try {
      this.#file = new LedgerFile(home, readOnly)
    } catch (error) {
      throw this.#lacksRoom(error) ? new DiskFull(home) : error
    }
  }

  get<Result>(sql: string, ...values: SQLInputValue[]): Result | undefined {
    return this.#query(sql, (statement) => {
      const row = statement.get(...values)
      return row ? [row] : []
    })[0] as Result | undefined
  }

  all<Result>(sql: string, ...values: SQLInputValue[]): Result[] {
    return this.#query(sql, (statement) => statement.all(...values)) as Result[]
  }

  /** Returns the number of rows that changed. */
  run(sql: string, ...values: SQLInputValue[]): number {
    return Number(this.#query(sql, (statement) => [statement.run(...values) as unknown as Row])[0]!.changes)
  }

  /** Commits `work` and an event for each topic as one transaction. A nested call joins the outer one. */
  change<Result>(topics: readonly Topic[], work: () => Result): Result {
    const { db } = this.#file
    const outermost = !db.isTransaction
    let result: Result
    try {
      if (outermost) db.exec('BEGIN IMMEDIATE')
      result = work()
      for (const topic of topics) {
        this.run('INSERT INTO events VALUES (?, 1) ON CONFLICT DO UPDATE SET count = count + 1', topic)
      }
      if (topics.length > 0) this.afterCommit(this.#publish)
      if (outermost) db.exec('COMMIT')
    } catch (error) {
      if (!outermost) throw error
      this.#afterCommit = []
      if (db.isTransaction) db.exec('ROLLBACK')
      if (!isCorrupt(error)) throw this.#explained(error)
      this.rebuild()
      throw new WorkbenchError('unavailable', 'The ledger was damaged, and has been rebuilt. Try again.')
    }
    if (outermost) for (const step of this.#afterCommit.splice(0)) step()
    return result
  }

  /**
   * Like `change`, for bookkeeping and for copies of what is stored elsewhere. Neither it nor its files wait for
   * the disk, so it outlasts a crash of DSH but perhaps not a power cut.
   */
  changeUnsynced(work: () => void): void {
    this.#file.db.exec('PRAGMA synchronous = NORMAL')
    this.waitsForDisk = false
    try {
      this.change([], work)
    } finally {
      this.waitsForDisk = true
      this.#file.db.exec('PRAGMA synchronous = FULL')
    }
  }

  /** Runs `step` once the open transaction has committed; a step that is given twice runs once. */
  afterCommit(step: () => void): void {
    if (!this.#afterCommit.includes(step)) this.#afterCommit.push(step)
  }

  /** Tells this process's listeners of a change that has no record, such as an edited draft. */
  announce(topic: Topic): void {
    for (const listener of this.#listeners) {
      try {
        listener(topic)
      } catch (error) {
        // This runs from timers and watchers, where a throw would end DSH.
        console.error(`dsh-workbench could not follow a change of ${topic}: ${messageOf(error)}`)
      }
    }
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

  /** `restore` makes again, from files, the records that damage has cost. It runs now if opening has found some. */
  afterDamage(restore: () => void): void {
    this.#restore = restore
    if (this.#file.wasRebuilt) this.#mend()
  }

  /** Reads every record, or those of `tables`, and sets aside those that are damaged. Returns whether there were any. */
  setAsideDamaged(tables?: string[]): boolean {
    const { db } = this.#file
    const problem = (findDamaged(db, 'values', tables)[0] ?? findDamaged(db, 'references', tables)[0])?.table
    if (problem && this.#readOnly)
      throw new WorkbenchError(
        'unavailable',
        `A record of ${problem} in the ledger is damaged. Run \`dsh-workbench doctor\`, which sets it aside.`,
      )
    if (problem) this.#mend()
    return problem !== undefined
  }

  /** Replaces a damaged file with what can be read of it. */
  rebuild(): void {
    try {
      this.#file.rebuild()
    } catch (error) {
      throw this.#explained(error)
    } finally {
      this.#queries.clear()
    }
    this.#mend()
  }

  close(): void {
    this.#watcher?.close()
    this.#listeners.clear()
    this.fullDisks.close()
    this.#file.close()
  }

  #mend(): void {
    const { db } = this.#file
    const removes = (aspect: 'values' | 'references'): boolean => {
      const damaged = findDamaged(db, aspect)
      if (damaged.length > 0) setAside(db, this.home, damaged)
      return damaged.length > 0
    }
    this.#isMending = true
    try {
      this.change(TOPICS, () => {
        removes('values')
        // What can be restored comes back first, or all that refers to it would go too.
        this.#restore?.()
        db.exec(REPAIRS)
        while (removes('references'));
      })
      this.timesMended++
    } finally {
      this.#isMending = false
    }
  }

  /** Damage that a statement meets is set aside, and the statement runs again without it. */
  #query(sql: string, execute: (statement: StatementSync) => Row[]): Row[] {
    try {
      const query = this.#prepare(sql)
      const rows = execute(query.statement)
      if (this.#isMending || query.isSound(rows)) return rows
      // A query can pass off one table's value as another's column, which would have every call read all records.
      if (!this.setAsideDamaged() && !query.isSound(execute(query.statement))) query.isSound = () => true
    } catch (error) {
      if (this.#isMending) throw error
      if (isCorrupt(error) && !this.#file.db.isTransaction) this.rebuild()
      else if (!/malformed JSON/.test(messageOf(error)) || !this.setAsideDamaged())
        throw this.#explained(error)
    }
    return execute(this.#prepare(sql).statement)
  }

  #lacksRoom(error: unknown): boolean {
    return isDiskFull(error) || (isIoError(error) && !hasRoom(this.home))
  }

  #explained(error: unknown): unknown {
    if (!this.#lacksRoom(error)) return error
    return this.fullDisks.note(
      error instanceof DiskFull && !error.path.startsWith(this.home) ? error.path : this.home,
    )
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
    try {
      for (const { topic, count } of this.all<{ topic: Topic; count: number }>('SELECT * FROM events')) {
        if (this.#seen.get(topic) === count) continue
        this.#seen.set(topic, count)
        this.announce(topic)
      }
    } catch {
      // The ledger is closed, or damaged in a way that the next operation reports.
    }
  }

  #prepare(sql: string): Query {
    return this.#queries.getOrInsertComputed(sql, () => {
      const statement = this.#file.db.prepare(sql)
      return { statement, isSound: soundnessOf(this.#file.db, statement) }
    })
  }
}
