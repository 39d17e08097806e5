import { expect, test } from 'vitest'
import { setPaused } from '../../store/settings.ts'
import { PERSON } from '../../testing/setup.ts'
import { createProject } from '../projects/ops.ts'
import { ANALYST, LEAD, testShop } from '../testing/shop.ts'
import { deliverWork } from '../work/ops.ts'
import { metersOf, setLimits } from './limits.ts'
import { mayStep } from './tokens.ts'

const limited = (limits: object) => testShop({ team: { limits } })

test('a Home runs only so many sessions, and the question goes once there is room', async () => {
  const shop = await limited({ home: { running: 1 } })
  const first = await shop.dispatch(PERSON, 'First')
  const second = await shop.dispatch(PERSON, 'Second')
  await shop.dispatch(PERSON, 'Elsewhere', { to: LEAD })
  expect(shop.work(second).status).toBe('open')
  expect(shop.sessions.size).toBe(2)
  expect(shop.open()).toMatchObject([
    { kind: 'limit-reached', title: 'Data analyst', origin: 'Work · Second' },
  ])
  deliverWork(shop.team, shop.workerOf(first), { body: 'Done', files: [] })
  await shop.endTurn(shop.workerOf(first))
  expect(shop.work(second).status).toBe('accepted')
  expect(shop.open().map(({ kind }) => kind)).toEqual(['mail'])
})

test('wake-ups stop at the limit until the person allows more, or midnight in the time zone', async () => {
  const shop = await limited({ home: { wakeups: 1 } })
  const wake = () => shop.send(PERSON, { to: [ANALYST], urgent: true })
  await wake()
  await wake()
  expect(shop.sessions.size).toBe(1)
  await shop.answer('limit-reached', 'allow-more')
  expect(shop.sessions.size).toBe(2)
  await wake()
  await shop.answer('limit-reached', 'keep')
  await wake()
  await shop.later(14 * 60 + 59)
  expect([shop.sessions.size, shop.open()]).toEqual([2, []])
  await shop.later(1)
  expect(shop.sessions.size).toBe(3)
})

test("a Project's tokens pause a turn midway, outlast the day, and cost the worker no resume", async () => {
  const shop = await limited({ project: { tokens: 1000 } })
  const lead = await shop.chat(LEAD)
  const project = createProject(shop.team, lead, { title: 'Report', goal: 'GMV', doneWhen: 'Right' })
  const id = await shop.dispatch(lead, 'Sum')
  const worker = shop.workerOf(id)
  worker.tokens = 999
  expect(await mayStep(shop.team, worker.sessionId)).toBe(true)
  worker.tokens = 1200
  expect(await mayStep(shop.team, worker.sessionId)).toBe(false)
  await shop.endTurn(worker)
  await shop.later(3000)
  expect(worker.running).toBe(false)
  expect(metersOf(shop.team, project.id)[2]).toMatchObject({ used: 1200, daily: false })

  expect(() => setLimits(shop.team, lead, project.id, { running: 9, wakeups: 9, tokens: 9e9 })).toThrow(
    'Only the person',
  )
  setLimits(shop.team, PERSON, project.id, { running: 4, wakeups: 60, tokens: 5000 })
  await shop.settle()
  expect(shop.lastHeard(worker)).toContain('Carry on')
  expect([shop.work(id).resumed, shop.open()]).toEqual([0, []])
})

test('the pause switch holds every start, across a restart', async () => {
  const shop = await testShop()
  setPaused(shop.team.ledger, true)
  await shop.dispatch(PERSON, 'Sum')
  await shop.send(PERSON, { to: [ANALYST], urgent: true })
  createProject(shop.team, PERSON, { title: 'Report', goal: 'GMV', doneWhen: 'Right', lead: LEAD })
  await shop.restart()
  expect(shop.sessions.size).toBe(0)
  setPaused(shop.team.ledger, false)
  await shop.settle()
  expect([...shop.sessions.values()].map(({ running }) => running)).toEqual([true, true, true])
})
