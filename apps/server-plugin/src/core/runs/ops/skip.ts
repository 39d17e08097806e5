import { WorkbenchError } from '@workbench/shared/errors'
import { OPTIONAL_PHASES, PHASE, type PhaseFile } from '@workbench/shared/phases'
import { phrase } from '@workbench/shared/phrases'
import { type Actor, nameOf } from '../../actor.ts'
import type { Runs } from '../context.ts'
import { recordPath, recordText, type Skip } from '../format/records.ts'
import { stemOf } from '../format/run-folder.ts'
import { askPerson, type RunDecision, withdrawQuestions } from '../questions.ts'
import type { Run } from '../registry.ts'
import { writeRunFiles } from '../state/frozen.ts'
import { nextAction } from '../state/next-action.ts'
import { fileNamed, reload, requireUntampered, withRun, type Work } from '../work.ts'
import { advance, isUntouched } from './advance.ts'

export type SkipOutcome = { work: Work; file: string } & (
  | { kind: 'skipped' }
  | { kind: 'waiting'; decision: RunDecision }
)

function requireSkippable(work: Work, file: string): void {
  const refuse = (cause: string): never => {
    throw new WorkbenchError('refused', `${file} cannot be skipped. ${cause}`)
  }
  if (!OPTIONAL_PHASES.includes(file as PhaseFile))
    refuse(`Only ${OPTIONAL_PHASES.join(' and ')} are optional; for a small change, use the quick track.`)
  if (work.folder.artifacts.get(file)?.lock.state === 'locked') refuse('It is locked. Reopen it first.')
  if (work.current !== file) refuse(`Its turn has not come. ${nextAction(work).text}`)
  requireUntampered(work)
}

/** Records the skip of a phase, in a run that the caller holds. What the author had written is kept aside. */
export async function skipFile(runs: Runs, work: Work, file: string, why: Omit<Skip, 'at'>): Promise<Work> {
  if (work.statuses.get(file)?.state === 'skipped') return work
  requireSkippable(work, file)
  const draft = work.folder.artifacts.get(file)
  const kept =
    draft && !isUntouched(runs, work, draft) ? { [`scratch/${stemOf(file)}.skipped.md`]: draft.source } : {}
  writeRunFiles(runs.ledger, work.run, {
    frozen: { [recordPath('skip', file)]: recordText({ ...why, at: runs.host.now().toISOString() }) },
    released: { ...kept, [file]: null },
  })
  withdrawQuestions(runs, work.run, (about) => about === file, phrase('closed.skipped', { file }))
  return advance(runs, await reload(runs, work.run))
}

/** Skips an optional phase. The code review is what makes a run independent, so skipping it takes the person. */
export function skipPhase(
  runs: Runs,
  actor: Actor,
  run: Run,
  name: string | undefined,
  reason: string,
): Promise<SkipOutcome> {
  return withRun(runs, actor, run, async (work) => {
    const file = fileNamed(work, name)
    if (file !== PHASE.review || work.statuses.get(file)!.state === 'skipped') {
      return { kind: 'skipped', file, work: await skipFile(runs, work, file, { reason, by: nameOf(actor) }) }
    }
    requireSkippable(work, file)
    if (work.meta.unattended)
      throw new WorkbenchError('refused', 'An unattended run keeps its code review. Call recursive_review.')
    return {
      kind: 'waiting',
      work,
      file,
      decision: askPerson(runs, work.run, 'skip-review', { key: file, reason }),
    }
  })
}
