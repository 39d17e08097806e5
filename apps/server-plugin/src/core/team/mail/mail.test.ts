import { join } from 'node:path'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { writeAtomic } from '../../store/files.ts'
import { PERSON } from '../../testing/setup.ts'
import { digestText } from '../briefing.ts'
import { parseDeadline } from '../calendar.ts'
import { homeAt } from '../homes.ts'
import { ANALYST, LEAD, METRICS, testShop } from '../testing/shop.ts'
import { setWakePolicy, wakePolicyOf } from './policy.ts'
import { handleMail } from './send.ts'
import { AFTER_PERSON_MESSAGE, afterAgentMessage, MAX_HOPS, MAX_MESSAGES } from './topic.ts'
import { readMail, searchMail, threadPage } from './views.ts'

const page = { offset: 0, limit: 10, q: '' }

test.each([
  [{ policy: 'immediate' }, 0],
  [{ policy: 'batch' }, 14.5],
  // It is 09:00:30 in Shanghai, and 20:00:30 in New York.
  [{ policy: 'scheduled', cron: '0 10 * * *' }, 59.5],
  [{ policy: 'scheduled', cron: '0 10 * * *', timeZone: 'America/New_York' }, 839.5],
] as const)('under %o mail starts one session after %d minutes', async (policy, minutes) => {
  const shop = await testShop()
  setWakePolicy(shop.team, PERSON, homeAt(shop.team, ANALYST)!, { batchMinutes: 15, ...policy })
  await shop.send(PERSON, { to: [ANALYST], cc: [LEAD], body: 'First' })
  if (minutes > 0) {
    await shop.later(minutes - 0.5)
    await shop.send(PERSON, { to: [ANALYST], body: 'Second' })
    expect(shop.sessions.size).toBe(0)
    await shop.later(0.5)
  }
  expect([...shop.sessions.values()].map(shop.lastHeard)).toEqual([
    expect.stringMatching(minutes > 0 ? /First[^]*Second/ : /First/),
  ])
})

test('carried mail waits for the digest, unless it is urgent', async () => {
  const shop = await testShop()
  await shop.send(PERSON, { to: [ANALYST], subject: 'Can wait' })
  setWakePolicy(shop.team, PERSON, homeAt(shop.team, ANALYST)!, { policy: 'carried', batchMinutes: 15 })
  await shop.later(3000)
  expect(shop.sessions.size).toBe(0)
  await shop.send(PERSON, { to: [ANALYST], urgent: true })
  expect(shop.titled('Inbox · ')).toHaveLength(1)
  expect(digestText(shop.team, await shop.chat(ANALYST))).toContain('from the person: Can wait')
})

test('a policy file reads as people save it, and a broken one is named', async () => {
  const shop = await testShop()
  const read = (text: string) => {
    writeAtomic(join(shop.folderOf(ANALYST), 'inbox.json'), text)
    return wakePolicyOf(shop.team, homeAt(shop.team, ANALYST)!).policy
  }
  for (const bad of [
    '{"policy": "scheduled", "cron": "daily"}',
    '{"policy": "batch", "timeZone": "Mars"}',
    '{',
  ]) {
    expect(read(bad)).toBe('batch')
    expect([...shop.workbench.problems.keys()]).toEqual([`inbox.json of ${ANALYST}`])
  }
  expect(read('\uFEFF{\r\n // 立即\r\n "policy": "Immediate",\r\n}')).toBe('immediate')
  expect(shop.workbench.problems.size).toBe(0)
})

test("an agent's own mail never wakes it", async () => {
  const shop = await testShop()
  const lead = await shop.chat(LEAD)
  const { message } = await shop.send(lead, { to: [LEAD], urgent: true, due: '1h' })
  await shop.send(lead, { to: [LEAD], replyTo: message.id })
  await shop.later(3000)
  expect([...shop.sessions.values()].map(({ heard }) => heard.size)).toEqual([0])
})

test('unhandled mail is nudged once, at its deadline; handled mail never', async () => {
  const shop = await testShop()
  await shop.send(PERSON, { to: [ANALYST], urgent: true, due: '2h', body: 'Ignored' })
  const { message } = await shop.send(PERSON, { to: [LEAD], urgent: true, due: '2h' })
  handleMail(shop.team, await shop.chat(LEAD), message.id)
  await shop.later(119)
  expect(shop.titled('Inbox · ')).toHaveLength(2)
  await shop.later(1)
  await shop.later(10_000)
  expect(shop.titled('Inbox · ').slice(2).map(shop.lastHeard)).toEqual([
    expect.stringMatching(/Reminder[^]*Ignored/),
  ])
})

