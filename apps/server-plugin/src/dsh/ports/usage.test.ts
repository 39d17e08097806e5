import { expect, test } from 'vitest'
import { usageIn } from './usage.ts'

const used = (inputTokens: number, outputTokens: number, more = {}) => ({
  inputTokens,
  outputTokens,
  ...more,
})
const chunk = (step: number, usage: object) => ({
  type: 'assistant/chunk',
  data: { turn: 1, step, chunk: { type: 'usage', usage } },
})
const message = (step: number, usage?: object) => ({
  type: 'assistant/message',
  data: { turn: 1, step, usage },
})

test('counts each request once, with failed ones and compaction', () => {
  const events = [
    chunk(1, used(100, 1)),
    message(1, used(100, 10, { cacheReadTokens: 50, cacheWriteTokens: 5 })),
    { type: 'compaction/summary', seq: 7, data: { usage: used(1000, 200) } },
    chunk(2, used(30, 3)),
    message(3),
  ]
  expect(usageIn(events as never)).toEqual({ input: 1135, cached: 50, output: 213, total: 1398 })
})

test('counts each failed attempt of DSH 0.2 beside the one that succeeded', () => {
  const attempt = (seq: number, ...stream: object[]) => ({
    type: 'assistant/attempt',
    seq,
    data: { turn: 1, step: 1, stream },
  })
  const report = (usage: object) => ({ type: 'chunk', chunk: { type: 'usage', usage } })
  const events = [
    attempt(1, report(used(10, 1)), { type: 'text-chunks', texts: ['a'] }, report(used(10, 2))),
    attempt(2),
    attempt(3, report(used(20, 3))),
    message(1, used(100, 10)),
  ]
  expect(usageIn(events as never)).toEqual({ input: 130, cached: 0, output: 15, total: 145 })
})
