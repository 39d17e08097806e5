import { statSync } from 'node:fs'
import { basename } from 'node:path'
import { setImmediate as breathe } from 'node:timers/promises'
import type { Found, RecordLine } from '@workbench/shared/overview'
import type { Runs } from '../../runs/context.ts'
import { placeOf } from '../../runs/format/location.ts'
import type { Ledger } from '../../store/ledger.ts'
import { columnsOf, type LineRow, newestFirst, SOURCES, toLine } from '../catalogue.ts'
import { type Backlog, backlogOf } from './backlog.ts'
import { catchUp, currentIndex } from './catch-up.ts'
import { type Entry, type Table, TABLES, WordIndex, wordsOf } from './word-index.ts'

const SHOWN = 30
const MAX_WORDS = 8

/** A run that was made elsewhere is only a folder. */
function foreignRun({ id: key }: Entry): RecordLine[] {
  const [workspace, id] = JSON.parse(key) as [string, string]
  const at = statSync(placeOf(workspace, id).dir, { throwIfNoEntry: false })?.mtime.toISOString()
  const path = ['runs', workspace, id]
  return at ? [{ kind: 'run', title: id, place: basename(workspace), standing: null, at, path }] : []
}

/** The record as it is now; none if it has been deleted. */
function linesOf(ledger: Ledger, entry: Entry): RecordLine[] {
  if (entry.row === null) return foreignRun(entry)
  const source = SOURCES[entry.kind]
  const { from, row = 'rowid', id } = source
  return ledger
    .all<LineRow>(
      `SELECT ${columnsOf(source)} FROM ${from} WHERE ${row} = ? AND ${id} = ?`,
      entry.row,
      entry.id,
    )
    .map((found) => toLine(ledger, entry.kind, found))
}

/** The newest records that hold the words in their title, and the newest of the others. */
type Hits = Record<Table, RecordLine[]>

/** One more than is shown, to tell whether there are more. */
function firstLines(ledger: Ledger, entries: IteratorObject<Entry>): RecordLine[] {
  return entries
    .flatMap((entry) => linesOf(ledger, entry))
    .take(SHOWN + 1)
    .toArray()
}

function askIndex(runs: Runs, words: string[]): { hits: Hits; backlog: Backlog } {
  using index = currentIndex(runs.ledger)
  const backlog = backlogOf(runs, index)
  const hits: Hits = { titles: [], texts: [] }
  const seen = new Set<string>()
  for (const within of TABLES) {
    if (!index || hits.titles.length > SHOWN) break
    const entries = index
      .find(within, words)
      .filter((entry) => !backlog.outdates(entry))
      .filter(({ kind, id }) => !seen.has(kind + id) && seen.add(kind + id))
    hits[within] = firstLines(runs.ledger, entries)
  }
  return { hits, backlog }
}

/** Reading a record is far quicker than indexing it, and needs no room on the disk. */
async function readBacklog(ledger: Ledger, { steps }: Backlog, words: string[]): Promise<Hits> {
  const found: Record<Table, (Entry & { at: string })[]> = { titles: [], texts: [] }
  const holdsAll = (text: string): boolean => words.every((word) => text.includes(word))
  for (const step of steps) {
    for (const { title, text, ...entry } of step.read()) {
      if (holdsAll(title.toLowerCase())) found.titles.push(entry)
      else if (holdsAll(`${title} ${text}`.toLowerCase())) found.texts.push(entry)
    }
    await breathe()
  }
  const newest = (within: Table): RecordLine[] =>
    firstLines(ledger, found[within].reverse().sort(newestFirst).values())
  return { titles: newest('titles'), texts: newest('texts') }
}

function askSoundIndex(runs: Runs, words: string[]): ReturnType<typeof askIndex> {
  try {
    return askIndex(runs, words)
  } catch {
    // SQLite has many errors for a damaged index. One with another cause comes again.
    WordIndex.remove(runs.ledger.home)
    return askIndex(runs, words)
  }
}

/** The records that hold every word: those with all of them in the title first, then the newest. */
export async function searchRecords(runs: Runs, query: string): Promise<Found> {
  const words = wordsOf(query).slice(0, MAX_WORDS)
  if (words.length === 0) return { items: [], more: false }
  const { hits, backlog } = askSoundIndex(runs, words)
  const recent = await readBacklog(runs.ledger, backlog, words)
  if (backlog.steps.length + backlog.goneRuns.length > 0)
    runs.serial.run('search', () => catchUp(runs)).catch(console.error)
  const found = TABLES.flatMap((within) => [...recent[within], ...hits[within]].sort(newestFirst))
  return { items: found.slice(0, SHOWN), more: found.length > SHOWN }
}
