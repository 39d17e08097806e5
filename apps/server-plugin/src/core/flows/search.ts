import { statSync } from 'node:fs'
import { basename } from 'node:path'
import type { Found, RecordKind, RecordLine } from '@workbench/shared/overview'
import type { Runs } from '../runs/context.ts'
import { placeOf, runIdsIn } from '../runs/format/location.ts'
import { workspacesOf } from '../runs/views/workspaces.ts'
import type { Ledger } from '../store/ledger.ts'
import { columnsOf, type LineRow, newestFirst, runTitle, SOURCES, toLine } from './catalogue.ts'

const SHOWN = 30
const MAX_WORDS = 8

function hasAll(text: string, words: string[]): boolean {
  const lower = text.toLowerCase()
  return words.every((word) => lower.includes(word))
}

/** LIKE ignores letter case in ASCII only. Other words take the slower GLOB, with both cases spelt out. */
function patternOf(word: string): { test: string; value: string } {
  if (!/(?!\p{ASCII})\p{Cased}/u.test(word))
    return { test: "LIKE ?# ESCAPE '\\'", value: `%${word.replace(/[\\%_]/g, '\\$&')}%` }
  const classes = word.replace(/[\p{Cased}*?[]/gu, (letter) => {
    const upper = letter.toUpperCase()
    return `[${letter}${upper.length === letter.length ? upper : ''}]`
  })
  return { test: 'GLOB ?#', value: `*${classes}*` }
}

function searchTable(ledger: Ledger, kind: RecordKind, words: string[]): RecordLine[] {
  const source = SOURCES[kind]
  const patterns = words.map(patternOf)
  const allIn = (columns: string[]): string =>
    patterns
      .map(({ test }, n) => columns.map((column) => `${column} ${test.replace('#', `${n + 1}`)}`))
      .map((tests) => `(${tests.join(' OR ')})`)
      .join(' AND ')
  return ledger
    .all<LineRow>(
      `SELECT ${columnsOf(source)} FROM ${source.from} WHERE ${allIn([source.title, source.place, ...source.texts])}
       ORDER BY ${allIn([source.title])} DESC, at DESC LIMIT ${SHOWN + 1}`,
      ...patterns.map(({ value }) => value),
    )
    .map((row) => toLine(ledger, kind, row))
}

/** A run's title is not in a table, and a run that was made elsewhere is only a folder. */
function searchRuns(runs: Runs, words: string[]): RecordLine[] {
  const { ledger } = runs
  const rows = ledger.all<{ key: number; workspace: string; id: string; hash: string | null }>(
    `SELECT key, workspace, id, ${SOURCES.run.title} AS hash FROM runs ORDER BY updated_at DESC`,
  )
  const titleHasAll = (row: (typeof rows)[number]): number =>
    Number(hasAll(runTitle(ledger, row.hash) ?? row.id, words))
  const known = rows
    .filter(({ workspace, id, hash }) => hasAll(`${runTitle(ledger, hash) ?? ''} ${id} ${workspace}`, words))
    .toSorted((a, b) => titleHasAll(b) - titleHasAll(a))
    .slice(0, SHOWN + 1)
    .map(({ key }) => ledger.get<LineRow>(`SELECT ${columnsOf(SOURCES.run)} FROM runs WHERE key = ?`, key)!)
    .map((row) => toLine(ledger, 'run', row))
  const foreign = workspacesOf(runs).flatMap(({ path }) => {
    const ids = new Set(rows.filter(({ workspace }) => workspace === path).map(({ id }) => id))
    return runIdsIn(path, (id) => !ids.has(id) && hasAll(`${id} ${path}`, words))
      .slice(-SHOWN - 1)
      .map((id): RecordLine => ({
        kind: 'run',
        title: id,
        place: basename(path),
        standing: null,
        at: statSync(placeOf(path, id).dir).mtime.toISOString(),
        path: ['runs', path, id],
      }))
  })
  return [...known, ...foreign]
}

/** The records that hold every word: those with all of them in the title first, then the newest. */
export function searchRecords(runs: Runs, query: string): Found {
  const words = [...new Set(query.toLowerCase().match(/[^\s\0]+/g))].slice(0, MAX_WORDS)
  if (words.length === 0) return { items: [], more: false }
  const rank = ({ title }: RecordLine): number => Number(hasAll(title, words))
  const found = (Object.keys(SOURCES) as RecordKind[])
    .flatMap((kind) => (kind === 'run' ? searchRuns(runs, words) : searchTable(runs.ledger, kind, words)))
    .toSorted((a, b) => rank(b) - rank(a) || newestFirst(a, b))
  return { items: found.slice(0, SHOWN), more: found.length > SHOWN }
}
