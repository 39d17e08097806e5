import { expect, test } from 'vitest'
import { linesIn } from './transcript.ts'

const text = (words: string) => (words ? [{ type: 'text', text: words }] : [])

test.each([
  ['0.1.0', (toolCallId, words) => [{ type: 'tool-result', toolCallId, content: text(words) }]],
  ['0.2', (_callId, words) => text(words)],
])('in the events of DSH %s, what was recalled is left out', (_, contentOf) => {
  const exchange = (name: string, words: string) => [
    { type: 'tool/call', data: { callId: name, name, arguments: '{}' } },
    { type: 'tool/result', data: { message: { source: { callId: name }, content: contentOf(name, words) } } },
  ]
  const events = [...exchange('memory', 'A lesson'), ...exchange('bash', 'passed'), ...exchange('write', '')]
  expect(linesIn(events as never).map((line) => line.text)).toEqual(['bash {}', 'passed', 'write {}'])
})
