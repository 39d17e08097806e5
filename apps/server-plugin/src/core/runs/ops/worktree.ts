import { cpSync, existsSync, mkdirSync, renameSync, rmSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { messageOf, WorkbenchError } from '@workbench/shared/errors'
import { PHASE } from '@workbench/shared/phases'
import type { Actor } from '../../actor.ts'
import { type Git, openGit, splitNul } from '../../git/git.ts'
import { changedSince, type Head, headOf, locate, resolveCommits } from '../../git/repository.ts'
import { contain, writeAtomic } from '../../store/files.ts'
import type { Runs } from '../context.ts'
import { DECISIONS_FILE, STATE_FILE } from '../format/diff-scope.ts'
import { MEMORY_DIR } from '../format/standard.ts'
import { type RunPlace, worktreeRoot, WORKTREES_DIR } from '../format/location.ts'
import { citation, runDir } from '../format/run-folder.ts'
import type { Run } from '../registry.ts'
import { isPristine } from '../state/facts.ts'
import { writeRunFiles } from '../state/frozen.ts'
import { nextAction } from '../state/next-action.ts'
import { controlPlaneFiles } from '../templates/index.ts'
import { reload, requireUntampered, saveMeta, withRun, type Work } from '../work.ts'
import { advance, bootstrap, isUntouched } from './advance.ts'

const refuse = (message: string): never => {
  throw new WorkbenchError('refused', message)
}

export const branchOf = (run: RunPlace): string => `recursive/${run.id}`

/** Git for a checkout that it is about to write. These calls run outside the sandbox, so they must stay in the workspace. */
async function gitWithin(workspace: string, root: string): Promise<Git> {
  const git = await openGit(root)
  const { top, common } = await locate(git, root)
  if (top !== root || common !== join(workspace, '.git')) {
    refuse(
      `A run's worktree needs the workspace to be the top of a repository's main checkout, and ${workspace} is not. Work without a worktree here.`,
    )
  }
  return git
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
  const ignore = contain(workspace, join(WORKTREES_DIR, '.gitignore'))
  if (!existsSync(ignore)) writeAtomic(ignore, '*\n')
  // A worktree that a crash left behind is taken up as it is.
  if (!existsSync(join(root, '.git'))) await git(['worktree', 'add', '-b', branchOf(run), root, commit])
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

/** Merges in the worktree, which is clean by now, so that a conflict never touches the person's checkout. */
async function mergeBase(runs: Runs, git: Git, base: string, run: Run): Promise<void> {
  // Every run adds to these files, so any two runs would conflict there. The lines of both are kept.
  const attributes = join(runs.ledger.home, 'merge.gitattributes')
  writeAtomic(
    attributes,
    [DECISIONS_FILE, STATE_FILE, `${MEMORY_DIR}/MEMORY.md`].map((file) => `${file} merge=union\n`).join(''),
  )
  try {
    await git([
      '-c',
      `core.attributesFile=${attributes}`,
      'merge',
      '--no-edit',
      '--no-autostash',
      '--ff',
      '--end-of-options',
      base,
    ])
  } catch (error) {
    const conflicts = splitNul(await git(['diff', '--name-only', '--diff-filter=U', '-z']))
    if (conflicts.length === 0) throw error
    await git(['merge', '--abort'])
    refuse(
      `${branchOf(run)} conflicts with ${base} in ${conflicts.slice(0, 10).join(', ')}. Nothing was merged or lost. Merge ${base} in the worktree and resolve that; if code changes, reopen phase 04 and finish the run again.`,
    )
  }
}

/** Commits a complete run's worktree and fast-forwards its base branch to it. The worktree itself is left in place. */
export function promoteWorktree(
  runs: Runs,
  actor: Actor,
  run: Run,
): Promise<{ work: Work; baseMoved: boolean }> {
  return withRun(runs, actor, run, (work) =>
    runs.serial.run(`promote:${run.workspace}`, async () => {
      const { workspace, root, dir } = work.run
      const base = work.meta.baseBranch
      if (root === workspace) {
        return existsSync(worktreeRoot(workspace, run.id))
          ? { work, baseMoved: false }
          : refuse(`Run ${run.id} has no worktree, so its changes are already in the main checkout.`)
      }
      if (work.state !== 'complete') refuse(`Only a complete run is promoted. ${nextAction(work).text}`)
      if ((await runs.trees.snapshot(root)) !== (await work.tree())) {
        refuse(
          "The worktree's code has changed since the run was signed off. Undo that, or reopen phase 04 and finish the run again.",
        )
      }
      const [main, git] = await Promise.all([gitWithin(workspace, workspace), gitWithin(workspace, root)])
      const { branch } = await headOf(main, workspace)
      if (branch !== base)
        refuse(
          `The main checkout is on ${branch}, and this run goes into ${base}. Switch it to ${base} first.`,
        )

      await git(['add', '--all'])
      if (await git(['diff', '--cached', '--name-only']))
        await git(['commit', '--message', `${work.meta.title}\n\nRun ${run.id}`])
      const own = (await headOf(git, root)).commit
      const target = (await headOf(main, workspace)).commit
      await mergeBase(runs, git, base === 'HEAD' ? target : base, run)
      const merged = (await headOf(git, root)).commit
      // Untouched control-plane files would stop the merge that brings their committed twins.
      const spare = splitNul(
        await main([
          'ls-files',
          '--others',
          '--exclude-standard',
          '-z',
          '--',
          ...Object.keys(controlPlaneFiles()),
        ]),
      ).filter((path) => isPristine(workspace, path))
      try {
        for (const path of spare) rmSync(contain(workspace, path))
        await main(['merge', '--ff-only', '--no-autostash', '--no-overwrite-ignore', merged])
      } catch (error) {
        await git(['reset', '--keep', own])
        refuse(
          `The main checkout has changes in the way, so nothing was merged or lost. Have them committed or stashed, then promote again. ${messageOf(error)}`,
        )
      } finally {
        if (spare.length > 0) bootstrap(runs, workspace)
      }
      // What Git ignores, such as screenshots or logs in some repositories, still belongs to the run.
      cpSync(dir, contain(workspace, runDir(workspace, run.id)), {
        recursive: true,
        force: false,
        verbatimSymlinks: true,
      })
      runs.ledger.announce('runs')
      return { work: await reload(runs, run), baseMoved: merged !== own }
    }),
  )
}
