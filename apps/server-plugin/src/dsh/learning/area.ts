import type { Context } from '@deepseek-ai/cordis'
import type { Area } from '../tool.ts'
import { installLearningHooks } from './hooks.ts'
import { changeTool, frameTool, memoryTool, worklogTool } from './tools.ts'

export function learningArea(ctx: Context): Area {
  return {
    name: 'learning',
    entryTools: [memoryTool(ctx)],
    tools: [changeTool(ctx), frameTool, worklogTool(ctx)],
    prompt:
      'Save with memory what later tasks should know, never a secret. Any memory call adds the other memory_ tools.',
    skills: [],
    commands: [],
    install: installLearningHooks,
  }
}
