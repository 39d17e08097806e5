import type { PolishDetail } from '@workbench/shared/polish'
import type { Agent } from '../../harness/agent.ts'
import { LivePage } from '../../harness/live-page.ts'
import { applied } from '../../harness/polish.ts'
import { Repo } from '../../harness/repo.ts'
import { until } from '../../harness/until.ts'
import type { Case, Tour } from './tour.ts'

const SERVER = 'Relaxed'

const unit = (number: number) => ({ id: `u${number}`, statement: `Change ${number}`, anchors: [] })

export const polish: Tour = {
  rounds: 3,
  cases({ dsh, filled }) {
    let id = ''
    let page: LivePage
    let agent: Agent
    let repo: Repo
    const detail = (): Promise<PolishDetail> => dsh.api(`/polish/${id}`)
    const appUrl = (): Promise<string> => until('the app', async () => (await detail()).appUrl ?? undefined)
    const live =
      (path: string, body?: object): Case =>
      (time) =>
        time.response(() => page.fetch(path, body))
    return {
      async polish_start(time) {
        const starter = await dsh.session(new Repo('widgets'))
        await starter.say('Polish the app.')
        await time.tool(starter, { app: SERVER })
        await starter.reply('It is ready.')
        await starter.command('/polish stop')
      },
      async 'POST /api/polish'(time) {
        repo = new Repo('widgets')
        await dsh.workspace(repo)
        ;({ id } = await time.route<{ id: string }>({ workspace: repo.path, server: SERVER }))
        await appUrl()
      },
      'POST /api/polish/:id/stop': (time) => time.route({ id }),
      'POST /api/polish/:id/resume': (time) => time.route({ id }).then(appUrl),
      'POST /api/polish/:id/tunnel': (time) => time.route({ id, publicUrl: '' }).then(appUrl),
      'POST /api/polish/:id/brief': (time) => time.route({ id, brief: 'Keep it calm.' }),
      'POST /api/polish/:id/link': async (time) =>
        (page = new LivePage((await time.route<{ url: string }>({ id })).url)),
      async 'POST /api/flows/qa-polish'(time) {
        const { id: opened } = await time.route<{ id: string }>({
          ...filled.runs.waiting.ref,
          url: await appUrl(),
        })
        await dsh.api(`/polish/${opened}/finish`, { body: { now: true } })
      },
      'GET /__polish/overlay.js': live('/overlay.js'),
      'GET /__polish/screenshot.js': live('/screenshot.js'),
      'GET /__polish/session': live('/session'),
      'POST /__polish/events': (time) => time.response(() => page.post('unit', unit(1))),
      async polish_report(time) {
        for (const number of [2, 3]) await page.post('unit', unit(number))
        await page.post('checkpoint', { id: 'sent', trigger: 'send', mode: 'smart' })
        const { agentId } = await detail()
        agent = await dsh.nextSession(({ sessionId }) => sessionId === agentId)
        await time.tool(agent, applied(1, 'styles.css', repo.read('styles.css'), 'h1 { color: red }\n'))
        await agent.call('polish_report', { unit: 2, status: 'ask', note: 'How big?' })
        await agent.call('polish_report', { unit: 3, status: 'blocked', note: 'That is a new feature.' })
        await agent.reply('Each has its answer.')
      },
      'GET /__polish/stream': live('/stream'),
      'POST /api/polish/:id/units/:number/undo': (time) => time.route({ id, number: 1 }),
      'POST /api/polish/:id/units/:number/answer': (time) => time.route({ id, number: 2, text: 'Twice.' }),
      'POST /__polish/session/end': live('/session/end', {}),
      async 'POST /api/polish/:id/finish'(time) {
        await time.route({ id, now: true })
        await dsh.api(`/polish/${id}/stop`, { method: 'POST' })
      },
      'POST /api/flows/run': (time) => time.route({ area: 'polish', id }),
    }
  },
}
