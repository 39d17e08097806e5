import { WorkbenchError } from '@workbench/shared/errors'
import { type Page, type PageQuery, toPage } from '@workbench/shared/page'
import type { ResearchDetail, ResearchSummary, TryEvidence } from '@workbench/shared/research'
import type { DecisionRecord } from '../decisions/records.ts'
import { readText } from '../store/files.ts'
import { logFile, type Research } from './context.ts'
import {
  findTry,
  readRun,
  type RunRecord,
  selectRuns,
  triesOf,
  triesSpent,
  type TryLine,
  tryLinesOf,
} from './records.ts'

export const scopeOf = (id: string): string => `research:${id}`
export const branchOf = (id: string): string => `autoresearch/${id}`

/** The decision on a run's best, unless a resume has withdrawn it. */
export function outcomeOf({ decisions }: Research, id: string): DecisionRecord | undefined {
  const decision = decisions.latest(scopeOf(id), 'research-outcome')
  return decision?.status === 'withdrawn' ? undefined : decision
}

export function summaryOf(run: RunRecord, tries: TryLine[]): ResearchSummary {
  const { id, repository, objective, state, reason, baseline, best, gain, budget, createdAt } = run
  return {
    id,
    repository,
    objective,
    state,
    reason,
    baseline,
    gain,
    budget,
    createdAt,
    metric: run.evaluator.metric,
    direction: run.evaluator.direction,
    best: best && { n: best.n, commit: best.commit, value: best.value },
    spent: { tries: triesSpent(tries), minutes: run.elapsedMs / 60_000, tokens: run.tokens },
  }
}

export function runsPage({ ledger }: Research, query: PageQuery): Page<ResearchSummary> {
  const runs = selectRuns(ledger, '1 ORDER BY seq DESC LIMIT ? OFFSET ?', query.limit, query.offset)
  const { total } = ledger.get<{ total: number }>('SELECT count(*) AS total FROM research_runs')!
  return toPage(
    runs.map((run) => summaryOf(run, tryLinesOf(ledger, run.id))),
    total,
    query,
  )
}

export function runDetail(research: Research, id: string): ResearchDetail {
  const run = readRun(research.ledger, id)
  const tries = triesOf(research.ledger, id)
  const { evaluator, mutableGlobs, constraints, target, uncommitted, notes, worktree } = run
  const decision = outcomeOf(research, id)
  const outcome = decision
    ? { decisionId: decision.id, answer: decision.answer?.option ?? null, branch: branchOf(id) }
    : null
  return {
    ...summaryOf(run, tries),
    evaluator,
    mutableGlobs,
    constraints,
    target,
    uncommitted,
    notes,
    tries,
    worktree,
    outcome,
  }
}

export async function tryEvidence(research: Research, id: string, n: number): Promise<TryEvidence> {
  const { repository } = readRun(research.ledger, id)
  const attempt = findTry(research.ledger, id, n)
  if (!attempt) throw new WorkbenchError('not-found', `Research run ${id} has no try ${n}.`)
  // Git may have collected the commits of a pruned run.
  const diff =
    attempt.commit && n > 0
      ? await research.trees.diff(repository, attempt.base, attempt.commit).catch(() => null)
      : null
  return { diff, log: readText(logFile(research, id, n)) ?? null }
}
