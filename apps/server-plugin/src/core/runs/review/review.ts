import { WorkbenchError } from '@workbench/shared/errors'
import { isPhaseFile, type PhaseFile } from '@workbench/shared/phases'
import { phrase } from '@workbench/shared/phrases'
import type { Review, ReviewRound } from '@workbench/shared/runs'
import type { Actor } from '../../actor.ts'
import { checksOf } from '../checks.ts'
import type { Runs } from '../context.ts'
import { substanceHash } from '../format/lock-fields.ts'
import { reviewLessons } from '../lessons.ts'
import { askPerson, decisionsOf, type RunDecision } from '../questions.ts'
import type { Run } from '../registry.ts'
import { writeRunFiles } from '../state/frozen.ts'
import { fileNamed, requireArtifact, withRun, type Work } from '../work.ts'
import { type Assignment, bundlePath, bundleText, reviewedPath, roundPath } from './bundle.ts'
import { PHASE_ROLES, type Role } from './roles.ts'
import { changesBetween, type RoundPlan, runRound } from './round.ts'
import { lastVerdict, reviewedArtifact, reviewsOf, saveRound, stuckKey } from './rounds.ts'
import { routeFor } from './router.ts'
import type { Report } from './verdict.ts'

export interface ReviewRequest {
  phase?: string | undefined
  /** Without it, the phase's own reviewer; with `team`, all the roles that suit the phase. */
  roles?: Role[] | 'team' | undefined
  note?: string | undefined
  own?: Report | undefined
  signal?: AbortSignal | undefined
}

export interface ReviewResult {
  work: Work
  phase: PhaseFile
  reviews: Review[]
  /** The question to the person, when a review can go no further without them. */
  stuck: RunDecision | undefined
}

/** Why a review must go to the person before another round, if it must. */
function stuckReason(runs: Runs, work: Work, { phase, role, rounds }: Review): string | undefined {
  const answered = decisionsOf(runs, work.run).find(
    ({ kind, key, answer }) => kind === 'review-stuck' && key === stuckKey(phase, role) && answer,
  )
  const sinceApproval = rounds.slice(rounds.findLastIndex(({ verdict }) => verdict === 'APPROVE') + 1)
  const counted = sinceApproval.filter(({ startedAt }) => startedAt >= (answered?.answer!.at ?? ''))
  const last = counted.at(-1)
  if (last?.verdict === 'REJECT') return phrase('stuck.rejected', { role })
  if (last?.failure?.stage === 'never-started' && routeFor(runs, work.run.workspace, role).fallback === 'ask')
    return phrase('stuck.notStarted', { role })
  const ran = counted.filter(({ failure }) => failure?.stage !== 'never-started').length
  return ran >= runs.config.review.maxRounds ? phrase('stuck.rounds', { role, count: ran }) : undefined
}

function askIfStuck(runs: Runs, work: Work, reviews: Review[]): RunDecision | undefined {
  const asked = reviews.flatMap((review) => {
    const reason = stuckReason(runs, work, review)
    return reason
      ? askPerson(runs, work.run, 'review-stuck', { key: stuckKey(review.phase, review.role), reason })
      : []
  })
  return asked[0]
}

async function beginRound(
  runs: Runs,
  work: Work,
  phase: PhaseFile,
  role: Role,
  earlier: ReviewRound[],
  note: string | undefined,
): Promise<RoundPlan> {
  const artifact = reviewedArtifact(work.folder, phase)!
  const tree = await work.tree()
  const round: ReviewRound = {
    number: earlier.length + 1,
    tier: 'native',
    passedOver: [],
    sessionId: null,
    model: null,
    artifact: artifact.file,
    artifactText: runs.ledger.blobs.put(artifact.source),
    substance: substanceHash(artifact.source),
    tree,
    startedAt: runs.host.now().toISOString(),
    endedAt: null,
    verdict: null,
    summary: '',
    findings: [],
    failure: null,
    actionRecord: null,
  }
  const last = lastVerdict(earlier)
  const diff = await runs.trees.diff(work.run.root, work.meta.baseline, tree)
  const assignment: Assignment = {
    work,
    phase,
    role,
    number: round.number,
    artifact,
    diff,
    lessons: reviewLessons(
      runs,
      work,
      phase,
      diff.files.map(({ path }) => path),
    ),
    checks: checksOf(runs.ledger, work.run),
    previous: last && { round: last, changes: await changesBetween(runs, work.run, last, round) },
    note,
    startedAt: round.startedAt,
  }
  const child = earlier.findLast(({ sessionId }) => sessionId !== null)?.sessionId ?? undefined
  return { assignment, round, route: routeFor(runs, work.run.workspace, role), child }
}

/** Runs the next round of a phase's review for each role, side by side. A role that has approved this very work is not asked again. */
export async function reviewPhase(
  runs: Runs,
  actor: Actor,
  run: Run,
  request: ReviewRequest,
): Promise<ReviewResult> {
  const { phase, roles, plans } = await withRun(runs, actor, run, async (work) => {
    const { file } = requireArtifact(work, fileNamed(work, request.phase))
    if (!isPhaseFile(file))
      throw new WorkbenchError('invalid', 'A review is of a phase. Name the phase that the addendum amends.')
    const chosen =
      request.roles === 'team' ? PHASE_ROLES[file] : [...new Set(request.roles ?? [PHASE_ROLES[file][0]])]
    const reviews = (await reviewsOf(runs, work, file)).filter(({ role }) => chosen.includes(role as Role))
    const running = reviews.find(({ standing }) => standing === 'running')
    if (running)
      throw new WorkbenchError(
        'conflict',
        `The ${running.role} is already reviewing ${file}. Wait for its verdict.`,
      )
    const reviewBy = (role: Role): Review | undefined => reviews.find((review) => review.role === role)
    const due = reviews.some((review) => stuckReason(runs, work, review))
      ? []
      : chosen.filter((role) => reviewBy(role)?.standing !== 'approved')
    const begun = await Promise.all(
      due.map((role) => beginRound(runs, work, file, role, reviewBy(role)?.rounds ?? [], request.note)),
    )
    runs.ledger.change([], () => {
      for (const { assignment, round } of begun) {
        saveRound(runs.ledger, { run: work.run.key, phase: file, role: assignment.role }, round)
        const bundle = bundleText(assignment)
        writeRunFiles(runs.ledger, work.run, {
          frozen: {
            [bundlePath(assignment)]: bundle,
            [roundPath(assignment, 'bundle.md')]: bundle,
            [reviewedPath(assignment)]: assignment.artifact.source,
          },
        })
      }
    })
    return { phase: file, roles: chosen, plans: begun }
  })
  await runs.activities.track(run.scope, null, request.signal, (signal) =>
    Promise.all(plans.map((plan) => runRound(runs, plan, request.own, signal))),
  )
  return withRun(runs, actor, run, async (work) => {
    const reviews = (await reviewsOf(runs, work, phase)).filter(({ role }) => roles.includes(role as Role))
    return { work, phase, reviews, stuck: askIfStuck(runs, work, reviews) }
  })
}
