import { existsSync } from 'node:fs'
import { join } from 'node:path'
import type { Training } from '@workbench/shared/learning-views'
import { PHASE } from '@workbench/shared/phases'
import { MEMORY_DIR } from '../learning/lessons/shards.ts'
import { train } from '../learning/training/train.ts'
import type { Runs } from '../runs/context.ts'
import { readLock } from '../runs/format/lock-fields.ts'
import { listRuns, type Run, runAt } from '../runs/registry.ts'
import { readBytes } from '../store/files.ts'
import { clip } from '../store/text.ts'

/** What was asked, what went wrong, what was done and what was kept. */
const TEACHING = [PHASE.requirements, PHASE.rootCause, PHASE.implementation, PHASE.review, PHASE.memory]
const MAX_ARTIFACT_CHARS = 2300
const RUNS_LOOKED_AT = 50

function textOf({ dir }: Run, file: string): string {
  try {
    return readBytes(join(dir, file))?.toString('utf8') ?? ''
  } catch {
    // The run's own findings name a file that cannot be read; here it only teaches nothing.
    return ''
  }
}

function digest(run: Run): string {
  return TEACHING.flatMap((file) => {
    // An artifact's own words begin after its header and checklist.
    const text = textOf(run, file)
    const own = text.slice(Math.max(0, text.search(/^## (?!TODO)/m)))
    return own ? `# ${file}\n${clip(own, MAX_ARTIFACT_CHARS)}` : []
  }).join('\n\n')
}

export function trainOnRuns(
  { ledger, learning }: Runs,
  { workspace, sessionId, root = workspace }: Pick<Run, 'workspace' | 'sessionId'> & { root?: string },
  automatic: boolean,
): ReturnType<typeof train> {
  const runs = listRuns(ledger, workspace)
    .toSorted((a, b) => b.updatedAt - a.updatedAt)
    .slice(0, Math.max(RUNS_LOOKED_AT, learning.settings.training.minRuns))
    .map(({ id }) => runAt(ledger, workspace, id))
    .filter((run) => readLock(textOf(run, PHASE.memory)).state === 'locked')
    .map((run) => ({ id: run.id, text: () => digest(run) }))
  // A first run in a worktree has the only memory folder, and a second one outside would block its merge.
  return train(learning, {
    root: existsSync(join(workspace, MEMORY_DIR)) ? workspace : root,
    sessionId,
    runs,
    automatic,
  })
}

export function trainingText({ code, message }: Training): string {
  return `Training: ${code}. ${message}`
}

export function trainOnFinishedRuns(runs: Runs): void {
  runs.onMemoryLocked = (run) => trainingText(trainOnRuns(runs, run, true).now)
}
