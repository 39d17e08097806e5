import type { DecisionSummary } from '@workbench/shared/decisions'
import { PHASE } from '@workbench/shared/phases'
import type { NextAction } from '@workbench/shared/runs'
import type { Assessment, RunFiles } from './assess.ts'

/** The one step that moves a run on. `open` are its decisions that wait for the person. */
export function nextAction(run: RunFiles & Assessment, open: readonly DecisionSummary[] = []): NextAction {
  if (run.records.meta?.abandoned)
    return { kind: 'none-abandoned', text: 'The person abandoned this run. Do no more work on it.' }
  if (open[0]) {
    return {
      kind: 'decide',
      text: `Wait for the person to answer "${open[0].title}" (${open[0].id}) in Review. End your turn; the answer wakes you.`,
    }
  }
  const fault =
    run.state === 'broken'
      ? run.findings.find(({ severity, rule }) => severity === 'error' && rule !== 'stale')
      : undefined
  if (fault) return { kind: 'repair', file: fault.file, text: fault.message }
  const file =
    run.current ??
    [...run.statuses.values()].find(
      (status) => status.file.startsWith('addenda/') && status.state !== 'locked',
    )?.file
  if (!file) return { kind: 'none-complete', text: 'The run is complete.' }
  const { staleBy } = run.statuses.get(file)!
  if (staleBy === 'inputs') {
    return {
      kind: 'relock',
      file,
      text: `Read ${file} against the phase that changed, then call recursive_lock. If it needs edits, reopen it first.`,
    }
  }
  if (staleBy === 'code' && file === PHASE.tests) {
    return {
      kind: 'recheck',
      file,
      text: 'The code has changed since the tests passed. Call recursive_check with no command.',
    }
  }
  if (staleBy === 'code')
    return {
      kind: 'sign-again',
      file,
      text: 'The code has changed since the sign-off. Call recursive_lock to ask the person again.',
    }
  return { kind: 'write', file, text: `Complete ${file}, then call recursive_lock.` }
}
