import { WorkbenchError } from '@workbench/shared/errors'
import { figure } from '@workbench/shared/research'
import { z } from 'zod'
import { direction, evaluatorSchema } from '../../core/research/config.ts'
import { commandOf, parseBounds } from '../../core/research/evaluator/command-line.ts'
import { draftEvaluator } from '../../core/research/evaluator/draft.ts'
import { describeIssues } from '../../core/store/json-file.ts'
import { tool } from '../tool.ts'

/** Given when it is needed, so that no session pays for it in its prompt. */
export const DRAFT_GUIDE = `Call again with an evaluator_id. If none fits, draft one:
1. Write a script that measures the code and prints {"METRIC_NAME": NUMBER} as its last line, or METRIC name=number lines. Other names are secondary metrics. Warm up first, use fixed inputs, and keep it short: it runs many times, in a clean worktree with each node_modules and .venv linked in, and no .env file.
2. Call autoresearch_evaluator. command and check are one program with its arguments, run without a shell from the top of the repository. check must exit 0 only for correct code; without it a wrong but fast change wins. files lists every script and test of the two, committed or not, and dataset their data; candidates cannot change these. bounds is like "memory_mb<=200, accuracy>=0.9".
The host tries it once, then the person approves it in Review.`

/** A model may well send an argv, though the schema shows only the shorter form. */
const commandLine = z.preprocess(
  (given) => (Array.isArray(given) ? JSON.stringify(given) : given),
  z.string().max(10_000),
)

export const evaluatorTool = tool({
  name: 'autoresearch_evaluator',
  description: 'Try an evaluator, then ask the person to approve it.',
  input: z.object({
    id: z.string(),
    command: commandLine,
    metric: z.string(),
    direction,
    files: z.array(z.string()).min(1).max(50),
    dataset: z.array(z.string()).optional(),
    check: commandLine.optional(),
    bounds: z.string().max(1000).optional(),
  }),
  aliases: {
    evaluator_id: 'id',
    argv: 'command',
    metricName: 'metric',
    metricDirection: 'direction',
    evaluatorFiles: 'files',
  },
  writes: () => true,
  async run({ workbench, agent, signal = new AbortController().signal }, input) {
    const evaluator = evaluatorSchema.safeParse({
      id: input.id,
      ...commandOf(input.command),
      metricName: input.metric,
      metricDirection: input.direction,
      evaluatorFiles: input.files,
      dataset: input.dataset?.length ? { kind: 'local', files: input.dataset } : undefined,
      check: input.check ? commandOf(input.check) : undefined,
      bounds: parseBounds(input.bounds ?? ''),
    })
    if (!evaluator.success) throw new WorkbenchError('invalid', describeIssues(evaluator.error))
    const { decision, trial } = await draftEvaluator(workbench.research, agent, evaluator.data, signal)
    return {
      text: `The trial run measured ${input.metric} = ${figure(trial.value)} in ${trial.durationMs} ms. The evaluator now waits in Review (${decision.id}); you are told the answer.`,
      waitsFor: decision,
    }
  },
})
