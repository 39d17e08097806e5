import type { Context } from '@deepseek-ai/cordis'
import type { SessionId } from '@deepseek-ai/dsh-session'
import { messageOf, WorkbenchError } from '@workbench/shared/errors'
import { CONTROL_ACTIONS, startResearchInput, steeringNote } from '@workbench/shared/research-inputs'
import { z } from 'zod'
import { controlResearch, runsOf, settleInterrupted } from '../../core/research/control.ts'
import { evaluatorsOf } from '../../core/research/evaluator/registry.ts'
import { statusText } from '../../core/research/report.ts'
import { checkoutAt, startResearch } from '../../core/research/start.ts'
import { runDetail } from '../../core/research/views.ts'
import { describeIssues, keyword } from '../../core/store/json-file.ts'
import { lastSetup } from '../ports/agents.ts'
import { eventsOf } from '../services.ts'
import { type AnyTool, type Call, tool } from '../tool.ts'
import { DRAFT_GUIDE } from './evaluator-tool.ts'
import { asJob, waitFor } from './job.ts'

const runInput = startResearchInput.partial().extend({
  resume_run_id: z.string().trim().optional(),
  mode: keyword(['background', 'foreground']).optional(),
})
type RunInput = z.infer<typeof runInput>

/** The run that a call names, or else the latest of its repository. */
export function runIdFor({ workbench: { research }, agent }: Call, given: string | undefined): string {
  settleInterrupted(research)
  const ids = runsOf(research, agent).map(({ id }) => id)
  const id = given === undefined ? ids[0] : ids.find((each) => each === given.toLowerCase())
  if (id) return id
  const known =
    ids.length > 0 ? `Its latest are ${ids.slice(0, 5).join(', ')}.` : 'Start one with autoresearch.'
  throw new WorkbenchError(
    'not-found',
    `This repository has no research run${given ? ` "${given}"` : ''}. ${known}`,
  )
}

export async function evaluatorsText({ workbench, agent }: Call, folder?: string): Promise<string> {
  const { repository } = await checkoutAt(agent.workspace, folder)
  const rows = evaluatorsOf(workbench, repository).map(
    ({ evaluator }) => `- ${evaluator.id}: ${evaluator.metricDirection} ${evaluator.metricName}`,
  )
  const list = rows.length > 0 ? `Evaluators:\n${rows.join('\n')}` : 'This repository has no evaluator yet.'
  return repository === agent.workspace
    ? list
    : `${list}\nGive all paths and patterns from ${repository}, the top of the repository.`
}

async function resume(call: Call, given: string, input: RunInput): Promise<string> {
  const { research } = call.workbench
  const id = runIdFor(call, given)
  const run = runDetail(research, id)
  const fixed: RunInput = {
    objective: run.objective,
    evaluator_id: run.evaluator.id,
    mutable_globs: run.mutableGlobs,
    constraints: run.constraints,
    target: run.target ?? undefined,
    max_experiments: run.budget.tries,
    max_minutes: run.budget.minutes,
    max_tokens: run.budget.tokens,
  }
  const differing = (Object.keys(fixed) as (keyof RunInput)[]).filter(
    (name) => input[name] !== undefined && JSON.stringify(input[name]) !== JSON.stringify(fixed[name]),
  )
  if (differing.length > 0)
    throw new WorkbenchError(
      'invalid',
      `A run keeps its ${differing.join(', ')}. Resume with resume_run_id alone, or start a new run.`,
    )
  await controlResearch(research, call.agent, id, { action: 'resume' })
  return id
}

function start(ctx: Context, { workbench, agent }: Call, input: RunInput): Promise<string> {
  const complete = startResearchInput.safeParse(input)
  if (!complete.success)
    throw new WorkbenchError(
      'invalid',
      `A new run needs objective, mutable_globs and evaluator_id. ${describeIssues(complete.error)}`,
    )
  const session = ctx.agents.get(agent.sessionId as SessionId)?.session
  const { provider, model } = (session && lastSetup(eventsOf(session)).model) ?? {}
  return startResearch(
    workbench.research,
    agent,
    { workspace: agent.workspace, model: { provider, model } },
    complete.data,
  )
}

function jobLine(ctx: Context, call: Call, id: string): string {
  try {
    const jobId = asJob(ctx, call, id)
    return jobId
      ? `\nIt runs as job ${jobId}, and you are told when it stops. Do not poll. The person can watch it in Workbench, Research.`
      : ''
  } catch (error) {
    return `\nIt runs on, but not as a job (${messageOf(error)}), so you are not told when it stops. See autoresearch_control.`
  }
}

export function runTool(ctx: Context): AnyTool {
  return tool({
    name: 'autoresearch',
    description:
      'Improve one metric unattended: fresh agents try ideas in a worktree, and the host keeps measured gains. Omit evaluator_id to list evaluators or draft one. To resume, give resume_run_id alone.',
    input: runInput,
    aliases: {
      evaluator: 'evaluator_id',
      files: 'mutable_globs',
      tag: 'run_tag',
      tries: 'max_experiments',
      minutes: 'max_minutes',
      tokens: 'max_tokens',
      run_id: 'resume_run_id',
    },
    writes: (input) => Boolean(input.evaluator_id ?? input.resume_run_id),
    async run(call, input) {
      if (!input.evaluator_id && !input.resume_run_id)
        return `Nothing was started. ${await evaluatorsText(call, input.repository)}\n${call.callId ? DRAFT_GUIDE : 'Name one with --evaluator, or ask the agent to draft one.'}`
      const id = await (input.resume_run_id
        ? resume(call, input.resume_run_id, input)
        : start(ctx, call, input))
      // A headless DSH exits when its turn ends, and would take a job with it.
      const foreground = input.mode === 'foreground' || !ctx.get('webServer')
      if (foreground) await waitFor(call, id)
      // A slash command has no call id, and no agent that waits for the result.
      const job = foreground || !call.callId ? '' : jobLine(ctx, call, id)
      return statusText(runDetail(call.workbench.research, id)) + job
    },
  })
}

export const controlTool = tool({
  name: 'autoresearch_control',
  description: 'A research run, by default the latest.',
  input: z.object({
    action: keyword(['status', ...CONTROL_ACTIONS.filter((action) => action !== 'resume')]).optional(),
    run_id: z.string().trim().optional(),
    note: steeringNote.optional(),
  }),
  aliases: { run: 'run_id', id: 'run_id' },
  writes: () => false,
  async run(call, { note, action = note ? 'steer' : 'status', run_id }) {
    const { research } = call.workbench
    const id = runIdFor(call, run_id)
    if (action !== 'status') await controlResearch(research, call.agent, id, { action, note })
    return `${action === 'steer' ? 'The next proposers will read the note.\n' : ''}${statusText(runDetail(research, id))}`
  },
})
