import { oneLine, prose } from '@workbench/shared/inputs'
import { WorkbenchError } from '@workbench/shared/errors'
import { z } from 'zod'
import { initRun } from '../../core/runs/ops/init.ts'
import { hasRuns } from '../../core/runs/registry.ts'
import { boardPage } from '../../core/runs/views/board.ts'
import { inspectHere } from '../../core/runs/views/detail.ts'
import { type Call, tool } from '../tool.ts'
import { RUN_ALIASES, runFor, runId, track } from './inputs.ts'
import { lines, statusText } from './report.ts'

export async function listText({ workbench, agent }: Call): Promise<string> {
  const { items, total } = await boardPage(workbench.runs, agent.workspace, { offset: 0, limit: 20, q: '' })
  if (total === 0) return 'This workspace has no run yet. Start one with recursive_init.'
  const rows = items.map(
    (run) =>
      `- ${run.id}: ${[run.abandoned ? 'abandoned' : run.state, run.phase && `at ${run.phase}`, run.unattended && 'unattended'].filter(Boolean).join(', ')}`,
  )
  return lines(...rows, total > items.length && `… and ${total - items.length} more.`)
}

export const initTool = tool({
  name: 'recursive_init',
  description:
    'Start a run: a code change held to locked phases, witnessed tests and the sign-off of a person.',
  input: z.object({
    title: oneLine.optional(),
    request: prose.default('').describe("The person's words"),
    track: track
      .default('feature')
      .describe('quick: a few lines; bugfix: adds a root cause; audit: changes no code'),
    worktree: z.boolean().default(false).describe('Work in its own Git worktree'),
    approvals: z.boolean().default(false).describe('The person approves requirements and plan'),
    baseBranch: z.string().max(255).optional(),
    runId,
  }),
  aliases: { ...RUN_ALIASES, name: 'title', createWorktree: 'worktree', template: 'track' },
  writes: () => true,
  async run({ workbench, agent }, input) {
    const title = input.title ?? input.runId
    if (!title)
      throw new WorkbenchError(
        'invalid',
        'Give the run a short title, such as "Round invoice totals half up".',
      )
    const { work, created } = await initRun(workbench.runs, agent, {
      ...input,
      title,
      workspace: agent.workspace,
    })
    return lines(
      created ? 'Started.' : 'That run exists already, and is now yours.',
      await statusText(workbench.runs, work),
    )
  },
})

export const statusTool = tool({
  name: 'recursive_status',
  description:
    "A run's phases and next step. runId defaults to your run, here and in the other recursive_ tools.",
  input: z.object({ runId }),
  aliases: RUN_ALIASES,
  writes: () => false,
  async run(call, input) {
    const { runs, ledger } = call.workbench
    if (!input.runId && !hasRuns(ledger, call.agent.workspace)) return listText(call)
    const inspection = await inspectHere(runs, runFor(call, input))
    const { sessionId, id } = inspection.run
    const another = sessionId !== null && sessionId !== call.agent.sessionId && !inspection.finished
    return lines(
      await statusText(runs, inspection),
      another &&
        `Another session has this run, and its answers wake that one. To take it over, call recursive_init with runId "${id}".`,
    )
  },
})
