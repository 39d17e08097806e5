import { basename, isAbsolute } from 'node:path'
import type { RecordKind, RecordLine, Standing } from '@workbench/shared/overview'
import { recordedTitle } from '../runs/views/title.ts'
import type { Ledger } from '../store/ledger.ts'
import { homeName, summaryOf } from './line-details.ts'

/** How to read one kind of record as a line. Each field is SQL. */
export interface Source {
  from: string
  /** Its rowid, where `from` is a join. */
  row?: string
  /** Tells it from the others of its kind, also after its row has been replaced. */
  id: string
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
    id: 'id',
    title: 'title',
    place: 'origin',
    at: 'coalesce(closed_at, created_at)',
    path: "'review', iif(status = 'open', NULL, 'past'), id",
    standing: "CASE status WHEN 'open' THEN 'waiting' WHEN 'decided' THEN 'done' ELSE 'ended' END",
    texts: ['id', "answer ->> 'note'"],
  },
  run: {
    from: 'runs',
    id: 'json_array(workspace, id)',
    // Its title is in a frozen file.
    title: 'key',
    place: 'workspace',
    at: 'updated_at',
    path: "'runs', workspace, id",
    standing: `CASE WHEN finished THEN 'ended' WHEN EXISTS (SELECT 1 FROM decisions
      WHERE scope = 'run:' || workspace || ':' || runs.id AND status = 'open') THEN 'waiting' ELSE 'active' END`,
    texts: [],
  },
  home: {
    from: 'homes',
    id: 'address',
    title: 'display_name',
    place: 'address',
    at: 'created_at',
    path: "'learning', address",
    texts: [],
  },
  lesson: {
    from: 'assets',
    id: 'json_array(home, id)',
    title: "data ->> 'title'",
    place: 'home',
    at: 'updated_at',
    path: "'learning', home, 'asset', id",
    standing: "iif(status IN ('retired', 'superseded'), 'ended', NULL)",
    texts: ['id', "data ->> 'body'", "data ->> 'tags'"],
  },
  worklog: {
    from: 'worklogs',
    id: 'id',
    title: "data ->> 'title'",
    place: 'home',
    at: "data ->> 'at'",
    path: "'learning', home, 'worklogs', id",
    texts: ['id', "data ->> 'body'"],
  },
  work: {
    from: 'work',
    id: 'id',
    title: 'goal',
    place: 'assignee',
    at: 'updated_at',
    path: "'team', 'work', id",
    standing: `CASE status WHEN 'accepted' THEN 'active' WHEN 'stalled' THEN 'stopped'
      WHEN 'completed' THEN 'done' WHEN 'cancelled' THEN 'ended' END`,
    texts: ['id', 'criteria', "result ->> 'body'"],
  },
  project: {
    from: 'projects',
    id: 'id',
    title: 'title',
    place: 'lead',
    at: 'updated_at',
    path: "'team', 'projects', id",
    standing: "CASE status WHEN 'open' THEN 'active' WHEN 'accepted' THEN 'done' ELSE 'waiting' END",
    texts: ['id', 'goal', 'done_when'],
  },
  mail: {
    from: 'mail',
    id: 'id',
    title: 'subject',
    place: 'sender',
    at: 'sent_at',
    path: "'team', 'mail', thread_id",
    texts: ['id', 'body'],
  },
  polish: {
    from: 'polish_sessions',
    id: 'id',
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
    row: 'unit.rowid',
    id: 'json_array(polish_id, number)',
    title: "unit.data ->> 'statement'",
    place: 'workspace',
    at: "session.data ->> 'activeAt'",
    path: "'polish', polish_id, CAST(number AS TEXT)",
    texts: ["unit.data ->> 'said'"],
  },
  research: {
    from: 'research_runs',
    id: 'id',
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
    row: 'try.rowid',
    id: 'json_array(run_id, n)',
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

export function columnsOf({ title, place, at, path, standing = 'NULL' }: Source): string {
  return `${title} AS title, ${place} AS place, ${at} AS at, json_array(${path}) AS path, ${standing} AS standing`
}

export function toLine(ledger: Ledger, kind: RecordKind, row: LineRow): RecordLine {
  const path = (JSON.parse(row.path) as (string | null)[]).filter((segment) => segment !== null)
  const place = row.place ?? ''
  const title = kind === 'run' ? recordedTitle(ledger, Number(row.title)) : row.title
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
