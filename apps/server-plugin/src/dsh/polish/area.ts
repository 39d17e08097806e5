import { messageOf } from '@workbench/shared/errors'
import { recoverSessions } from '../../core/polish/sessions.ts'
import type { Area } from '../tool.ts'
import { installPolishHooks } from './hooks.ts'
import { followSpeech } from './speech.ts'
import { polishCommand, reportTool, startTool } from './tools.ts'

export function polishArea(distDir: string): Area {
  return {
    name: 'polish',
    entryTools: [startTool],
    tools: [reportTool],
    prompt: '',
    skills: [],
    commands: [polishCommand],
    install(ctx, workbench) {
      const { polish, leadership, problems } = workbench
      installPolishHooks(ctx, workbench)
      followSpeech(ctx, polish)
      ctx.inject(['webServer'], () => {
        polish.serveLive = async (polishId) =>
          (await import('../../http/live-routes.ts')).liveListener(polish, polishId, distDir)
        leadership.volunteer()
        try {
          recoverSessions(polish)
        } catch (error) {
          problems.set('polish', `Open polish sessions could not be resumed: ${messageOf(error)}`)
        }
      })
    },
  }
}
