import { isPhaseFile, phaseIndex } from '@workbench/shared/phases'
import { phrase } from '@workbench/shared/phrases'
import { type Actor, isPerson, nameOf } from '../../actor.ts'
import type { Runs } from '../context.ts'
import { withoutLock } from '../format/lock-fields.ts'
import { recordPath } from '../format/records.ts'
import type { Artifact } from '../format/run-folder.ts'
import { askPerson, decisionsOf, type RunDecision, withdrawQuestions } from '../questions.ts'
import type { Run } from '../registry.ts'
import { writeRunFiles } from '../state/frozen.ts'
import { fileNamed, reload, requireArtifact, requireUntampered, withRun, type Work } from '../work.ts'
import { advance, isUntouched } from './advance.ts'
import { retireLocks } from './history.ts'
import { tellAgent } from './tell.ts'

export type ReopenOutcome = { work: Work; file: string } & (
  | { kind: 'reopened' | 'already-open' }
  | { kind: 'waiting'; decision: RunDecision }
)

const isFrom = (file: string, later: string): boolean =>
  isPhaseFile(file) && isPhaseFile(later) && phaseIndex(later) >= phaseIndex(file)

/** The person's approvals that rest on a phase: its own, and those of later phases. */
export function approvalsResting(runs: Runs, run: Run, file: string): RunDecision[] {
  return decisionsOf(runs, run).filter(
    ({ kind, key, status, answer }) =>
      ['qa-signoff', 'phase-approval'].includes(kind) &&
      isFrom(file, key) &&
      status === 'decided' &&
      answer!.option === 'approve',
  )
}

/** The artifact to reopen. A skipped phase has none. */
function unlessSkipped(work: Work, file: string): Artifact | undefined {
  return work.records.skips.has(recordPath('skip', file)) ? undefined : requireArtifact(work, file)
}

/** Unlocks an artifact of a run that the caller holds, keeping the old version. A draft is left as it is. */
export async function reopenFile(
  runs: Runs,
  work: Work,
  file: string,
  why: { reason: string; by: string },
  draft?: string,
): Promise<Work> {
  const artifact = unlessSkipped(work, file)
  if (artifact?.lock.state === 'draft') return work
  requireUntampered(work)
  const { frozen, released } = retireLocks(work, artifact ? [artifact] : [], {
    ...why,
    at: runs.host.now().toISOString(),
  })
  // A later template that nobody has touched is written afresh when its turn comes again.
  for (const later of work.folder.artifacts.values()) {
    if (isFrom(file, later.file) && later.lock.state === 'draft' && isUntouched(runs, work, later))
      released[later.file] = null
  }
  Object.assign(
    released,
    artifact ? { [file]: withoutLock(draft ?? artifact.source) } : { [recordPath('skip', file)]: null },
  )
  runs.ledger.change([], () => {
    writeRunFiles(runs.ledger, work.run, { frozen, released })
    const because = phrase('closed.reopened', { file, reason: why.reason })
    for (const { id } of approvalsResting(runs, work.run, file)) runs.decisions.close(id, because)
    withdrawQuestions(runs, work.run, (about) => isFrom(file, about), because)
  })
  return advance(runs, await reload(runs, work.run))
}

/** Reopens a phase. An agent cannot undo what the person approved, so then the person is asked. */
export function reopenPhase(
  runs: Runs,
  actor: Actor,
  run: Run,
  name: string,
  reason: string,
): Promise<ReopenOutcome> {
  const reopen = async (work: Work): Promise<ReopenOutcome> => {
    const file = fileNamed(work, name)
    if (unlessSkipped(work, file)?.lock.state === 'draft') return { kind: 'already-open', work, file }
    if (!isPerson(actor) && approvalsResting(runs, work.run, file).length > 0) {
      const decision = askPerson(runs, work.run, 'reopen', { key: file, reason })
      return { kind: 'waiting', work, file, decision }
    }
    const after = await reopenFile(runs, work, file, { reason, by: nameOf(actor) })
    if (isPerson(actor)) tellAgent(runs, after, `The person reopened ${file}: ${reason}`)
    return { kind: 'reopened', file, work: after }
  }
  return withRun(runs, actor, run, reopen, { mends: true })
}
