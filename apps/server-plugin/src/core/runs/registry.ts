import { statSync } from 'node:fs'
import { basename, join } from 'node:path'
import { WorkbenchError } from '@workbench/shared/errors'
import { PHASE } from '@workbench/shared/phases'
import type { Agent } from '../actor.ts'
import type { Ledger } from '../store/ledger.ts'
import { holdsRun, isRunId, placeOf, runIdsIn, type RunPlace } from './format/location.ts'

export interface Run extends RunPlace {
  /** The run's row in the ledger; null for a run that the workbench has not worked on. */
  key: number | null
  sessionId: string | null
  /** Names the run among decisions and running work. */
  scope: string
}

/** A run that the ledger knows. */
export type KnownRun = Run & { key: number }

interface RunRow {
  key: number
  id: string
  session_id: string | null
  finished: number
  updated_at: string
}

export function runAt(ledger: Ledger, workspace: string, id: string): Run {
  const row = ledger.get<RunRow>('SELECT * FROM runs WHERE workspace = ? AND id = ?', workspace, id)
  return {
    ...placeOf(workspace, id),
    key: row?.key ?? null,
    sessionId: row?.session_id ?? null,
    scope: `run:${workspace}:${id}`,
  }
}

export function runExists(run: Run): boolean {
  return run.key !== null || holdsRun(run.dir)
}

/** The ledger's runs of a workspace, those in progress first, then the newest. */
function knownRuns(ledger: Ledger, workspace: string): RunRow[] {
  return ledger.all<RunRow>(
    'SELECT * FROM runs WHERE workspace = ? ORDER BY finished, updated_at DESC',
    workspace,
  )
}

export interface Listed {
  id: string
  /** Null for a run that the ledger does not know. */
  key: number | null
  /** From the ledger, or a guess from which files exist: listing must not read every run. */
  finished: boolean
  updatedAt: number
}

/** Every run of a workspace, those in progress first, then the newest. */
export function listRuns(ledger: Ledger, workspace: string): Listed[] {
  const rows = new Map(knownRuns(ledger, workspace).map((row) => [row.id, row]))
  const foreign = runIdsIn(workspace, (id) => !rows.has(id)).map((id) => {
    const { dir } = placeOf(workspace, id)
    const last = statSync(join(dir, PHASE.memory), { throwIfNoEntry: false })
    return { id, key: null, finished: last !== undefined, updatedAt: (last ?? statSync(dir)).mtimeMs }
  })
  const known = [...rows.values()].map((row) => ({
    id: row.id,
    key: row.key,
    finished: row.finished === 1,
    updatedAt: Date.parse(row.updated_at),
  }))
  return [...known, ...foreign].toSorted(
    (a, b) => Number(a.finished) - Number(b.finished) || b.updatedAt - a.updatedAt || (a.id < b.id ? 1 : -1),
  )
}

export function hasRuns(ledger: Ledger, workspace: string): boolean {
  return (
    ledger.get('SELECT 1 FROM runs WHERE workspace = ?', workspace) !== undefined ||
    runIdsIn(workspace).length > 0
  )
}

function someIds(runs: Listed[]): string {
  return (
    runs
      .slice(0, 8)
      .map(({ id }) => id)
      .join(', ') + (runs.length > 8 ? ', …' : '')
  )
}

/** Finds a run by its id, by its folder's path, or by a start of its id that fits no other. */
export function findRun(ledger: Ledger, workspace: string, name: string): Run {
  const id = basename(name.trim().replaceAll('\\', '/'))
  const exact = isRunId(id) ? runAt(ledger, workspace, id) : undefined
  if (exact && runExists(exact)) return exact
  const all = listRuns(ledger, workspace)
  const close = all.filter((run) => run.id.toLowerCase().startsWith(id.toLowerCase()))
  if (id && close.length === 1) return runAt(ledger, workspace, close[0]!.id)
  const known =
    all.length > 0
      ? `Its runs are: ${someIds(close.length > 0 ? close : all)}.`
      : 'Start one with recursive_init.'
  throw new WorkbenchError('not-found', `This workspace has no run "${name}". ${known}`)
}

/** The run that an agent means: the one it names, else the one it worked on last, else the only one in progress. */
export function runOf(ledger: Ledger, agent: Agent, name: string | undefined): Run {
  if (name) return findRun(ledger, agent.workspace, name)
  const own = ledger.get<RunRow>(
    'SELECT * FROM runs WHERE session_id = ? AND workspace = ? ORDER BY updated_at DESC, key DESC',
    agent.sessionId,
    agent.workspace,
  )
  if (own) return runAt(ledger, agent.workspace, own.id)
  const all = listRuns(ledger, agent.workspace)
  const open = all.filter((run) => !run.finished)
  if (all.length === 0)
    throw new WorkbenchError('not-found', 'This workspace has no run yet. Start one with recursive_init.')
  if (open.length > 1)
    throw new WorkbenchError('invalid', `Several runs are in progress: ${someIds(open)}. Pass one as runId.`)
  return runAt(ledger, agent.workspace, all[0]!.id)
}
