import { basename, isAbsolute } from 'node:path'
import type { RecordKind, RecordLine, Standing } from '@workbench/shared/overview'
import { META_FILE, parseMeta } from '../runs/format/records.ts'
import type { Ledger } from '../store/ledger.ts'
import { homeName, summaryOf } from './line-details.ts'

/** How to read one kind of record as a line. Each field is SQL. */
export interface Source {
  from: string
  title: string
  place: string
  at: string
  /** The segments of its link. */
  path: string
  standing?: string
  /** What a search reads besides the title and the place. */
  texts: string[]
}

export const SOURCES: Record<RecordKind, Source> = {
  decision: {
    from: 'decisions',
    title: 'title',
    place: 'origin',
    at: 'coalesce(closed_at, created_at)',
    path: "'review', iif(status = 'open', NULL, 'past'), id",
    standing: "CASE status WHEN 'open' THEN 'waiting' WHEN 'decided' THEN 'done' ELSE 'ended' END",
    texts: ['id', "answer ->> 'note'"],
  },
  run: {
    from: 'runs',
    // The hash of the frozen file that holds the title.
    title: `(SELECT blob FROM run_files WHERE run = runs.key AND path = '${META_FILE}' AND current)`,
    place: 'workspace',
    at: 'updated_at',
    path: "'runs', workspace, id",
    standing: `CASE WHEN finished THEN 'ended' WHEN EXISTS (SELECT 1 FROM decisions
      WHERE scope = 'run:' || workspace || ':' || runs.id AND status = 'open') THEN 'waiting' ELSE 'active' END`,
    texts: ['id'],
  },
  home: {
    from: 'homes',
    title: 'display_name',
    place: 'address',
    at: 'created_at',
    path: "'learning', address",
    texts: [],
  },
  lesson: {
    from: 'assets',
    title: "data ->> 'title'",
    place: 'home',
    at: 'updated_at',
    path: "'learning', home, 'asset', id",
    standing: "iif(status IN ('retired', 'superseded'), 'ended', NULL)",
    texts: ['id', "data ->> 'body'", "data ->> 'tags'"],
  },
  worklog: {
    from: 'worklogs',
    title: "data ->> 'title'",
    place: 'home',
    at: "data ->> 'at'",
    path: "'learning', home, 'worklogs', id",
    texts: ['id', "data ->> 'body'"],
  },
  work: {
    from: 'work',
    title: 'goal',
    place: 'assignee',
    at: 'updated_at',
    path: "'team', 'work', id",
    standing: `CASE status WHEN 'accepted' THEN 'active' WHEN 'stalled' THEN 'stopped'
      WHEN 'completed' THEN 'done' WHEN 'cancelled' THEN 'ended' END`,
    texts: ['id', 'criteria'],
  },
  project: {
    from: 'projects',
    title: 'title',
    place: 'lead',
    at: 'updated_at',
    path: "'team', 'projects', id",
    standing: "CASE status WHEN 'open' THEN 'active' WHEN 'accepted' THEN 'done' ELSE 'waiting' END",
    texts: ['id', 'goal', 'done_when'],
  },
  mail: {
    from: 'mail',
    title: 'subject',
    place: 'sender',
    at: 'sent_at',
    path: "'team', 'mail', thread_id",
    texts: ['id', 'body'],
  },
  polish: {
    from: 'polish_sessions',
    title: 'workspace',
    place: "data ->> 'branch'",
    at: "data ->> 'activeAt'",
    path: "'polish', id",
    standing:
      "CASE WHEN phase = 'ended' THEN 'ended' WHEN data ->> 'wanted' THEN 'active' ELSE 'stopped' END",
    texts: ['id'],
  },
  unit: {
    from: 'polish_units unit JOIN polish_sessions session ON session.id = polish_id',
    title: "unit.data ->> 'statement'",
    place: 'workspace',
    at: "session.data ->> 'activeAt'",
    path: "'polish', polish_id, CAST(number AS TEXT)",
    texts: ["unit.data ->> 'said'"],
  },
  research: {
    from: 'research_runs',
    title: "record ->> 'objective'",
    place: 'repository',
    at: 'updated_at',
    path: "'research', id",
    standing: `CASE WHEN state = 'running' THEN 'active' WHEN state = 'target-reached' THEN 'done'
      WHEN state IN ('budget-limited', 'cancelled') THEN 'ended' ELSE 'stopped' END`,
    texts: ['id'],
  },
  try: {
    from: 'research_tries try JOIN research_runs run ON run.id = run_id AND n > 0',
    title: "try.record ->> 'hypothesis'",
    place: 'repository',
    at: "try.record ->> 'startedAt'",
    path: "'research', run_id, CAST(n AS TEXT)",
    texts: ["try.record ->> 'summary'"],
  },
}

export interface LineRow {
  title: string | null
  place: string | null
  at: string
  path: string
  standing: Standing | null
}

const MAX_TITLE = 300
const MAX_CACHED = 50_000
const runTitles = new Map<string, string>()

/** Kept by hash, since a search needs the title of every run. A damaged copy gives none. */
export function runTitle(ledger: Ledger, hash: string | null): string | undefined {
  if (hash && !runTitles.has(hash)) {
    if (runTitles.size >= MAX_CACHED) runTitles.clear()
    try {
      runTitles.set(hash, parseMeta(ledger.blobs.text(hash)).title)
    } catch {
      return undefined
    }
  }
  return runTitles.get(hash ?? '')
}

export function columnsOf({ title, place, at, path, standing = 'NULL' }: Source): string {
  return `${title} AS title, ${place} AS place, ${at} AS at, json_array(${path}) AS path, ${standing} AS standing`
}

export function toLine(ledger: Ledger, kind: RecordKind, row: LineRow): RecordLine {
  const path = (JSON.parse(row.path) as (string | null)[]).filter((segment) => segment !== null)
  const place = row.place ?? ''
  const title = kind === 'run' ? runTitle(ledger, row.title) : row.title
  return {
    kind,
    title: (kind === 'polish' ? basename(title!) : title || path.at(-1)!).slice(0, MAX_TITLE),
    place: isAbsolute(place) ? basename(place) : kind === 'home' ? place : homeName(ledger, place),
    standing: row.standing,
    at: row.at,
    path,
    ...(kind === 'decision' && { decision: summaryOf(ledger, path.at(-1)!) }),
  }
}

export function newestFirst(a: { at: string }, b: { at: string }): number {
  return Date.parse(b.at) - Date.parse(a.at)
}
