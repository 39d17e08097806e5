import { join } from 'node:path'
import { inChinese } from '@workbench/shared/chinese'
import type { RecordKind } from '@workbench/shared/overview'
import { PHASE_FILES } from '@workbench/shared/phases'
import type { Runs } from '../../runs/context.ts'
import { placeOf } from '../../runs/format/location.ts'
import { namesIn } from '../../runs/format/run-folder.ts'
import { type Listed, listRuns } from '../../runs/registry.ts'
import { frozenPaths, frozenText } from '../../runs/state/frozen.ts'
import { recordedTitle } from '../../runs/views/title.ts'
import { workspacesOf } from '../../runs/views/workspaces.ts'
import { fileStamp, readText } from '../../store/files.ts'
import type { Ledger } from '../../store/ledger.ts'
import { SOURCES } from '../catalogue.ts'
import type { Entry, Searched, WordIndex } from './word-index.ts'

const ROWS_A_STEP = 200
const RUNS_A_STEP = 10

/** Triggers put each changed row of these in the ledger's `unsearched`. A run is mostly files. */
export const QUEUED_KINDS = (Object.keys(SOURCES) as RecordKind[]).filter((kind) => kind !== 'run')

/** The kinds whose title the panel may show in Chinese. */
const WORDED: RecordKind[] = ['decision', 'home', 'lesson', 'worklog']

/** So much work as may be done without letting other work in. */
interface Step {
  read(): Searched[]
  /** Takes its records off the ledger's queue. */
  settle?(): void
}

/** What an index lacks. */
export interface Backlog {
  steps: Step[]
  /** The ids of runs that it holds and that no longer exist. */
  goneRuns: string[]
  outdates(entry: Entry): boolean
}

function chunks<Item>(items: Item[], size: number): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, n) =>
    items.slice(n * size, (n + 1) * size),
  )
}

/** SQL for the rowid of each record of a kind. */
export function everyRow(kind: RecordKind): string {
  const { from, row = 'rowid' } = SOURCES[kind]
  return `SELECT ${row} AS row FROM ${from}`
}

function rowStep(ledger: Ledger, kind: RecordKind, rows: number[]): Step {
  const { from, row = 'rowid', id, at, title, place, texts } = SOURCES[kind]
  const values = [kind, JSON.stringify(rows)]
  const among = 'IN (SELECT value FROM json_each(?2))'
  const sql = `SELECT ?1 AS kind, ${id} AS id, ${row} AS row, NULL AS stamp, ${at} AS at, coalesce(${title}, '') AS title,
    concat_ws(' ', ${[place, ...texts]}) AS text FROM ${from} WHERE ${row} ${among}`
  return {
    read: () =>
      ledger.all<Searched>(sql, ...values).map((record) => {
        const shown = WORDED.includes(kind) && inChinese(record.title)
        return shown ? { ...record, title: `${record.title} ${shown}` } : record
      }),
    settle: () => ledger.run(`DELETE FROM unsearched WHERE kind = ?1 AND row ${among}`, ...values),
  }
}

/** A finished run is locked, so only the files of one in progress are looked at. */
function stampOf(workspace: string, { id, key, finished, updatedAt }: Listed): string {
  if (finished) return `${key},${updatedAt}`
  const { dir } = placeOf(workspace, id)
  const files = [...PHASE_FILES, 'addenda'].map((file) => fileStamp(join(dir, file)))
  return [key, updatedAt, ...files].join()
}

/** A damaged file is for the health page to name, and must not stop a search. */
function readable<Item>(read: () => Item[]): Item[] {
  try {
    return read()
  } catch {
    return []
  }
}

function textsOf(files: string[], read: (file: string) => string | undefined): string[] {
  return files
    .filter((file) => file.endsWith('.md'))
    .flatMap((file) => readable(() => [read(file) ?? []].flat()))
}

function artifactsOf(ledger: Ledger, workspace: string, { id, key }: Listed): string[] {
  const { dir } = placeOf(workspace, id)
  const addenda = readable(() => namesIn(join(dir, 'addenda'))).map((name) => `addenda/${name}`)
  const present = textsOf([...PHASE_FILES, ...addenda], (file) => readText(join(dir, file)))
  if (present.length > 0 || key === null) return present
  // The ledger has the locked artifacts of a run that is on another branch.
  return textsOf(frozenPaths(ledger, key), (path) => frozenText(ledger, key, path))
}

function readRun(ledger: Ledger, workspace: string, listed: Listed): Omit<Searched, 'id' | 'stamp'> {
  const { id, key, updatedAt } = listed
  return {
    kind: 'run',
    row: key,
    at: new Date(updatedAt || 0).toISOString(),
    title: recordedTitle(ledger, key) ?? id,
    text: [id, workspace, ...artifactsOf(ledger, workspace, listed)].join(' '),
  }
}

/** With no index, it is every record. */
export function backlogOf(runs: Runs, index: WordIndex | undefined): Backlog {
  const { ledger } = runs
  const queued = new Map(
    QUEUED_KINDS.map((kind) => {
      const rows = index ? `SELECT row FROM unsearched WHERE kind = '${kind}'` : everyRow(kind)
      const { list } = ledger.get<{ list: string }>(`SELECT json_group_array(row) AS list FROM (${rows})`)!
      return [kind, new Set(JSON.parse(list) as number[])]
    }),
  )
  const stamps = index?.stampsOf('run') ?? new Map<string, string>()
  const present = workspacesOf(runs).flatMap(({ path: workspace }) =>
    listRuns(ledger, workspace).map((listed) => ({
      workspace,
      listed,
      id: JSON.stringify([workspace, listed.id]),
      stamp: stampOf(workspace, listed),
    })),
  )
  const fresh = new Map(present.map(({ id, stamp }) => [id, stamp]))
  const changed = present.filter(({ id, stamp }) => stamps.get(id) !== stamp)
  return {
    steps: [
      ...chunks(changed, RUNS_A_STEP).map((some) => ({
        read: () =>
          some.map(({ workspace, listed, ...identity }) => ({
            ...readRun(ledger, workspace, listed),
            ...identity,
          })),
      })),
      ...queued
        .entries()
        .flatMap(([kind, rows]) => chunks([...rows], ROWS_A_STEP).map((some) => rowStep(ledger, kind, some))),
    ],
    goneRuns: [...stamps.keys()].filter((id) => !fresh.has(id)),
    outdates: ({ kind, id, row, stamp }) =>
      kind === 'run' ? fresh.get(id) !== stamp : queued.get(kind)!.has(row!),
  }
}
