import { OPTIONAL_PHASES } from '@workbench/shared/phases'
import type { RunSummary } from '@workbench/shared/runs'

/** Other tools leave no record of skipping an optional phase. Once a later one is locked, it is not still to come. */
export function withPassedOverPhases<Run extends RunSummary>(run: Run): Run {
  const lastLocked = run.artifacts.findLastIndex(({ state }) => state === 'locked')
  const artifacts = run.artifacts.map((artifact, index) => {
    const optional = OPTIONAL_PHASES.some((file) => file === artifact.file)
    const passedOver = run.track === null && optional && artifact.state === 'missing' && index < lastLocked
    return passedOver ? { ...artifact, state: 'skipped' as const } : artifact
  })
  return { ...run, artifacts }
}
