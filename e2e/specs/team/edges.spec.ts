import { cli, expect, test } from '../../harness/index.ts'
import { ANALYST, idIn, LEAD, METRICS, Shop } from '../../harness/team.ts'

test('Work waits for room, a cycle is refused, and a Seat is released', async ({ startDsh }) => {
  const dsh = await startDsh({ config: { team: { limits: { home: { running: 1 } } } } })
  const shop = await Shop.create(dsh)
  const first = await shop.handOut('Count the orders')
  const worker = await shop.workerOf(first)
  const second = await shop.handOut('Sum the orders')
  const third = await shop.handOut('Chart the orders', { after: [first] })
  expect(await worker.call('team_work', { action: 'wait', id: first, after: [third] })).toMatch(
    /cycle|circle|each other/i,
  )
  expect((await shop.decision('limit-reached')).origin).toContain('Sum the orders')
  await worker.call('team_work', { action: 'deliver', body: 'Twelve.' })
  if (worker.pending) await worker.reply('Delivered.')
  await shop.workerOf(second)

  const lead = await shop.chat(LEAD)
  await lead.say('Plan the report.')
  const project = (args: object) => lead.call('team_project', args)
  const id = idIn(
    await project({ action: 'create', title: 'Report', goal: 'A report', doneWhen: 'It is right' }),
    'p',
  )
  expect(await project({ action: 'invite', id, home: METRICS, responsibility: 'Definitions' })).toContain(
    METRICS,
  )
  expect(await project({ action: 'read', id })).toContain('Definitions')
  await project({ action: 'release', id, home: METRICS })
  expect(await project({ action: 'read', id })).not.toContain('Definitions')
})

test('Work for another owner starts no worker, and an escalation reaches the person', async ({
  startDsh,
}) => {
  const dsh = await startDsh()
  const shop = await Shop.create(dsh)
  await cli(['home', 'create', 'capability:legal', '--owner', 'other'], { env: dsh.env })
  const lead = await shop.chat(LEAD)
  await lead.say('Get it checked.')
  const dispatch = { action: 'dispatch', goal: 'Check the terms', criteria: 'Each clause is read.' }
  const theirs = idIn(await lead.call('team_work', { ...dispatch, to: 'capability:legal' }), 'w')
  await shop.workerOf(idIn(await lead.call('team_work', { ...dispatch, to: ANALYST }), 'w'))
  expect(await shop.work(theirs)).toMatchObject({ status: 'open' })

  const mail = { action: 'send', to: 'user', kind: 'escalation', subject: 'Terms', body: 'We disagree.' }
  expect(await lead.call('team_mail', mail)).toMatch(/^Error.*(due|deadline|request)/)
  await lead.call('team_mail', { ...mail, due: '2h', request: 'Choose the wording.' })
  expect(JSON.stringify(await dsh.api('/decisions'))).toContain('Terms')
})

test("a Project's token limit pauses its worker and asks the person", async ({ startDsh }) => {
  const dsh = await startDsh({ config: { team: { limits: { project: { tokens: 1 } } } } })
  const shop = await Shop.create(dsh)
  const lead = await shop.chat(LEAD)
  await lead.say('Plan the report.')
  const create = { action: 'create', title: 'Report', goal: 'A report', doneWhen: 'It is right' }
  const project = idIn(await lead.call('team_project', create), 'p')
  const dispatch = { action: 'dispatch', to: ANALYST, goal: 'Sum', criteria: 'Exact.', project }
  const worker = await shop.workerOf(idIn(await lead.call('team_work', dispatch), 'w'))
  ;(await worker.next()).callTools([['team_work', { action: 'list' }]])
  expect((await shop.decision('limit-reached')).title).toBe('Report')
  expect(worker.pending).toBeUndefined()
})
