import type { PolishDetail } from '@workbench/shared/polish'
import type { Agent } from '../agent.ts'
import type { Dsh } from '../dsh.ts'
import { LivePage } from '../live-page.ts'
import { applied } from '../polish.ts'
import { Repo } from '../repo.ts'
import { successOf } from '../routes.ts'
import { until } from '../until.ts'
import { PICTURE, type Text } from './part.ts'

const UNITS = ['Say Your account', 'Make it bigger', 'Keep a history of names']

export interface FilledPolish {
  /** Each session has an applied unit, a question and a blocked unit. The open one's app is running. */
  ended: string
  open: string
  agent: Agent
}

function eventsOf(text: Text): [string, object][] {
  const route = `/${text('account')}`
  const rect = { x: 16, y: 16, width: 300, height: 40 }
  const element = {
    route,
    selector: text('h1'),
    component: text('Heading'),
    text: text('Account'),
    rect,
    t: 0,
  }
  const telemetry = [
    { type: 'console_error', t: 0, message: text('The avatar failed to load') },
    { type: 'network_request', t: 0, url: text('/avatar'), method: 'GET', status: 404 },
  ]
  const evidence = { frame_ids: ['frame'], telemetry_window: { events: telemetry } }
  const said = { id: 'said', role: 'riffer', text: text('This heading'), t_start: 0, t_end: 1, final: true }
  return [
    ['frame', { id: 'frame', t: 0, route, kind: 'gesture', jpeg_base64: PICTURE.toString('base64') }],
    ['transcript', said],
    ...UNITS.map((statement, index): [string, object] => [
      'unit',
      {
        id: `u${index}`,
        statement: text(statement),
        transcript_excerpt: said.text,
        anchors: [element],
        evidence,
      },
    ]),
    ['checkpoint', { id: 'sent', trigger: 'send', mode: 'smart' }],
  ]
}

async function polish(dsh: Dsh, text: Text): Promise<{ id: string; agent: Agent }> {
  const repo = new Repo('widgets')
  const server = { name: text('Widgets'), runtimeExecutable: 'node', runtimeArgs: ['server.js'] }
  repo.write('.claude/launch.json', JSON.stringify({ configurations: [server] }))
  repo.write('server.js', `${repo.read('server.js')}console.log(${JSON.stringify(text('The app is up'))})\n`)
  repo.commit('Name the server')
  await dsh.workspace(repo)
  const { id } = await dsh.api<{ id: string }>('/polish', { body: { workspace: repo.path } })
  const page = new LivePage((await dsh.api<{ url: string }>(`/polish/${id}/link`, { method: 'POST' })).url)
  for (const [type, payload] of eventsOf(text)) await successOf(await page.post(type, payload))
  const agent = await dsh.nextSession((request) => request.toolNames.includes('polish_report'))
  const edit = applied(
    1,
    'styles.css',
    repo.read('styles.css'),
    `${repo.read('styles.css')}/* ${text('Yours')} */\n`,
  )
  await agent.call('polish_report', { ...edit, guess: text('The main heading') })
  await agent.call('polish_report', { unit: 2, status: 'ask', note: text('How big?') })
  await agent.call('polish_report', { unit: 3, status: 'blocked', note: text('That is a new feature.') })
  await agent.reply(text('Each request has its answer.'))
  return { id, agent }
}

export async function fillPolish(dsh: Dsh, text: Text): Promise<FilledPolish> {
  const { id: ended } = await polish(dsh, text)
  await dsh.api(`/polish/${ended}/finish`, { body: { now: true } })
  await until(
    'polish to end',
    async () => (await dsh.api<PolishDetail>(`/polish/${ended}`)).outcome ?? undefined,
  )
  await dsh.api(`/polish/${ended}/stop`, { method: 'POST' })
  const { id: open, agent } = await polish(dsh, text)
  return { ended, open, agent }
}
