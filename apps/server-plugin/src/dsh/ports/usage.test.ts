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
