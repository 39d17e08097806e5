import { RUN_SKILLS } from '../../core/runs/skills/index.ts'
import { LEARNING_VERBS } from '../learning/verbs.ts'
import type { Area } from '../tool.ts'
import { recursiveCommand, RUN_VERBS } from './command.ts'
import { askTool, closeoutTool, lintTool, lockTool, phaseTool } from './phase-tools.ts'
import { auditTeamTool, reviewTool } from './review-tools.ts'
import { initTool, statusTool } from './start-tools.ts'
import { checkTool, previewTool, scratchTool, worktreeTool } from './work-tools.ts'

export const runsArea: Area = {
  name: 'runs',
  entryTools: [initTool, statusTool],
  tools: [
    phaseTool,
    lintTool,
    lockTool,
    checkTool,
    askTool,
    closeoutTool,
    reviewTool,
    auditTeamTool,
    worktreeTool,
    scratchTool,
    previewTool,
  ],
  prompt:
    'When the person asks for a run, or for a change backed by evidence, call recursive_init; to continue one, recursive_status. Either adds the other recursive_ tools.',
  skills: RUN_SKILLS,
  commands: [recursiveCommand({ ...RUN_VERBS, ...LEARNING_VERBS })],
}
