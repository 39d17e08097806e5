import { randomUUID } from 'node:crypto'
import type { Agent } from '../harness/agent.ts'
import { ANALYST, LEAD, Shop } from '../harness/team.ts'
import { until } from '../harness/until.ts'
import { type Job, requireOnce, type Stage } from './job.ts'

/** Nobody prompts a worker. The scheduler must wake it, or else ask the person, who has it try again. */
async function untilWoken(stage: Stage, shop: Shop, worker: Agent): Promise<void> {
  await until('the worker to be woken', async () => {
    if (stage.count("decisions WHERE kind = 'work-stalled' AND status = 'open'") > 0)
      await shop.answer('work-stalled', 'retry')
    return worker.pending
  })
}

/** A Project: its lead hands out Work and writes to the person, a worker delivers, and the person accepts. */
export const teamJob: Job = async (stage) => {
  const { dsh } = stage
  const shop = stage.count(`homes WHERE address = '${LEAD}'`) > 0 ? new Shop(dsh) : await Shop.create(dsh)
  const sessionsBefore = (await shop.sessions()).length
  const key = randomUUID()
  const project = { title: 'March', goal: 'Report March.', doneWhen: 'Orders are counted', lead: LEAD, key }
  await stage.post({ name: 'start a Project', records: 'projects' }, '/team/projects', project)
  const lead = await stage.agent('SELECT session_id FROM projects ORDER BY seq DESC')
  await lead.next()

  const order = { action: 'dispatch', to: ANALYST, goal: 'Count the orders', criteria: 'All of them', key }
  await stage.call(
    { name: 'dispatch', records: 'work' },
    lead,
    ['team_work', order],
    /^Dispatched|exists already/,
  )
  const workId = stage.value('SELECT id FROM work ORDER BY seq DESC')
  const worker = await stage.agent(`SELECT session_id FROM work WHERE id = '${workId}'`)
  const deliver = {
    name: 'deliver',
    records: "work WHERE status = 'completed'",
    prepare: () => untilWoken(stage, shop, worker),
    looksFirst: true,
  }
  const result = { action: 'deliver', body: 'Eight orders.', files: ['orders.csv'] }
  await stage.call(deliver, worker, ['team_work', result], /^Delivered/)
  await stage.requireToldOnce(worker, 'You are the worker')
  await stage.requireToldOnce(lead, `Work ${workId} was delivered`)

  const mail = { action: 'send', to: ['user'], subject: 'March', body: `It is counted (${key}).`, key }
  const send = { name: 'send mail', records: `mail WHERE body LIKE '%${key}%'` }
  await stage.call(send, lead, ['team_mail', mail], /\bm-[0-9a-f]{12}/)
  const claim = { action: 'submit', summary: 'Eight orders.', assessments: ['They are counted.'] }
  await stage.call(
    { name: 'submit', records: 'claims', looksFirst: true },
    lead,
    ['team_project', claim],
    /^(?!Error)/,
  )
  await stage.decide('project-claim', 'accept')

  await stage.requireToldOnce(lead, 'The person asks you to lead')
  requireOnce(
    stage.count(`projects WHERE session_id = '${lead.id}' AND status = 'accepted'`),
    'It was accepted',
  )
  requireOnce((await shop.work(workId)).result!.files.length, 'The file was frozen')
  requireOnce((await shop.sessions()).length - sessionsBefore - 1, 'A worker was started')
}
