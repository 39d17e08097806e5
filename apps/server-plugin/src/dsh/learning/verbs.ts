import type { RecallLine } from '@workbench/shared/learning-views'
import { z } from 'zod'
import { trainingText, trainOnRuns } from '../../core/flows/run-training.ts'
import { homeOfSession } from '../../core/learning/index.ts'
import { shardsOf } from '../../core/learning/lessons/shards.ts'
import { explainRecall } from '../../core/learning/views.ts'
import { taskOf } from '../../core/runs/lessons.ts'
import { inspect } from '../../core/runs/state/inspect.ts'
import { runFor, runId } from '../runs/inputs.ts'
import { tool } from '../tool.ts'
import type { Verb } from '../verb-command.ts'

function lineText({ id, title, score, parts, matched, given }: RecallLine): string {
  const earned = Object.entries(parts).flatMap(([name, value]) =>
    value ? `${name} ${value.toFixed(2)}` : [],
  )
  return `${given ? 'given' : 'not given'}  ${score.toFixed(2)} = ${earned.join(' + ')}  ${title} (${id}; matched ${matched.join(', ')})`
}

const memoryVerb = tool({
  name: '/recursive memory',
  description: '',
  input: z.object({
    query: z.string().optional(),
    phase: z.string().optional(),
    paths: z.array(z.string()).optional(),
    runId,
  }),
  aliases: { run: 'runId' },
  writes: () => false,
  async run(call, input) {
    const { learning, runs } = call.workbench
    const { workspace } = call.agent
    const inspection = input.query ? undefined : await inspect(runs, runFor(call, input))
    const task = inspection
      ? taskOf(inspection, inspection.current ?? '')
      : { text: input.query!, workspace, home: homeOfSession(learning, call.agent).address }
    const lines = explainRecall(learning, {
      ...task,
      ...(input.paths && { changedPaths: input.paths }),
      ...(input.phase && { phase: input.phase.replace(/^\d(?!\d)/, '0$&') }),
    }).map(lineText)
    const problems = [...(shardsOf(learning, workspace)?.problems ?? [])].map(
      ([file, why]) => `Set aside ${file}: ${why}`,
    )
    return [...(lines.length > 0 ? lines : ['No lesson matches.']), ...problems].join('\n')
  },
})

const trainVerb = tool({
  name: '/recursive train',
  description: '',
  input: z.object({}),
  writes: () => false,
  async run({ workbench, agent }) {
    const training = await trainOnRuns(workbench.runs, agent, false).done
    return { text: trainingText(training), failed: !['PROPOSED', 'NOTHING_NEW'].includes(training.code) }
  },
})

/** Learning's verbs of `/recursive`. */
export const LEARNING_VERBS: Record<string, Verb> = {
  memory: {
    tool: memoryVerb,
    usage: "[TASK] [--phase N] [--paths A,B] (the run's task without TASK)",
    words: ['query'],
  },
  train: { tool: trainVerb, usage: '(draws lessons from finished runs, for you to accept)', words: [] },
}
