import { expect, test, vi } from 'vitest'
import { PERSON, testWorkbench } from '../testing/setup.ts'

function setup(home?: string) {
  const workbench = testWorkbench(home)
  const { decisions } = workbench
  const state = { reason: 'first', apply: vi.fn(async () => 'Go on.') }
  decisions.handle('tdd-mode', {
    subject: async () => ({ subject: { reason: state.reason } }),
    apply: state.apply,
  })
  const ask = () =>
    decisions.ask({
      kind: 'tdd-mode',
      scope: 's',
      title: 'Waive',
      origin: 'o',
      sessionId: 'session',
      payload: { workspace: '/w', runId: 'r' },
    }).id
  const answer = async (id: string, option = 'strict') => ({
    option,
    seen: (await decisions.detail(id)).hash,
    note: '',
    comments: [],
  })
  workbench.leadership.volunteer()
  return { ...workbench, state, ask, answer }
}

test('asking twice queues once, and answering twice has one effect', async () => {
  const { decisions, ask, answer, state, start, woken } = setup()
  await start()
  const id = ask()
  expect([ask(), decisions.openCount()]).toEqual([id, 1])
  const input = await answer(id)
  await Promise.allSettled([decisions.decide(PERSON, id, input), decisions.decide(PERSON, id, input)])
  await decisions.decide(PERSON, id, input)
  await expect(decisions.decide(PERSON, id, { ...input, option: 'pragmatic' })).rejects.toThrow(
    'no longer open',
  )
  expect(state.apply).toHaveBeenCalledOnce()
  await vi.waitFor(() =>
    expect(woken).toMatchObject([{ sessionId: 'session', text: expect.stringContaining('strict.\nGo on.') }]),
  )
})

test('only a person decides, with a listed answer, on what they saw; and that is kept', async () => {
  const { decisions, ask, answer, state } = setup()
  const id = ask()
  const input = await answer(id)
  for (const actor of [{ kind: 'agent', sessionId: 'session', workspace: '/' }, { kind: 'local' }] as const) {
    await expect(decisions.decide(actor, id, input)).rejects.toThrow('Only the person')
  }
  await expect(decisions.decide(PERSON, id, { ...input, option: 'yes' })).rejects.toThrow('pragmatic, strict')
  state.reason = 'second'
  await expect(decisions.decide(PERSON, id, input)).rejects.toThrow('has changed')
  await decisions.decide({ kind: 'script', id: 'x', name: 'ci' }, id, await answer(id))
  state.reason = 'third'
  expect(await decisions.detail(id)).toMatchObject({
    subject: { reason: 'second' },
    answer: { by: 'script (ci)' },
  })
})

test('an answer that cannot be carried out leaves the decision open', async () => {
  const { decisions, ask, answer, state } = setup()
  const id = ask()
  state.apply.mockRejectedValueOnce(new Error('disk full'))
  await expect(decisions.decide(PERSON, id, await answer(id))).rejects.toThrow('disk full')
  expect(await decisions.detail(id)).toMatchObject({ status: 'open', answer: null })
})

test('an answer that a crash cut short is carried out at the next start', async () => {
  const before = setup()
  const id = before.ask()
  before.state.apply.mockReturnValue(new Promise(() => {}))
  void before.decisions.decide(PERSON, id, await before.answer(id))
  await vi.waitFor(() => expect(before.state.apply).toHaveBeenCalled())
  await before.close()

  const after = setup(before.home)
  await after.start()
  await vi.waitFor(() => expect(after.woken).toHaveLength(1))
})

test('a wake-up that DSH took, and died before logging, is given again', async () => {
  const before = setup()
  const wake = vi.spyOn(before.host.agents, 'wake').mockResolvedValue({ logged: new Promise(() => {}) })
  await before.start()
  before.wakeups.send('session', 'Go on.')
  await vi.waitFor(() => expect([wake.mock.calls.length, before.wakeups.owes('session')]).toEqual([1, false]))
  await before.close()

  const after = setup(before.home)
  await after.start()
  await vi.waitFor(() => expect(after.woken).toEqual([{ sessionId: 'session', ...wake.mock.calls[0]![1] }]))
  await vi.waitFor(() => expect(after.ledger.all('SELECT * FROM wakeups')).toEqual([]))
})

test('the list is narrowed by kind, by session and by each word of a title or origin', () => {
  const { decisions } = setup()
  const questions = [
    { kind: 'proposal', title: 'Round 100% of totals', origin: 'Billing', sessionId: null },
    { kind: 'proposal', title: '发票总额的舍入', origin: 'Billing', sessionId: null },
    { kind: 'mail', title: 'Totals are in', origin: 'Growth', sessionId: 'lead' },
  ] as const
  const payloads = { proposal: { home: 'line:shop', lesson: {}, from: {} }, mail: 'm-1' }
  const ids = questions.map(
    (question) => decisions.ask({ ...question, scope: question.title, payload: payloads[question.kind] }).id,
  )
  const found = (filter: object) => {
    const { items, total } = decisions.list({ status: 'open', offset: 0, limit: 10, ...filter })
    expect(total).toBe(items.length)
    return items.map(({ id }) => ids.indexOf(id))
  }
  expect(found({ kind: 'proposal' })).toEqual([0, 1])
  expect(found({ session: 'lead' })).toEqual([2])
  expect(found({ q: 'TOTALS' })).toEqual([0, 2])
  expect(found({ q: 'billing 总额' })).toEqual([1])
  expect(found({ q: '%' })).toEqual([0])
  expect(found({ q: 'totals', kind: 'mail', status: 'past' })).toEqual([])
})
