import { existsSync, mkdirSync, renameSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { refuse } from '@workbench/shared/errors'
import { PHASE } from '@workbench/shared/phases'
import type { Actor } from '../../actor.ts'
import { type Git, openGit } from '../../git/git.ts'
import { changedSince, type Head, headOf, locate, resolveCommits } from '../../git/repository.ts'
import { contain, writeAtomic } from '../../store/files.ts'
import type { Runs } from '../context.ts'
import { type RunPlace, worktreeRoot, WORKTREES_DIR } from '../format/location.ts'
import { citation, runDir } from '../format/run-folder.ts'
import type { Run } from '../registry.ts'
import { writeRunFiles } from '../state/frozen.ts'
import { reload, requireUntampered, saveMeta, withRun, type Work } from '../work.ts'
import { advance, bootstrap, isUntouched } from './advance.ts'
import { copyEnvFiles } from './worktree-setup.ts'

export const branchOf = (run: RunPlace): string => `recursive/${run.id}`

/** Git for a checkout that it is about to write. These calls run outside the sandbox, so they must stay in the workspace. */
export async function gitWithin(workspace: string, root: string): Promise<Git> {
  const git = await openGit(root)
  const { top, common } = await locate(git, root)
  if (top !== root || common !== join(workspace, '.git')) {
    refuse(
      `A run's worktree needs the workspace to be the top of a repository's main checkout, and ${workspace} is not. Work without a worktree here, or add ${dirname(common)} as a workspace and start the run there.`,
    )
  }
  return git
}

async function hasBranch(git: Git, run: Run): Promise<boolean> {
  return (await resolveCommits(git, [`refs/heads/${branchOf(run)}`])).size > 0
}

function ignoreWorktrees(workspace: string): void {
  const ignore = contain(workspace, join(WORKTREES_DIR, '.gitignore'))
  if (!existsSync(ignore)) writeAtomic(ignore, '*\n')
}

/** Checks the base out under `.worktrees/`, inside the workspace, where the session's sandbox can write. */
export async function addWorktree(
  run: Run,
  baseBranch: string | undefined,
): Promise<{ head: Head; place: Pick<RunPlace, 'root' | 'dir'> }> {
  const { workspace } = run
  const git = await gitWithin(workspace, workspace)
  const root = contain(workspace, worktreeRoot(workspace, run.id))
  const branch = baseBranch ?? (await headOf(git, workspace)).branch
  const commit =
    (await resolveCommits(git, [branch])).get(branch) ??
    refuse(`There is no branch "${branch}". Leave baseBranch out to start from the one that is checked out.`)
  ignoreWorktrees(workspace)
  // A worktree that a crash left behind is taken up as it is.
  if (!existsSync(join(root, '.git'))) {
    if (await hasBranch(git, run))
      refuse(`The branch ${branchOf(run)} is left from an earlier run. Start the run with another runId.`)
    await git(['worktree', 'add', '-b', branchOf(run), root, commit])
    await copyEnvFiles(workspace, root)
  }
  const head = { commit: (await headOf(await gitWithin(workspace, root), root)).commit, branch }
  return { head, place: { root, dir: contain(workspace, runDir(root, run.id)) } }
}

/** Gives a run a worktree and moves its folder there. Uncommitted code stays in the main checkout. */
export function createWorktree(
  runs: Runs,
  actor: Actor,
  run: Run,
  baseBranch: string | undefined,
): Promise<Work> {
  return withRun(runs, actor, run, async (work) => {
    if (work.run.root !== run.workspace) return work
    requireUntampered(work)
    const record = work.folder.artifacts.get(PHASE.worktree)
    if (record?.lock.state === 'locked')
      refuse(
        `${PHASE.worktree} is locked and says that this run has no worktree. Reopen it first, or pass worktree: true to recursive_init next time.`,
      )
    if (await (await openGit(run.workspace))(['ls-files', '--', `:(literal)${citation(run.id, '')}`])) {
      refuse(
        "The run's folder is already tracked in the main checkout, so it cannot move. Finish this run without a worktree.",
      )
    }
    const { head, place } = await addWorktree(run, baseBranch)
    if (record && isUntouched(runs, work, record))
      writeRunFiles(runs.ledger, work.run, { released: { [PHASE.worktree]: null } })
    saveMeta(runs, work.run, { ...work.meta, baseline: head.commit, baseBranch: head.branch })
    mkdirSync(dirname(place.dir), { recursive: true })
    renameSync(work.run.dir, place.dir)
    if (work.meta.profile !== 'legacy') bootstrap(runs, run.workspace, place.root)
    return advance(runs, await reload(runs, run))
  })
}

/** Checks a run's branch out again if its worktree was deleted, so that a restore does not move it to the main checkout. */
export async function reviveWorktree(work: Work): Promise<Work> {
  const { run } = work
  const { workspace, id } = run
  if (existsSync(run.dir)) return work
  const git = await openGit(workspace)
  if (!(await hasBranch(git, run).catch(() => false))) return work
  const promoted = await git(['rev-list', '--max-count=1', 'HEAD', '--', `:(literal)${citation(id, '')}`])
  if (promoted) return work
  const root = contain(workspace, worktreeRoot(workspace, id))
  ignoreWorktrees(workspace)
  // Forced, since Git still lists a worktree that was deleted behind its back.
  if (!existsSync(root))
    await (
      await gitWithin(workspace, workspace)
    )(['worktree', 'add', '--force', root, branchOf(run)])
  return { ...work, run: { ...run, root, dir: runDir(root, id) } }
}

export interface WorktreeStatus {
  root: string
  branch: string
  baseBranch: string
  ahead: number
  behind: number
  uncommitted: string[]
}

export async function worktreeStatus(run: Run, baseBranch: string): Promise<WorktreeStatus | undefined> {
  const root = worktreeRoot(run.workspace, run.id)
  if (!existsSync(join(root, '.git'))) return undefined
  const git = await gitWithin(run.workspace, contain(run.workspace, root))
  const counts = await git([
    'rev-list',
    '--left-right',
    '--count',
    '--end-of-options',
    `${baseBranch}...HEAD`,
  ])
  const [behind = 0, ahead = 0] = counts.trim().split(/\s+/).map(Number)
  return {
    root,
    branch: (await headOf(git, root)).branch,
    baseBranch,
    ahead,
    behind,
    uncommitted: await changedSince(git, 'HEAD'),
  }
}
