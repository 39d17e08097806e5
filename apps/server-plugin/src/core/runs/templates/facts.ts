import { type Check, passed } from '@workbench/shared/evidence'
import type { PhaseFile, Track } from '@workbench/shared/phases'
import type { RunFolder } from '../format/run-folder.ts'

/** What the host knows when a phase's turn comes. */
export interface TemplateFacts {
  runId: string
  title: string
  track: Track
  unattended: boolean
  /** The person's words, which may be empty. */
  request: string
  git: {
    baseline: string
    baseBranch: string
    branch: string
    /** The path from the workspace. */
    worktree: string | null
    dirty: string[]
  }
  /** From the root, without the run's own folder. */
  changedFiles: string[]
  /** Witnessed so far, oldest first. */
  checks: Check[]
  /** The present code tree. */
  tree: string
  /** Such as `linux x64`. */
  environment: string
}

export interface Draft extends TemplateFacts {
  phase: PhaseFile
  run: RunFolder
}

/** The latest check of each command, where it passed. */
export function passingChecks({ checks }: TemplateFacts): Check[] {
  return [...new Map(checks.map((check) => [check.command, check])).values()].filter(passed)
}

/** The latest command that failed and then passed on other code. */
export function redThenGreen(facts: TemplateFacts): { red: Check; green: Check } | undefined {
  for (const green of passingChecks(facts).toReversed()) {
    const red = facts.checks.findLast(
      (check) => check.command === green.command && Boolean(check.exitCode) && check.tree !== green.tree,
    )
    if (red) return { red, green }
  }
  return undefined
}
