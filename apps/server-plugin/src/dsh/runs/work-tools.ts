import { relative } from 'node:path'
import { z } from 'zod'
import { judgeCall } from '../../core/runs/guard/guard.ts'
import { runChecks } from '../../core/runs/ops/check.ts'
import { previewLock } from '../../core/runs/ops/lock.ts'
import { promoteWorktree } from '../../core/runs/ops/promote.ts'
import { accessScratch } from '../../core/runs/ops/scratch.ts'
import { createWorktree, worktreeStatus } from '../../core/runs/ops/worktree.ts'
import { inspectHere } from '../../core/runs/views/detail.ts'
import { toPosix } from '../../core/store/files.ts'
import { keyword } from '../../core/store/json-file.ts'
import { fenced } from '../../core/store/text.ts'
import { tool } from '../tool.ts'
import { describeCalls } from '../tool-calls.ts'
import { RUN_ALIASES, runFor, runId } from './inputs.ts'
import { checkText, findingsText, lines, nextText, pathOf, statusText } from './report.ts'

const SCRATCH_TAIL_CHARS = 16_000

export const checkTool = tool({
  name: 'recursive_check',
  description:
    'Run a test or build command as witnessed evidence; a run through bash does not count. Without a command, runs again those that phase 04 cites.',
  input: z.object({ command: z.string().trim().max(4000).optional(), runId }),
  aliases: { ...RUN_ALIASES, cmd: 'command' },
  writes: () => true,
  async run(call, input) {
    const { runs } = call.workbench
    const { work, results } = await runChecks(runs, call.agent, runFor(call, input), {
      ...call,
      command: input.command,
    })
    return lines(...results.map((result) => checkText(work.run, result)), nextText(runs, work))
  },
})

export const worktreeTool = tool({
  name: 'recursive_worktree',
  description:
    "Create the run's Git worktree, show how it stands, or promote it: commit a complete run and merge it into its base branch.",
  input: z.object({
    action: keyword(['create', 'status', 'promote']).default('status'),
    baseBranch: z.string().max(255).optional(),
    runId,
  }),
  aliases: RUN_ALIASES,
  writes: ({ action }) => action !== 'status',
  async run(call, input) {
    const { runs } = call.workbench
    const run = runFor(call, input)
    if (input.action === 'create')
      return lines(
        'Uncommitted changes of the main checkout are not in the worktree.',
        await statusText(runs, await createWorktree(runs, call.agent, run, input.baseBranch)),
      )
    if (input.action === 'promote') {
      const { work, baseMoved } = await promoteWorktree(runs, call.agent, run)
      return lines(
        `Run ${run.id} is merged into ${work.meta.baseBranch}. Its worktree is kept; \`git worktree remove .worktrees/${run.id}\` removes it.`,
        baseMoved &&
          `${work.meta.baseBranch} had moved on, so the merged code as a whole has not been tested. Run the tests in the main checkout, and read .recursive/STATE.md, which now holds the lines of both sides.`,
      )
    }
    const status = await worktreeStatus(
      run,
      (await inspectHere(runs, run)).records.meta?.baseBranch ?? 'HEAD',
    )
    if (!status) return `Run ${run.id} has no worktree; it works in the main checkout.`
    const { root, branch, baseBranch, ahead, behind, uncommitted } = status
    return `${toPosix(relative(run.workspace, root))} is on ${branch}: ${ahead} commits ahead of ${baseBranch}, ${behind} behind, ${uncommitted.length} files uncommitted.`
  },
})

export const scratchTool = tool({
  name: 'recursive_scratch',
  description: "Read or write the run's working notes, which outlive your context.",
  input: z.object({
    action: keyword(['read', 'write', 'append']).optional(),
    content: z.string().optional(),
    target: keyword(['md', 'ts']).default('md'),
    runId,
  }),
  aliases: { ...RUN_ALIASES, text: 'content' },
  writes: ({ action, content }) => action !== 'read' && content !== undefined,
  async run(call, input) {
    const run = runFor(call, input)
    const action = input.action ?? (input.content === undefined ? 'read' : 'append')
    const { file, text } = await accessScratch(call.workbench.runs, call.agent, run, { ...input, action })
    if (action !== 'read') return `${pathOf(run, file)} holds ${text.length} characters.`
    const cut = text.length > SCRATCH_TAIL_CHARS ? ', its end' : ''
    return text
      ? `${pathOf(run, file)}${cut}:\n${fenced(text.slice(-SCRATCH_TAIL_CHARS))}`
      : `${pathOf(run, file)} is empty.`
  },
})

export const previewTool = tool({
  name: 'recursive_preview',
  description:
    'Say what the guard would do with a tool call, or what recursive_lock would do, without doing it.',
  input: z.object({
    tool: z.string().max(200).default('recursive_lock'),
    arguments: z.record(z.string(), z.unknown()).default({}),
    runId,
  }),
  aliases: { ...RUN_ALIASES, probeTool: 'tool', probeArguments: 'arguments', args: 'arguments' },
  writes: () => false,
  async run(call, input) {
    const { runs } = call.workbench
    const verdicts = describeCalls(input.tool, input.arguments, call.agent.workspace).map((each) =>
      judgeCall(runs, call.agent, each),
    )
    const { outcome, message } =
      verdicts.find((each) => each.outcome === 'deny') ??
      verdicts.find((each) => each.outcome !== 'allow') ??
      verdicts[0]!
    if (input.tool !== 'recursive_lock' || outcome === 'deny')
      return lines(`The guard would ${outcome} this call of ${input.tool}.`, message)
    const named = input.arguments.phase ?? input.arguments.artifact
    const preview = await previewLock(
      runs,
      runFor(call, input),
      named === undefined ? undefined : String(named),
    )
    return lines(`recursive_lock on ${preview.file} would ${preview.would}.`, findingsText(preview.findings))
  },
})
