import { existsSync } from 'node:fs'
import { basename } from 'node:path'
import { WorkbenchError } from '@workbench/shared/errors'
import { isSuspended } from '@workbench/shared/research'
import { openGit } from '../git/git.ts'
import { resolveCommits } from '../git/repository.ts'
import type { Research } from './context.ts'
import { dropWorktrees } from './prune.ts'
import { readRun, type RunRecord, triesOf } from './records.ts'
import { titleOf } from './report.ts'
import { branchOf, scopeOf, summaryOf } from './views.ts'

interface Payload {
  runId: string
}

/** Puts a run that has ended with a gain before the person. */
export function askOutcome({ decisions }: Research, run: RunRecord): RunRecord {
  if (run.gain && !isSuspended(run.state)) {
    const { id: runId, sessionId, repository } = run
    const question = { scope: scopeOf(runId), title: titleOf(run), origin: basename(repository), sessionId }
    decisions.ask<Payload>({ kind: 'research-outcome', ...question, payload: { runId } })
  }
  return run
}

async function takeOntoBranch({ id, repository, best }: RunRecord): Promise<void> {
  const git = await openGit(repository)
  const ref = `refs/heads/${branchOf(id)}`
  const present = (await resolveCommits(git, [ref])).get(ref)
  if (!present) await git(['update-ref', ref, best!.commit, ''])
  else if (present !== best!.commit)
    throw new WorkbenchError(
      'conflict',
      `A branch ${branchOf(id)} exists already. Rename it, then answer again.`,
    )
}

export function handleOutcomes(research: Research): void {
  const { decisions, ledger, trees } = research
  decisions.handle<'research-outcome', Payload>('research-outcome', {
    async subject({ payload: { runId } }) {
      const run = readRun(ledger, runId)
      if (!existsSync(run.repository)) return undefined
      const tries = triesOf(ledger, runId)
      const diff = await trees.diff(run.repository, run.head, run.best!.commit)
      return { subject: { run: summaryOf(run, tries), tries, diff, branch: branchOf(runId) } }
    },
    async apply({ payload: { runId } }, { option }) {
      const run = readRun(ledger, runId)
      if (option === 'take') await takeOntoBranch(run)
      await dropWorktrees(research, run)
      return option === 'take'
        ? `The best commit is on branch ${branchOf(runId)}. Nothing was merged.`
        : undefined
    },
  })
}
