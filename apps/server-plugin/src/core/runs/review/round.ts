import { existsSync } from 'node:fs'
import { relative } from 'node:path'
import type { Diff } from '@workbench/shared/evidence'
import { type ReviewRound, TIERS } from '@workbench/shared/runs'
import { textDiff } from '../../evidence/text-diff.ts'
import { toPosix } from '../../store/files.ts'
import { isOtherLiveProcess } from '../../store/process.ts'
import { fenced } from '../../store/text.ts'
import type { Runs } from '../context.ts'
import { citation } from '../format/run-folder.ts'
import { type KnownRun, type Run, runAt } from '../registry.ts'
import { frozenText, writeRunFiles } from '../state/frozen.ts'
import { actionRecordPath, actionRecordText } from './action-record.ts'
import { type Assignment, briefText, patchOf, roundPath } from './bundle.ts'
import { type RoundKey, saveRound } from './rounds.ts'
import type { Route } from './router.ts'
import { attemptTier } from './tiers.ts'
import { type Report, toJudgement } from './verdict.ts'

const SETTLEMENTS = 'subagents/settlements.jsonl'

type Reviewed = Pick<ReviewRound, 'tree' | 'artifact' | 'artifactText'>

/** What changed from one round to another, in the code and in the artifact. */
export async function changesBetween(runs: Runs, run: Run, from: Reviewed, to: Reviewed): Promise<Diff> {
  const diff = await runs.trees.diff(run.root, from.tree, to.tree)
  if (from.artifactText === to.artifactText) return diff
  const [before, after] = [from, to].map(({ artifactText }) => runs.ledger.blobs.text(artifactText))
  return { ...diff, files: [...diff.files, textDiff(citation(run.id, to.artifact), before, after)] }
}

function settle(
  runs: Runs,
  run: KnownRun,
  key: RoundKey,
  round: ReviewRound,
  files: Record<string, string> = {},
): void {
  const { number, tier, passedOver, sessionId, verdict, failure, tree, endedAt } = round
  const line = JSON.stringify({
    phase: key.phase,
    role: key.role,
    round: number,
    tier,
    passedOver,
    sessionId,
    verdict,
    failure,
    tree,
    endedAt,
  })
  runs.ledger.change([], () => {
    saveRound(runs.ledger, key, round)
    writeRunFiles(runs.ledger, run, {
      frozen: { ...files, [SETTLEMENTS]: `${frozenText(runs.ledger, run.key, SETTLEMENTS) ?? ''}${line}\n` },
    })
  })
}

export interface RoundPlan {
  assignment: Assignment
  /** The round as it was saved when it began. */
  round: ReviewRound
  route: Route
  child: string | undefined
}

/** Offers a round to each tier in turn, and settles it. Only a verdict that arrives in time counts. */
export async function runRound(
  runs: Runs,
  { assignment, round: begun, route, child }: RoundPlan,
  own: Report | undefined,
  cancelled: AbortSignal,
): Promise<ReviewRound> {
  const { run } = assignment.work
  const key = { run: run.key, phase: assignment.phase, role: assignment.role }
  const { timeoutSeconds } = runs.config.review
  const timeout = AbortSignal.timeout(timeoutSeconds * 1000)
  const signal = AbortSignal.any([cancelled, timeout])
  let round = begun
  for (const tier of TIERS) {
    round = { ...round, tier, sessionId: null, model: null }
    const outcome = await attemptTier(tier, {
      runs,
      assignment,
      route,
      child,
      own,
      signal,
      brief(options) {
        const text = briefText(assignment, options)
        writeRunFiles(runs.ledger, run, {
          frozen: {
            [roundPath(assignment, 'brief.md')]: text,
            [roundPath(assignment, 'changes.diff')]: patchOf(assignment.diff),
          },
        })
        return text
      },
      started({ sessionId = null, model = null }) {
        round = { ...round, sessionId, model }
        saveRound(runs.ledger, key, round)
      },
    })
    if (signal.aborted) {
      round.failure = {
        stage: 'ran-and-failed',
        reason: timeout.aborted ? `it gave no verdict within ${timeoutSeconds} seconds` : 'it was cancelled',
      }
    } else if ('report' in outcome) {
      round = {
        ...round,
        ...toJudgement(outcome.report, run.root, toPosix(relative(run.workspace, run.root))),
      }
    } else if (outcome.stage === 'never-started' && tier !== TIERS.at(-1)) {
      round.passedOver = [...round.passedOver, { tier, reason: outcome.reason }]
      continue
    } else {
      round.failure = outcome
    }
    break
  }
  round = { ...round, endedAt: runs.host.now().toISOString(), actionRecord: actionRecordPath(assignment) }
  const { verdict, summary, findings, failure } = round
  settle(runs, run, key, round, {
    [round.actionRecord!]: actionRecordText(assignment, round),
    [roundPath(assignment, 'reply.md')]:
      `${fenced(JSON.stringify(failure ? { failure } : { verdict, summary, findings }, null, 2), 'json')}\n`,
  })
  return round
}

/** Settles the rounds that were running when their DSH stopped. Their child keeps its history for the next. */
export function settleInterrupted(runs: Runs): void {
  const rows = runs.ledger.all<RoundKey & { workspace: string; id: string; pid: number; record: string }>(
    'SELECT run, phase, role, workspace, id, running_pid AS pid, record FROM review_rounds JOIN runs ON key = run WHERE running_pid IS NOT NULL',
  )
  for (const row of rows.filter(({ pid }) => !isOtherLiveProcess(pid))) {
    const failure = { stage: 'ran-and-failed', reason: 'DSH stopped while it was reviewing' } as const
    const round = {
      ...(JSON.parse(row.record) as ReviewRound),
      endedAt: runs.host.now().toISOString(),
      failure,
    }
    const run = runAt(runs.ledger, row.workspace, row.id) as KnownRun
    if (runs.activities.isReviewing(run.scope)) continue
    if (existsSync(run.dir)) settle(runs, run, row, round)
    else saveRound(runs.ledger, row, round)
  }
}
