import { symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { PERSON, tempDir } from '../../testing/setup.ts'
import { handleMail } from '../mail/send.ts'
import { ANALYST, LEAD, METRICS, testShop } from '../testing/shop.ts'
import { cancelWork, deliverWork, waitOn } from './ops.ts'
import { findWork, resultOf } from './records.ts'
import { workerStopped } from './supervision.ts'

const done = { body: 'GMV is 1,250.50', files: [] }

test('a result returns to the session that asked, once, with frozen files', async () => {
  const shop = await testShop()
  const lead = await shop.chat(LEAD)
  const id = await shop.dispatch(lead, 'Sum the orders')
  expect(await shop.dispatch(lead, 'Sum the orders')).toBe(id)
  const [worker, ...others] = shop.titled('Work · ')
  expect(others).toEqual([])
  expect(shop.lastHeard(worker!)).toContain('```work\nGoal: Sum the orders')

  shop.write(worker!, 'out/总计.csv', 'first')
  expect(() => deliverWork(shop.team, lead, { ...done, id })).toThrow('Only the session that took')
  deliverWork(shop.team, worker!, { ...done, files: ['out/总计.csv'] })
  shop.write(worker!, 'out/总计.csv', 'second')
  deliverWork(shop.team, worker!, { ...done, files: ['out/总计.csv'] })
  expect(() => deliverWork(shop.team, worker!, { body: 'Another', files: [] })).toThrow(
    'Its one result stands',
  )
  expect(() => cancelWork(shop.team, lead, id, 'Late')).toThrow('is completed')
  await shop.endTurn(worker!)

  expect(shop.team.ledger.blobs.text(resultOf(shop.work(id))!.files[0]!.hash)).toBe('first')
  expect([...lead.heard.values()]).toEqual([expect.stringContaining('GMV is 1,250.50')])
  expect(worker!.heard.size).toBe(1)
})

test('a key names one piece of Work', async () => {
  const shop = await testShop()
  const id = await shop.dispatch(PERSON, 'One', { key: 'k' })
  expect(await shop.dispatch(PERSON, 'One', { key: 'k' })).toBe(id)
  await expect(shop.dispatch(PERSON, 'Two', { key: 'k' })).rejects.toThrow(`That key made ${id}`)
})

test('a bad delivery is refused by name and leaves the Work open to a good one', async () => {
  const shop = await testShop()
  const id = await shop.dispatch(PERSON, 'Sum')
  const worker = shop.workerOf(id)
  symlinkSync(tempDir(), join(worker.workspace, 'link'))
  const refuse = (delivery: object) => expect(() => deliverWork(shop.team, worker, { ...done, ...delivery }))
  refuse({ files: ['missing.md'] }).toThrow('There is no file missing.md')
  refuse({ files: ['../other.md'] }).toThrow('leads outside')
  refuse({ files: ['link/x'] }).toThrow('leads outside')
  refuse({ files: ['.'] }).toThrow('not a regular file')
  refuse({ files: [...'abcdefghijk'] }).toThrow('At most 10')
  for (const body of ['TODO', '...', '<placeholder>', '待补充。']) refuse({ body }).toThrow('placeholder')
  deliverWork(shop.team, worker, { body: '好', files: [] })
  expect(shop.open()).toMatchObject([{ kind: 'mail', title: 'Sum' }])
})

test.each(['ends', 'dies'])('a worker that %s twice is resumed once, then stalled', async (how) => {
  const shop = await testShop()
  const id = await shop.dispatch(PERSON, 'Sum')
  const worker = shop.workerOf(id)
  const fail = () => (how === 'ends' ? shop.endTurn(worker) : shop.restart())
  await fail()
  expect(shop.lastHeard(worker)).toContain('has no result')
  await fail()
  expect(shop.work(id)).toMatchObject({ status: 'stalled', stalled_because: 'no-result', result: null })
  expect(worker.heard.size).toBe(2)

  await shop.answer('work-stalled', 'retry', 'Use orders.csv')
  expect(shop.lastHeard(worker)).toMatch(/You are the worker[^]*Use orders.csv/)
  expect(shop.work(id).status).toBe('accepted')
})

test('a brief that DSH took and never logged is sent again, and costs no resume', async () => {
  const shop = await testShop()
  const id = await shop.dispatch(PERSON, 'Sum')
  shop.workerOf(id).heard.clear()
  await shop.restart()
  expect([...shop.workerOf(id).heard.values()]).toEqual([expect.stringContaining('You are the worker')])
  expect(shop.work(id).resumed).toBe(0)
})

test('a worker that the person stops, or that cannot start, is stalled at once', async () => {
  const shop = await testShop()
  const stopped = await shop.dispatch(PERSON, 'Stopped')
  workerStopped(shop.team, shop.workerOf(stopped).sessionId)
  await shop.endTurn(shop.workerOf(stopped))
  expect(shop.workerOf(stopped).heard.size).toBe(1)

  shop.faults.open = 'No model is set'
  const id = await shop.dispatch(PERSON, 'Unborn')
  expect(shop.work(id)).toMatchObject({ status: 'stalled', note: 'No model is set' })
  cancelWork(shop.team, PERSON, stopped, 'Enough')
  shop.faults.open = ''
  await shop.answer('work-stalled', 'retry')
  expect(shop.workerOf(id).running).toBe(true)
  expect(shop.open()).toEqual([])
})

test('a worker that waits for an answer is left alone until its question is handled', async () => {
  const shop = await testShop()
  const lead = await shop.chat(LEAD)
  const id = await shop.dispatch(lead, 'Sum')
  const worker = shop.workerOf(id)
  const { message } = await shop.send(worker, { to: [LEAD], body: 'Which month?' })
  await shop.endTurn(worker)
  expect(shop.lastHeard(lead)).toContain('Which month?')
  expect(worker.running).toBe(false)
  handleMail(shop.team, lead, message.id)
  await shop.settle()
  expect(shop.lastHeard(worker)).toContain('has no result')
})

test('Work starts when what it waits on is delivered, and a cycle is refused', async () => {
  const shop = await testShop()
  const first = await shop.dispatch(PERSON, 'First')
  const second = await shop.dispatch(PERSON, 'Second', { to: METRICS, after: [first] })
  const third = await shop.dispatch(PERSON, 'Third', { after: [second] })
  expect(shop.sessions.size).toBe(1)
  expect(() => waitOn(shop.team, PERSON, first, [third])).toThrow(
    `${first} → ${third} → ${second} → ${first}`,
  )
  expect(() => waitOn(shop.team, PERSON, first, [first])).toThrow('cycle')
  await expect(shop.dispatch(shop.workerOf(first), 'Part', { after: [first] })).rejects.toThrow('cycle')

  deliverWork(shop.team, shop.workerOf(first), done)
  await shop.settle()
  expect(shop.lastHeard(shop.workerOf(second))).toContain('GMV is 1,250.50')
  expect(() => findWork(shop.team, LEAD, first)).toThrow('has no Work')

  cancelWork(shop.team, PERSON, second, 'Not needed')
  await shop.settle()
  expect(shop.workerOf(second).running).toBe(false)
  expect(shop.work(third)).toMatchObject({ status: 'stalled', stalled_because: 'dependency' })
})

test('a worker waits for the Work that it handed on, which is cancelled with its own', async () => {
  const shop = await testShop()
  const parent = await shop.dispatch(PERSON, 'Whole')
  const [done1, open] = [
    await shop.dispatch(shop.workerOf(parent), 'Part 1', { to: METRICS }),
    await shop.dispatch(shop.workerOf(parent), 'Part 2', { to: METRICS }),
  ]
  await shop.endTurn(shop.workerOf(parent))
  expect(shop.workerOf(parent).heard.size).toBe(1)
  deliverWork(shop.team, shop.workerOf(done1), done)
  await shop.settle()
  expect(shop.lastHeard(shop.workerOf(parent))!.match(/was delivered/g)).toHaveLength(1)
  expect(() => cancelWork(shop.team, shop.workerOf(open), open, 'No')).toThrow(`Only ${ANALYST} can cancel`)
  cancelWork(shop.team, PERSON, parent, 'Plans changed')
  expect([done1, open].map((id) => shop.work(id).status)).toEqual(['completed', 'cancelled'])
})

test('Work cannot be handed on for ever', async () => {
  const shop = await testShop()
  let id = await shop.dispatch(PERSON, 'Level 1')
  for (const level of [2, 3, 4, 5]) {
    const worker = shop.workerOf(id)
    id = await shop.dispatch(worker, `Level ${level}`)
    await shop.endTurn(worker)
  }
  await expect(shop.dispatch(shop.workerOf(id), 'Level 6')).rejects.toThrow('Do it yourself')
})
