import { existsSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import type { DatabaseSync, StatementSync } from 'node:sqlite'
import type { RecordKind } from '@workbench/shared/overview'
import { openDatabase } from '../../store/sqlite.ts'

/** A release that indexes otherwise takes another name. */
const FILE = 'search-1.db'
const IDS_A_SECOND = 1_000_000
const WORDS = "USING fts5(words, tokenize = 'trigram case_sensitive 1', detail = none, columnsize = 0)"
const SCHEMA = `
CREATE TABLE IF NOT EXISTS entries (
  -- Rises with the record's time, so that the newest matches are found without reading the others.
  place INTEGER PRIMARY KEY,
  kind TEXT NOT NULL,
  id TEXT NOT NULL,
  row INTEGER,
  stamp TEXT,
  UNIQUE (kind, id)
) STRICT;
CREATE VIRTUAL TABLE IF NOT EXISTS titles ${WORDS};
CREATE VIRTUAL TABLE IF NOT EXISTS texts ${WORDS};`

export const TABLES = ['titles', 'texts'] as const
export type Table = (typeof TABLES)[number]

const byPlace = (a: { place: number }, b: { place: number }): number => a.place - b.place

export interface Entry {
  kind: RecordKind
  /** Unique in its kind. */
  id: string
  /** Its rowid in the ledger, if it has one. */
  row: number | null
  /** Changes when its files do, if it has any. */
  stamp: string | null
}

export interface Searched extends Entry {
  at: string
  title: string
  text: string
}

/** The distinct words of a text, in lower case. */
export function wordsOf(text: string): string[] {
  const lower = text.toLowerCase().toWellFormed()
  return [...new Set(lower.match(/[^\s\p{Cc}]+/gu))]
}

/** Trigrams find only three characters or more, and most Chinese words are shorter, so each stands between two marks. */
function marked(text: string): string {
  return text.replace(/[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Hang}]/gu, '\u0001$&\u0001')
}

/** Finds records by any part of their words. It lies apart from the ledger, and can be made again from it. */
export class WordIndex {
  readonly #db: DatabaseSync
  readonly #statements = new Map<string, StatementSync>()

  private constructor(home: string) {
    this.#db = openDatabase(join(home, FILE), { timeout: 10_000 })
  }

  /** None unless its last change had this mark. */
  static open(home: string, mark: number | undefined): WordIndex | undefined {
    if (!existsSync(join(home, FILE))) return undefined
    using unwanted = new DisposableStack()
    const index = unwanted.use(new WordIndex(home))
    if (index.#prepare('PRAGMA user_version').get()!.user_version !== mark) return undefined
    unwanted.move()
    return index
  }

  static create(home: string): WordIndex {
    WordIndex.remove(home)
    return new WordIndex(home)
  }

  static remove(home: string): void {
    for (const suffix of ['', '-journal']) rmSync(join(home, FILE + suffix), { force: true })
  }

  change(mark: number, work: () => void): void {
    this.#db.exec(`BEGIN IMMEDIATE; ${SCHEMA} PRAGMA user_version = ${mark}`)
    // After a throw, closing the index rolls back.
    work()
    this.#db.exec('COMMIT')
  }

  /** FTS5 writes out a segment whenever a rowid falls or another table is written, so the words go last, in order. */
  put(records: Searched[]): void {
    this.drop(records)
    const placed = records.map((record) => ({ ...record, place: this.#enter(record) })).sort(byPlace)
    for (const table of TABLES) {
      const insert = this.#prepare(`INSERT INTO ${table} (rowid, words) VALUES (?, ?)`)
      for (const { place, title, text } of placed)
        insert.run(place, marked(wordsOf(table === 'titles' ? title : `${title} ${text}`).join(' ')))
    }
  }

  drop(entries: Pick<Entry, 'kind' | 'id'>[]): void {
    const remove = this.#prepare('DELETE FROM entries WHERE kind = ? AND id = ? RETURNING place')
    const gone = entries.flatMap(({ kind, id }) => remove.all(kind, id) as { place: number }[]).sort(byPlace)
    for (const table of TABLES)
      for (const { place } of gone) this.#prepare(`DELETE FROM ${table} WHERE rowid = ?`).run(place)
  }

  stampsOf(kind: RecordKind): Map<string, string | null> {
    const rows = this.#prepare('SELECT id, stamp FROM entries WHERE kind = ?').all(kind) as unknown as Entry[]
    return new Map(rows.map(({ id, stamp }) => [id, stamp]))
  }

  /** The entries that hold all of `words`, which are from `wordsOf`, the newest first. */
  find(within: Table, words: string[]): IteratorObject<Entry> {
    const statement = this.#prepare(
      `SELECT kind, id, row, stamp FROM ${within} CROSS JOIN entries ON place = ${within}.rowid
       WHERE ${words.map(() => 'words GLOB ?').join(' AND ')} ORDER BY ${within}.rowid DESC`,
    )
    const patterns = words.map((word) => `*${marked(word).replace(/[*?[]/g, '[$&]')}*`)
    return statement.iterate(...patterns) as unknown as IteratorObject<Entry>
  }

  [Symbol.dispose](): void {
    this.#db.close()
  }

  #enter({ kind, id, row, stamp, at }: Searched): number {
    const first = Math.floor((Date.parse(at) || 0) / 1000) * IDS_A_SECOND
    const { lastInsertRowid } = this.#prepare(
      `INSERT INTO entries SELECT coalesce(max(place) + 1, ?1), ?2, ?3, ?4, ?5 FROM entries
       WHERE place >= ?1 AND place < ?1 + ${IDS_A_SECOND}`,
    ).run(first, kind, id, row, stamp)
    return Number(lastInsertRowid)
  }

  #prepare(sql: string): StatementSync {
    return this.#statements.getOrInsertComputed(sql, () => this.#db.prepare(sql))
  }
}
