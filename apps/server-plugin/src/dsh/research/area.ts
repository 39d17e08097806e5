import type { Context } from '@deepseek-ai/cordis'
import { runsOf } from '../../core/research/control.ts'
import { toTsv } from '../../core/research/report.ts'
import { runDetail } from '../../core/research/views.ts'
import type { AnyTool, Area, Call, Command } from '../tool.ts'
import { commandOnly, verbCommand } from '../verb-command.ts'
import { evaluatorTool } from './evaluator-tool.ts'
import { controlTool, evaluatorsText, runIdFor, runTool } from './tools.ts'

const LISTED_RUNS = 20

async function listText({ workbench, agent }: Call): Promise<string> {
  const rows = runsOf(workbench.research, agent)
    .slice(0, LISTED_RUNS)
    .map(({ id, state }) => `- ${id}: ${state}`)
  return rows.join('\n') || 'This repository has no research run.'
}

function researchCommand(start: AnyTool): Command {
  const control = (
    action: string,
  ): { tool: AnyTool; usage: string; words: string[]; fixed: { action: string } } => ({
    tool: controlTool,
    usage: '[RUN]',
    words: ['run'],
    fixed: { action },
  })
  const resume = commandOnly(
    '/research resume',
    (call, { runId }) => start.run(call, { resume_run_id: runIdFor(call, runId) }),
    { writes: true },
  )
  const tsv = commandOnly('/research export', async (call, { runId }) =>
    toTsv(runDetail(call.workbench.research, runIdFor(call, runId))),
  )
  return verbCommand({
    name: 'research',
    description: 'Improve one metric unattended',
    hint: 'status | start OBJECTIVE --evaluator ID --files GLOBS | pause | resume | steer NOTE | help',
    footer: 'RUN is by default the latest. The chart, and a form, are in Workbench, Research.',
    verbs: {
      start: {
        tool: start,
        usage:
          'OBJECTIVE --evaluator ID --files GLOB,GLOB [--tries N] [--minutes N] [--tokens N] [--target N]',
        words: ['objective'],
      },
      status: control('status'),
      pause: control('pause'),
      resume: { tool: resume, usage: '[RUN]', words: ['run'] },
      steer: { ...control('steer'), usage: '[--run RUN] NOTE', words: ['note'] },
      cancel: control('cancel'),
      list: { tool: commandOnly('/research list', listText), usage: '', words: [] },
      evaluators: {
        tool: commandOnly('/research evaluators', (call) => evaluatorsText(call)),
        usage: '',
        words: [],
      },
      export: { tool: tsv, usage: '[RUN]', words: ['run'] },
    },
    verbatim: ['note'],
  })
}

export function researchArea(ctx: Context): Area {
  const start = runTool(ctx)
  return {
    name: 'research',
    entryTools: [start],
    tools: [evaluatorTool, controlTool],
    prompt: '',
    skills: [],
    commands: [researchCommand(start)],
  }
}
