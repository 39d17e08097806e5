import type { Page } from '@workbench/shared/page'
import type { Agent } from '../agent.ts'
import type { Dsh } from '../dsh.ts'
import { ANALYST, idIn, LEAD, Shop } from '../team.ts'
import { fileName, PICTURE, type Text } from './part.ts'

export interface FilledTeam {
  /** Its claim waits for the person. */
  project: string
  work: Record<'delivered' | 'stalled' | 'cancelled' | 'held', string>
  /** A question that waits for the person. */
  thread: string
  lead: Agent
}

async function deliver(shop: Shop, worker: Agent, text: Text): Promise<void> {
  const files = {
    [`${fileName(text('gmv'))}.csv`]: `channel,gmv\n"${text('web').replaceAll('"', '""')}",120.50\n`,
    'report.md': `# ${text('March')}\n\n${text('The web channel leads.')}\n`,
    'notes.txt': text('Refunds are left out.'),
    'chart.jpg': PICTURE,
  }
  for (const [name, content] of Object.entries(files)) await shop.put(worker, name, content)
  const body = text('GMV for March is 120.50.')
  await worker.call('team_work', { action: 'deliver', body, files: Object.keys(files) })
  await worker.reply(text('Delivered.'))
}

async function claimedProject(dsh: Dsh, shop: Shop, text: Text) {
  const doneWhen = ['Refunded orders are left out', 'A CSV gives GMV by channel'].map(text).join('\n')
  const body = { title: text('March GMV report'), goal: text('Report GMV for March.'), doneWhen, lead: LEAD }
  const { id: project } = await dsh.api<{ id: string }>('/team/projects', { body })
  const lead = await dsh.nextSession((request) => request.text.includes(project))
  const work = { to: ANALYST, goal: text('Sum GMV by channel'), criteria: text('Paid orders only') }
  const delivered = idIn(await lead.call('team_work', { action: 'dispatch', ...work }), 'w')
  await lead.reply(text('The analyst is on it.'))
  await deliver(shop, await shop.workerOf(delivered), text)
  const assessments = ['Only paid orders are summed.', 'It has a row for each channel.'].map(text)
  const submit = () =>
    lead.call('team_project', { action: 'submit', summary: text('It is 120.50.'), assessments })
  await submit()
  await shop.answer('project-claim', 'rework', text('Name the currency.'))
  await submit()
  return { project, delivered, lead }
}

/** Its worker rests twice with no result. */
async function stalledWork(shop: Shop, text: Text): Promise<string> {
  const id = await shop.handOut(text('Count the refunds'), { criteria: text('The figure is exact.') })
  const worker = await shop.workerOf(id)
  await worker.reply(text('I found no refunds file.'))
  await worker.reply(text('There is still no file.'))
  await shop.decision('work-stalled')
  return id
}

export async function fillTeam(dsh: Dsh, text: Text): Promise<FilledTeam> {
  const shop = await Shop.create(dsh)
  const members = [{ name: text('Editor'), role: text('Edits the guide') }]
  const organization = { name: text('Studio'), mission: text('Ship a calm notes app.'), members }
  await dsh.api('/team/organizations', { body: organization })
  const { project, delivered, lead } = await claimedProject(dsh, shop, text)
  const stalled = await stalledWork(shop, text)

  const chat = await shop.chat(LEAD)
  await chat.say(text('Ask me what you need.'))
  const question = { subject: text('Which currency?'), body: text('Are the figures in euros?'), due: '30d' }
  await chat.call('team_mail', { action: 'send', to: ['user'], ...question })
  await chat.reply(text('I have asked.'))
  const threads = await dsh.api<Page<{ id: string }>>('/team/threads?party=user&q=currency')

  await dsh.api('/team/spending', { body: { scope: ANALYST, running: 3, wakeups: 0, tokens: 1e7 } })
  const cancelled = await shop.handOut(text('Forecast April'))
  await dsh.api(`/team/work/${cancelled}/cancel`, { body: { reason: text('April is not over.') } })
  const held = await shop.handOut(text('Rank the channels'))
  return { project, work: { delivered, stalled, cancelled, held }, thread: threads.items[0]!.id, lead }
}
