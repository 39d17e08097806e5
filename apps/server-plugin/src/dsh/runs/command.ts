import { bootstrap } from '../../core/runs/ops/advance.ts'
import { exportRun } from '../../core/runs/views/export.ts'
import type { Command } from '../tool.ts'
import { commandOnly, type Verb, verbCommand } from '../verb-command.ts'
import { runFor } from './inputs.ts'
import { askTool, closeoutTool, lintTool, lockTool, phaseTool } from './phase-tools.ts'
import { auditTeamTool, reviewTool } from './review-tools.ts'
import { initTool, listText, statusTool } from './start-tools.ts'
import { checkTool, previewTool, scratchTool, worktreeTool } from './work-tools.ts'

const bootstrapVerb = commandOnly(
  '/recursive bootstrap',
  async ({ workbench, agent }) => {
    const written = bootstrap(workbench.runs, agent.workspace).filter((path) => !path.endsWith('.gitkeep'))
    return written.length > 0
      ? `Wrote ${written.join(', ')}.`
      : 'The control plane is complete; nothing was written.'
  },
  { writes: true },
)

export const RUN_VERBS: Record<string, Verb> = {
  bootstrap: { tool: bootstrapVerb, usage: '', words: [] },
  list: { tool: commandOnly('/recursive list', listText), usage: '', words: [] },
  init: {
    tool: initTool,
    usage: 'TITLE [--track quick|feature|bugfix|audit] [--worktree] [--approvals]',
    words: ['title'],
  },
  spec: {
    tool: initTool,
    usage: 'TITLE (a run whose requirements and plan you approve)',
    words: ['title'],
    fixed: { approvals: true },
  },
  status: { tool: statusTool, usage: '[RUN]', words: ['runId'] },
  phase: { tool: phaseTool, usage: '[RUN] [--phase N]', words: ['runId'] },
  lint: { tool: lintTool, usage: '[RUN] [--phase N]', words: ['runId'], fixed: { mode: 'full' } },
  lock: { tool: lockTool, usage: '[RUN] [--phase N]', words: ['runId'] },
  check: { tool: checkTool, usage: '[--run RUN] [COMMAND]', words: ['command'] },
  ask: { tool: askTool, usage: 'tdd-mode|gate-block REASON', words: ['gate', 'reason'] },
  qa: {
    tool: askTool,
    usage: '[RUN] (puts the sign-off in Review)',
    words: ['runId'],
    fixed: { gate: 'qa-signoff' },
  },
  reopen: { tool: phaseTool, usage: 'PHASE REASON', words: ['phase', 'reason'], fixed: { action: 'reopen' } },
  skip: { tool: phaseTool, usage: 'PHASE REASON', words: ['phase', 'reason'], fixed: { action: 'skip' } },
  addendum: {
    tool: phaseTool,
    usage: 'PHASE REASON',
    words: ['phase', 'reason'],
    fixed: { action: 'addendum' },
  },
  track: { tool: phaseTool, usage: 'TRACK', words: ['track'], fixed: { action: 'track' } },
  review: { tool: reviewTool, usage: '[RUN] [--phase N] [--role ROLE]', words: ['runId'] },
  audit: { tool: auditTeamTool, usage: '[RUN] [--phase N] [--roles A,B]', words: ['runId'] },
  closeout: { tool: closeoutTool, usage: '[RUN] [--phase N]', words: ['runId'] },
  worktree: { tool: worktreeTool, usage: 'create|status|promote [RUN]', words: ['action', 'runId'] },
  scratch: { tool: scratchTool, usage: 'read|write|append [TEXT]', words: ['action', 'content'] },
  preview: { tool: previewTool, usage: '[TOOL [JSON]]', words: ['tool', 'arguments'] },
  export: {
    tool: commandOnly('/recursive export', (call, input) =>
      exportRun(call.workbench.runs, runFor(call, input)),
    ),
    usage: '[RUN]',
    words: ['runId'],
  },
}

export function recursiveCommand(verbs: Record<string, Verb>): Command {
  return verbCommand({
    name: 'recursive',
    description: 'Start, check and lock the phases of a run',
    hint: 'status | init TITLE | lint | lock | check | review | help',
    verbs,
    footer: 'Each verb takes --run RUN. None answers for you: decide in Workbench, Review.',
    switches: ['worktree', 'approvals'],
    verbatim: ['command', 'content', 'arguments'],
  })
}
