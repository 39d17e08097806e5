import type { RunRef } from '@workbench/shared/run-decisions'
import type { RunSummary } from '@workbench/shared/runs'
import type { Path } from '../../lib/route.ts'

/** What names a run in a link and in a request. */
export interface RunKey {
  workspace: string
  runId: string
}

export function boardPath(workspace: string): Path {
  return ['runs', workspace]
}

/** `place` is a tab or an artifact's file. */
export function runPath({ workspace, runId }: RunKey, place?: string): Path {
  return ['runs', workspace, runId, ...(place ? [place] : [])]
}

/** Only the two fields, since a key is spread into requests and query keys. */
export function keyOf(run: RunSummary | RunRef): RunKey {
  return { workspace: run.workspace, runId: 'id' in run ? run.id : run.runId }
}