test('mail to the person is answered from Review, and the answer reaches the session that asked', async () => {
  const shop = await testShop()
  const lead = await shop.chat(LEAD)
  await shop.send(lead, { to: ['user:alice'], subject: 'Which month?' })
  expect((await threadPage(shop.team, { ...page, party: 'user' })).items).toMatchObject([
    { needsPerson: true },
  ])
  await shop.answer('mail', 'reply', 'March')
  expect(shop.lastHeard(lead)).toMatch(/from the person[^]*Re: Which month\?[^]*March/)
  expect(await threadPage(shop.team, page)).toMatchObject({
    total: 1,
    items: [{ needsPerson: false, messages: 2 }],
  })
})

test('a topic at its limit takes only a conclusion or an escalation, until the person speaks', async () => {
  const shop = await testShop()
  const pair = [await shop.chat(LEAD), await shop.chat(ANALYST)]
  let sent = await shop.send(pair[0]!, { to: [ANALYST] })
  for (let hop = 2; hop <= MAX_HOPS; hop++)
    sent = await shop.send(pair[(hop + 1) % 2]!, { replyTo: sent.message.id })
  expect(sent.warning).toContain('6 of 6 hops')
  const reply = (draft: object) => shop.send(pair[0]!, { replyTo: sent.message.id, ...draft })
  await expect(reply({})).rejects.toThrow('reached its limit')
  await expect(shop.send(pair[0]!, { to: [METRICS] })).rejects.toThrow('reached its limit')
  await expect(reply({ kind: 'conclusion' })).rejects.toThrow('needs files')
  await expect(reply({ kind: 'escalation', due: '1d' })).rejects.toThrow('with due and request')
  await reply({ kind: 'escalation', due: '1d', request: 'Choose one' })
  await expect(reply({})).rejects.toThrow('closed')
  await shop.answer('mail', 'reply', 'Go on')
  expect((await reply({})).warning).toBe('')
})

test('no order of replies takes a topic past its limits', async () => {
  const step = fc.record({
    parent: fc.nat(),
    kind: fc.constantFrom('ordinary', 'ordinary', 'ordinary', 'conclusion'),
  })
  await fc.assert(
    fc.property(fc.array(step, { minLength: 20, maxLength: 60 }), (steps) => {
      let topic = AFTER_PERSON_MESSAGE
      const sent: { hop: number; kind: string }[] = []
      for (const { parent, kind } of steps) {
        const hop = (sent[parent % sent.length]?.hop ?? 0) + 1
        try {
          topic = afterAgentMessage(topic, kind, hop)
          sent.push({ hop, kind })
        } catch {
          expect(topic.closed === 1 || kind === 'ordinary').toBe(true)
        }
      }
      const ordinary = sent.filter(({ kind }) => kind === 'ordinary')
      expect(ordinary.length).toBeLessThanOrEqual(MAX_MESSAGES)
      expect(ordinary.every(({ hop }) => hop <= MAX_HOPS)).toBe(true)
      expect(sent.slice(0, -1).every(({ kind }) => kind === 'ordinary')).toBe(true)
    }),
    { seed: 6 },
  )
})

test('search ranks English and Chinese, and shows a Home only its own mail', async () => {
  const shop = await testShop()
  const { message } = await shop.send(PERSON, { to: [ANALYST], subject: 'Refunds', body: '所有退款都要审批' })
  const find = async (address: string, text: string) =>
    (await searchMail(shop.team, address, text, 5)).map(({ subject }) => subject)
  expect(await find(ANALYST, '退款')).toEqual(['Refunds'])
  await shop.send(PERSON, { to: [ANALYST], subject: 'Lunch', body: 'It was refunded' })
  expect(await find(ANALYST, 'refund')).toEqual(['Refunds', 'Lunch'])
  expect(await find(LEAD, 'refund')).toEqual([])
  expect(() => readMail(shop.team, LEAD, message.id)).toThrow('has no message')
})

test('a recipient is found by name, and a wrong one lists the right ones', async () => {
  const shop = await testShop()
  const lead = await shop.chat(LEAD)
  for (const name of ['Data analyst', '@data-analyst', ANALYST.toUpperCase()])
    expect((await shop.send(lead, { to: [name] })).message.deliveries[0]!.to.address).toBe(ANALYST)
  await expect(shop.send(lead, { to: ['nobody'] })).rejects.toThrow(ANALYST)
  await expect(shop.send(lead, { to: ['personal:default'] })).rejects.toThrow('There is no Home')
})

test('deadlines are read in the time zone, and an unclear one is refused', async () => {
  const { team } = await testShop()
  expect(
    ['in 2 hours', '2030-03-05', '2030-03-05 09:00', '2030-03-05T09:00:00.000Z'].map((text) =>
      parseDeadline(team, text),
    ),
  ).toEqual([
    '2030-03-04T03:00:30.000Z',
    '2030-03-05T15:59:00.000Z',
    '2030-03-05T01:00:00.000Z',
    '2030-03-05T09:00:00.000Z',
  ])
  for (const text of ['03/05/2030', '2031-02-30', '2020-01-01', 'soon', '2030-03-05 25:00'])
    expect(() => parseDeadline(team, text)).toThrow('YYYY-MM-DD')
})
