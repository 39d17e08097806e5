import { existsSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { PHASE } from '@workbench/shared/phases'
import { isInside, realPath } from '../../store/files.ts'
import { META_FILE } from './records.ts'
import { namesIn, runDir, RUNS_DIR } from './run-folder.ts'

export const WORKTREES_DIR = '.worktrees'

/** Where a run's files and code are. */
export interface RunPlace {
  workspace: string
  id: string
  /** The folder that holds the run's `.recursive/` and code: the workspace, or the run's worktree. */
  root: string
  dir: string
}

export function isRunId(id: string): boolean {
  return /^[^./\\\0][^/\\\0]*$/.test(id)
}

export function worktreeRoot(workspace: string, id: string): string {
  return join(workspace, WORKTREES_DIR, id)
}

/** A branch switch can leave a run's folder behind with nothing but ignored logs in it. */
export function holdsRun(dir: string): boolean {
  return (
    existsSync(join(dir, PHASE.requirements)) ||
    existsSync(join(dir, META_FILE)) ||
    namesIn(dir).some((name) => /^0\d.*\.md$/.test(name))
  )
}

/** The workspace's own copy wins: a worktree keeps its copy after the run has been merged. */
export function placeOf(workspace: string, id: string): RunPlace {
  const tree = worktreeRoot(workspace, id)
  const inWorktree =
    !holdsRun(runDir(workspace, id)) && holdsRun(runDir(tree, id)) && isInside(workspace, realPath(tree))
  const root = inWorktree ? tree : workspace
  return { workspace, id, root, dir: runDir(root, id) }
}

/** The folder itself or the nearest above it that has `.recursive/`, within its repository. */
export function nearestRoot(folder: string): string | undefined {
  if (existsSync(join(folder, '.recursive'))) return folder
  const isTop = existsSync(join(folder, '.git')) || dirname(folder) === folder
  return isTop ? undefined : nearestRoot(dirname(folder))
}

/** The ids of the runs on disk, sorted. */
export function runIdsIn(workspace: string, wanted: (id: string) => boolean = () => true): string[] {
  const named = (folder: string): string[] =>
    namesIn(join(workspace, folder)).filter((id) => isRunId(id) && wanted(id))
  const here = named(RUNS_DIR).filter((id) => holdsRun(runDir(workspace, id)))
  const away = named(WORKTREES_DIR).filter((id) => holdsRun(runDir(worktreeRoot(workspace, id), id)))
  return [...new Set([...here, ...away])].toSorted()
}
