import { PHASE, PHASE_FILES, type PhaseFile, phaseIndex } from '@workbench/shared/phases'
import type { Review, ReviewRound, Witness } from '@workbench/shared/runs'
import type { Ledger } from '../../store/ledger.ts'
import type { Runs } from '../context.ts'
import { substanceHash } from '../format/lock-fields.ts'
import type { Artifact, RunFolder } from '../format/run-folder.ts'
import { decisionsOf, type RunDecision } from '../questions.ts'
import type { Run } from '../registry.ts'
import type { Inspection } from '../state/inspect.ts'

export interface RoundKey {
  run: number
  phase: PhaseFile
  role: string
}

export function saveRound(ledger: Ledger, { run, phase, role }: RoundKey, round: ReviewRound): void {
  const pid = round.endedAt === null ? process.pid : null
  ledger.change(['runs'], () =>
    ledger.run(
      'INSERT OR REPLACE INTO review_rounds VALUES (?, ?, ?, ?, ?, ?)',
      run,
      phase,
      role,
      round.number,
      pid,
      JSON.stringify(round),
    ),
  )
}

export function roundsOf(ledger: Ledger, run: Run): Omit<Review, 'standing'>[] {
  const rows = ledger.all<{ phase: PhaseFile; role: string; record: string }>(
    'SELECT phase, role, record FROM review_rounds WHERE run = ? ORDER BY phase, role, number',
    run.key,
  )
  return [...Map.groupBy(rows, ({ phase, role }) => `${phase} ${role}`).values()].map((group) => ({
    phase: group[0]!.phase,
    role: group[0]!.role,
    rounds: group.map(({ record }) => JSON.parse(record) as ReviewRound),
  }))
}

/** What a review of a phase reads. Phase 03.5 records the verdict afterwards, so its review reads the phase before it. */
export function reviewedArtifact(folder: RunFolder, phase: PhaseFile): Artifact | undefined {
  const file =
    phase === PHASE.review
      ? PHASE_FILES.slice(0, phaseIndex(phase)).findLast((each) => folder.artifacts.has(each))
      : phase
  return file && folder.artifacts.get(file)
}

/** The artifact and code that a verdict on a phase would be about now. */
export async function reviewBinding(inspection: Inspection, phase: PhaseFile): Promise<string> {
  return `${substanceHash(reviewedArtifact(inspection.folder, phase)?.source ?? '')} ${await inspection.tree()}`
}

export function lastVerdict(rounds: readonly ReviewRound[]): ReviewRound | undefined {
  return rounds.findLast(({ verdict }) => verdict !== null)
}

export function isIndependent(round: ReviewRound | undefined): round is ReviewRound {
  return round !== undefined && round.tier !== 'self-audit'
}

/** A run's reviews, or one phase's, each with how it stands on the present artifact and code. */
export async function reviewsOf(runs: Runs, inspection: Inspection, only?: PhaseFile): Promise<Review[]> {
  const reviews = roundsOf(runs.ledger, inspection.run).filter(
    ({ phase }) => only === undefined || phase === only,
  )
  return Promise.all(
    reviews.map(async (review): Promise<Review> => {
      const last = lastVerdict(review.rounds)
      if (review.rounds.at(-1)!.endedAt === null) return { ...review, standing: 'running' }
      if (last?.verdict !== 'APPROVE') return { ...review, standing: 'not-approved' }
      const [substance, tree] = (await reviewBinding(inspection, review.phase)).split(' ')
      // Code is meant to change after an early phase has locked; only the code review stays bound to it.
      const pastCode =
        review.phase !== PHASE.review && inspection.statuses.get(review.phase)!.state === 'locked'
      return {
        ...review,
        standing: last.substance === substance && (pastCode || last.tree === tree) ? 'approved' : 'outdated',
      }
    }),
  )
}

/** The key of the decision that settles a stuck review. */
export const stuckKey = (phase: string, role: string): string => `${phase} ${role}`

/** The person's overruling of a phase's reviewers, while artifact and code are as the person saw them. */
export async function overruling(
  runs: Runs,
  inspection: Inspection,
  phase: PhaseFile,
): Promise<RunDecision | undefined> {
  const overruled = decisionsOf(runs, inspection.run).find(
    ({ kind, key, status, answer }) =>
      kind === 'review-stuck' &&
      key.startsWith(stuckKey(phase, '')) &&
      status === 'decided' &&
      answer!.option === 'overrule',
  )
  return overruled && overruled.binding === (await reviewBinding(inspection, phase)) ? overruled : undefined
}

/** The approval that a lock of the phase rests on, for its receipt. An independent one is named before a self-audit. */
export async function reviewBehind(
  runs: Runs,
  inspection: Inspection,
  phase: PhaseFile,
): Promise<Witness['review']> {
  const approved = (await reviewsOf(runs, inspection, phase)).filter(
    ({ standing }) => standing === 'approved',
  )
  const review = approved.find(({ rounds }) => isIndependent(lastVerdict(rounds))) ?? approved[0]
  if (!review) return null
  const { tier, passedOver, tree, number } = lastVerdict(review.rounds)!
  return { role: review.role, tier, passedOver, rounds: number, tree }
}
