import { expect, test } from 'vitest'
import { PERSON } from '../../testing/setup.ts'
import { ANALYST, LEAD, METRICS, testShop } from '../testing/shop.ts'
import { deliverWork } from '../work/ops.ts'
import { submitClaim, withdrawClaim } from './claims.ts'
import { createProject, invite, joinProject, releaseSeat } from './ops.ts'
import { parsePoints } from './points.ts'
import { projectRow } from './records.ts'
import { projectDetail } from './views.ts'

const report = { title: 'Report', goal: 'GMV', doneWhen: 'Right\nBy channel' }
const claim = { summary: 'Done', body: '', assessments: ['Yes', 'Yes'], files: [] }

test.each([
  'Right\n1.5% growth',
  '\uFEFF- Right\r\n\r\n* 1.5% growth\r\n',
  '1. Right\n2) 1.5% growth',
  '1、Right\n2、 1.5% growth',
  '- [ ] Right\n---\n- [x] 1.5% growth',
])('%j is two points', (text) => {
  expect(parsePoints(text)).toEqual(['Right', '1.5% growth'])
})

test('a claim needs ended Work, evidence and a word on every point', async () => {
  const shop = await testShop()
  const lead = await shop.chat(LEAD)
  const { id } = createProject(shop.team, lead, report)
  expect(createProject(shop.team, lead, report).id).toBe(id)
  const submit = (more: object = {}) => submitClaim(shop.team, lead, { ...claim, ...more })
  expect(submit).toThrow('needs evidence')
  const work = await shop.dispatch(lead, 'Sum')
  expect(submit).toThrow(`${work} (accepted)`)
  deliverWork(shop.team, shop.workerOf(work), { body: 'Summed', files: [] })
  expect(() => submit({ assessments: ['Fine'] })).toThrow('1. Right\n2. By channel')
  expect(submit({ assessments: ['1. Yes\n2. Yes'] }).id).toBe(submit().id)
  await expect(shop.dispatch(lead, 'More', { project: id })).rejects.toThrow('awaiting acceptance')
})

test('the person accepts the claim that they saw, and no other', async () => {
  const shop = await testShop()
  const lead = await shop.chat(LEAD)
  const { id } = createProject(shop.team, lead, report)
  const submit = (text: string) => {
    shop.write(lead, 'report.md', text)
    return submitClaim(shop.team, lead, { ...claim, files: ['report.md'] })
  }
  const first = submit('first')
  const seen = (await shop.workbench.decisions.detail(first.id)).hash
  const accept = { option: 'accept', note: '', comments: [], seen }
  await expect(shop.workbench.decisions.decide(lead, first.id, accept)).rejects.toThrow('Only the person')
  withdrawClaim(shop.team, lead, id, 'Found a fault')
  const second = submit('second')
  await expect(shop.workbench.decisions.decide(PERSON, first.id, accept)).rejects.toThrow('no longer open')
  await expect(shop.workbench.decisions.decide(PERSON, second.id, accept)).rejects.toThrow('has changed')

  shop.write(lead, 'report.md', 'third')
  await shop.answer('project-claim', 'accept')
  const { status, claims } = projectDetail(shop.team, projectRow(shop.team, id)!)
  expect([status, ...claims.map(({ verdict }) => verdict?.outcome)]).toEqual([
    'accepted',
    'accepted',
    'rework',
  ])
  expect(shop.team.ledger.blobs.text(claims[0]!.files[0]!.hash)).toBe('second')
  expect(shop.work(await shop.dispatch(lead, 'Unrelated')).project_id).toBeNull()
})

test('a Seat lets a shared Home take part, and no more', async () => {
  const shop = await testShop()
  const [lead, metrics] = [await shop.chat(LEAD), await shop.chat(METRICS)]
  const { id } = createProject(shop.team, lead, report)
  expect(() => invite(shop.team, lead, id, ANALYST, 'Sums')).toThrow('holds no Seat')
  expect(() => joinProject(shop.team, metrics, id)).toThrow('nor has a Seat')
  const seat = invite(shop.team, lead, id, METRICS, 'Definitions')
  joinProject(shop.team, metrics, id)
  expect(shop.work(await shop.dispatch(metrics, 'Check')).project_id).toBe(id)
  expect((await shop.send(lead, { to: [seat.address] })).message.deliveries[0]!.to.address).toBe(METRICS)
  expect(() => submitClaim(shop.team, metrics, claim)).toThrow('Only its lead')
  releaseSeat(shop.team, lead, id, seat.address)
  expect(shop.work(await shop.dispatch(metrics, 'Other')).project_id).toBeNull()
})

test('a Project chat that DSH cut off is told to carry on, once', async () => {
  const shop = await testShop()
  createProject(shop.team, PERSON, { ...report, lead: LEAD })
  await shop.settle()
  const [chat] = shop.titled('Project · Report')
  await shop.restart()
  expect(shop.lastHeard(chat!)).toContain('DSH stopped during your turn')
  await shop.endTurn(chat!)
  await shop.restart()
  expect(chat!.heard.size).toBe(2)
})
