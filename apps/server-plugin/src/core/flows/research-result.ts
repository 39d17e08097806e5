import { WorkbenchError } from '@workbench/shared/errors'
import { figure, isSuspended } from '@workbench/shared/research'
import { openGit } from '../git/git.ts'
import { resolveCommits } from '../git/repository.ts'
import type { RunRecord } from '../research/records.ts'
import { gainText } from '../research/report.ts'

/** What an ended research run has shown, in a sentence. It throws if there is nothing to rely on. */
export async function verifiedResult(research: RunRecord): Promise<string> {
  const { id, state, repository, evaluator, baseline, best, gain } = research
  const refusal = (cause: string): Error => new WorkbenchError('refused', `Research run ${id} ${cause}.`)
  if (state === 'running' || isSuspended(state)) throw refusal(`has not ended: it is ${state}`)
  if (!best || baseline === null) throw refusal('has measured nothing')
  const found = await resolveCommits(await openGit(repository), [best.commit])
  if (found.size === 0) throw refusal(`has lost its best commit, ${best.commit.slice(0, 12)}`)
  return gain
    ? `${evaluator.metric} went from ${figure(baseline)} to ${figure(best.value)}, a gain of ${gainText(gain)}.`
    : `Nothing improved on ${evaluator.metric} ${figure(baseline)}.`
}
