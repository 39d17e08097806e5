import { WorkbenchError } from '@workbench/shared/errors'
import {
  type Budget,
  type EvaluatorView,
  type Gain,
  type ResearchState,
  RESUMABLE,
  type SteeringNote,
  type Try,
  TRY_KINDS,
} from '@workbench/shared/research'
import type { Foundations } from '../foundations.ts'
import type { ModelChoice } from '../host.ts'
import type { Ledger } from '../store/ledger.ts'
import type { Hashes } from './evaluator/frozen.ts'
import type { Standing } from './keep/rule.ts'

export interface RunRecord {
  id: string
  /** The top of the checkout, with links resolved. */
  repository: string
  workspace: string
  sessionId: string | null
  model: ModelChoice
  objective: string
  mutableGlobs: string[]
  constraints: string[]
  target: number | null
  budget: Budget
  timeoutMs: number
  evaluator: EvaluatorView
  fingerprint: string
  /** Taken from the first worktree, where Git may have changed line endings. */
  hashes: Hashes | null
  /** The person's HEAD, and the commit on top of it that adds the evaluator's files if they differ. */
  head: string
  start: string
  uncommitted: string[]
  createdAt: string

  state: ResearchState
  reason: string
  /** A stop that has been asked for, for whichever process drives the run. */
  request: { state: ResearchState; reason: string } | null
  notes: SteeringNote[]
  baseline: number | null
  best: { n: number; commit: string; value: number; standing: Standing } | null
  gain: Gain | null
  elapsedMs: number
  tokens: number
  worktree: string | null
  /** The decision that offers its findings to the Home. */
  proposal?: string
}

const parse = <Value>({ record }: { record: string }): Value => JSON.parse(record) as Value

/** `where` is SQL of our own; values go in `values`. */
export function selectRuns(ledger: Ledger, where: string, ...values: (string | number)[]): RunRecord[] {
  return ledger
    .all<{ record: string }>(`SELECT record FROM research_runs WHERE ${where}`, ...values)
    .map(parse<RunRecord>)
}

export function readRun(ledger: Ledger, id: string): RunRecord {
  const [run] = selectRuns(ledger, 'id = ?', id)
  if (!run) throw new WorkbenchError('not-found', `There is no research run "${id}".`)
  return run
}

export function saveRun({ ledger, host }: Foundations, run: RunRecord): void {
  ledger.change(['research'], () =>
    ledger.run(
      `INSERT INTO research_runs (id, record, updated_at) VALUES (?, ?, ?)
       ON CONFLICT (id) DO UPDATE SET record = excluded.record, updated_at = excluded.updated_at`,
      run.id,
      JSON.stringify(run),
      host.now().toISOString(),
    ),
  )
}

/** Reads and writes in one transaction, since the loop and the person change a run at the same time. */
export function updateRun(
  foundations: Foundations,
  id: string,
  change: (run: RunRecord) => Partial<RunRecord>,
): RunRecord {
  return foundations.ledger.change([], () => {
    const before = readRun(foundations.ledger, id)
    const run = { ...before, ...change(before) }
    saveRun(foundations, run)
    return run
  })
}

export function triesOf(ledger: Ledger, id: string): Try[] {
  return ledger
    .all<{ record: string }>('SELECT record FROM research_tries WHERE run_id = ? ORDER BY n', id)
    .map(parse<Try>)
}

export function findTry(ledger: Ledger, id: string, n: number): Try | undefined {
  const row = ledger.get<{ record: string }>(
    'SELECT record FROM research_tries WHERE run_id = ? AND n = ?',
    id,
    n,
  )
  return row && parse<Try>(row)
}

export function saveTry(ledger: Ledger, id: string, attempt: Try): void {
  ledger.change(['research'], () =>
    ledger.run(
      'INSERT OR REPLACE INTO research_tries VALUES (?, ?, ?)',
      id,
      attempt.n,
      JSON.stringify(attempt),
    ),
  )
}

export type TryLine = Pick<Try, 'n' | 'state'>

/** For a list of runs, which needs no more of their tries. */
export function tryLinesOf(ledger: Ledger, id: string): TryLine[] {
  return ledger.all("SELECT n, record ->> 'state' AS state FROM research_tries WHERE run_id = ?", id)
}

export function triesSpent(tries: TryLine[]): number {
  return tries.filter(({ n, state }) => n > 0 && TRY_KINDS[state] !== 'free').length
}

/**
 * Records that a run has stopped. A try without a commit is forgotten. One with a commit is measured afresh if the
 * run goes on, as measurements from before a break cannot be compared with those after it.
 */
export function recordStop(
  foundations: Foundations,
  id: string,
  state: ResearchState,
  reason: string,
): RunRecord {
  const { ledger } = foundations
  return ledger.change([], () => {
    for (const open of triesOf(ledger, id).filter((each) => TRY_KINDS[each.state] === 'open')) {
      if (open.n === 0 || !open.commit)
        ledger.run('DELETE FROM research_tries WHERE run_id = ? AND n = ?', id, open.n)
      else
        saveTry(ledger, id, {
          ...open,
          state: RESUMABLE[state] ? 'waiting' : 'cancelled',
          samples: [],
          value: null,
        })
    }
    return updateRun(foundations, id, () => ({ state, reason, request: null }))
  })
}
