import { existsSync, readdirSync, statSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { join } from 'node:path'
import { isSuspended } from '@workbench/shared/research'
import { openGit } from '../git/git.ts'
import { lockRun, recordsDir, type Research, TRIALS, worktreesDir } from './context.ts'
import { type RunRecord, selectRuns, updateRun } from './records.ts'
import { outcomeOf } from './views.ts'
import { refsOf, removeWorktrees } from './worktrees.ts'

const DAY_MS = 86_400_000

export async function dropWorktrees(research: Research, { id, repository }: RunRecord): Promise<void> {
  await removeWorktrees(repository, worktreesDir(research, id))
  updateRun(research, id, () => ({ worktree: null }))
}

async function dropRefs({ id, repository }: RunRecord): Promise<void> {
  if (!existsSync(repository)) return
  const git = await openGit(repository)
  const input = await git(['for-each-ref', '--format=delete %(refname)', refsOf(id)])
  await git(['update-ref', '--no-deref', '--stdin'], { input })
}

/** A trial removes its own worktree, unless DSH dies first. Git forgets a missing one by itself. */
async function dropStaleTrials(research: Research): Promise<void> {
  const dir = worktreesDir(research, TRIALS)
  for (const name of existsSync(dir) ? readdirSync(dir) : []) {
    const age = Date.now() - (statSync(join(dir, name), { throwIfNoEntry: false })?.mtimeMs ?? 0)
    if (age > DAY_MS) await rm(join(dir, name), { recursive: true, force: true })
  }
}

/**
 * Removes the worktrees, logs and commits of runs that stopped long ago; their numbers stay. A run that can still
 * be resumed or decided on keeps its commits.
 */
export async function prune(research: Research): Promise<void> {
  const { ledger, host, config } = research
  await dropStaleTrials(research)
  const before = new Date(host.now().getTime() - config.research.retentionDays * DAY_MS).toISOString()
  for (const run of selectRuns(ledger, "pruned = 0 AND updated_at < ? AND state != 'running'", before)) {
    const release = lockRun(research, run.id)
    if (!release) continue
    try {
      if (run.worktree) await dropWorktrees(research, run)
      for (const log of readdirSync(recordsDir(research, run.id)).filter((name) => name.endsWith('.log')))
        await rm(join(recordsDir(research, run.id), log))
      const outcome = outcomeOf(research, run.id)
      if (isSuspended(run.state) || outcome?.status === 'open') continue
      await dropRefs(run)
      ledger.run('UPDATE research_runs SET pruned = 1 WHERE id = ?', run.id)
    } catch {
      // A repository that is out of reach now is tried again at the next start.
    } finally {
      release()
    }
  }
}
