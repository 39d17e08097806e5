import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { updateSession } from '../records.ts'
import { envelope, ID, testSession } from '../testing/session.ts'
import { admitPage, mintPageToken } from './pages.ts'
import { eventLog } from './replay.ts'

const unit = (seq: number, extra = {}) =>
  envelope(seq, 'unit', { id: `u${seq}`, statement: `No. ${seq}`, anchors: [], ...extra })
const frame = (seq: number, kind: string, bytes = 3) =>
  envelope(seq, 'frame', {
    id: kind,
    t: 0,
    route: '/',
    kind,
    jpeg_base64: Buffer.alloc(bytes).toString('base64'),
  })

test('envelopes apply once and in order, however they are repeated and shuffled', async () => {
  const t = testSession()
  const deliveries = fc.shuffledSubarray([1, 2, 3, 4, 1, 2, 3, 4], { minLength: 8 })
  const property = fc.property(deliveries, async (order) => {
    const base = t.units().length
    const seen = new Set<number>()
    for (const step of order) {
      seen.add(step)
      const unbroken = [1, 2, 3, 4, 5].findIndex((each) => !seen.has(each))
      expect(await t.post(unit(base + step))).toBe(base + unbroken)
    }
    expect(
      t
        .units()
        .slice(base)
        .map(({ id }) => id),
    ).toEqual([1, 2, 3, 4].map((step) => `u${base + step}`))
  })
  await fc.assert(property, { seed: 5, numRuns: 15 })
})

test.each([
  [7, 400, 'not_object'],
  [{ ...unit(2), schema_version: 'live/2' }, 409, 'schema_version'],
  [{ ...unit(2), session_id: undefined }, 400, 'missing_session_id'],
  [{ ...unit(2), session_id: 'other' }, 400, 'session_mismatch'],
  [{ ...unit(2), seq: undefined }, 400, 'missing_seq'],
  [{ ...unit(2), seq: 1.5 }, 400, 'invalid_seq'],
  [unit(20_000), 400, 'invalid_seq'],
  [{ ...unit(2), t: 'now' }, 400, 'invalid_t'],
  [{ ...unit(2), type: 'toString' }, 400, 'unknown_type'],
  [unit(2, { statement: ' ' }), 400, 'invalid_payload'],
  [frame(2, 'gesture', 70_000), 413, 'too_large'],
])('one bad envelope refuses the whole body (%#)', async (bad, status, reason) => {
  const t = testSession()
  await expect(t.post([unit(1), bad])).rejects.toMatchObject({ status, body: { reason } })
  expect(t.units()).toEqual([])
})

test('a full session refuses pictures and still takes words', async () => {
  const t = testSession()
  expect(await t.post(frame(1, 'gesture', 1_000_000))).toBe(1)
  updateSession(t.ledger, ID, { bytes: 500 * 1024 * 1024 })
  await expect(t.post(frame(2, 'composite'))).rejects.toMatchObject({ status: 507 })
  expect(await t.post(unit(2))).toBe(2)
})

test('the first stream owns a token, and an ended session takes no more', async () => {
  const t = testSession()
  const token = mintPageToken(t.ledger, ID)
  admitPage(t.ledger, ID, token, 'first')
  expect(() => admitPage(t.ledger, ID, token, 'second')).toThrow('session_taken')
  await t.done()
  await expect(t.post(unit(1))).rejects.toMatchObject({ status: 410 })
})

test('a replay keeps the evidence of its profile, and names no other', async () => {
  const t = testSession()
  await t.post([
    frame(2, 'composite'),
    frame(1, 'gesture'),
    unit(3, { evidence: { frame_ids: ['gesture', 'composite'] } }),
  ])
  expect([...eventLog(t.ledger, ID, 'strokes_composite')]).toMatchObject([
    { seq: 1, payload: { id: 'composite', jpeg_base64: 'AAAA' } },
    { seq: 2, payload: { evidence: { frame_ids: ['composite'] } } },
  ])
  expect([...eventLog(t.ledger, ID, 'everything')].map(({ payload }) => payload.id)).toEqual([
    'gesture',
    'composite',
    'u3',
  ])
})
