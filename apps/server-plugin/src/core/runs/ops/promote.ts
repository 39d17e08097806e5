import { cpSync, existsSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { messageOf, refuse } from '@workbench/shared/errors'
import type { Actor } from '../../actor.ts'
import { commitMessage, type Git, splitNul } from '../../git/git.ts'
import { headOf } from '../../git/repository.ts'
import { contain, writeAtomic } from '../../store/files.ts'
import type { Runs } from '../context.ts'
import { DECISIONS_FILE, STATE_FILE } from '../format/diff-scope.ts'
import { MEMORY_DIR } from '../format/standard.ts'
import { worktreeRoot } from '../format/location.ts'
import { runDir } from '../format/run-folder.ts'
import type { Run } from '../registry.ts'
import { isPristine } from '../state/facts.ts'
import { nextAction } from '../state/next-action.ts'
import { controlPlaneFiles } from '../templates/index.ts'
import { reload, withRun, type Work } from '../work.ts'
import { bootstrap } from './advance.ts'
import { branchOf, gitWithin } from './worktree.ts'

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
        await git(['commit', '--message', commitMessage(`${work.meta.title}\n\nRun ${run.id}`)])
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
