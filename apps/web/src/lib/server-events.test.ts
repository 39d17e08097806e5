import { expect, test } from 'vitest'
import { readEvents, type ServerEvent } from './server-events.ts'

test('events are read wherever the chunks break', async () => {
  const chunks = ['event: ready\ndata: \n\nevent: cha', 'nge\ndata: runs\n', '\nevent: change\ndata: stat']
  const events: ServerEvent[] = []
  const body = ReadableStream.from(chunks).pipeThrough(new TextEncoderStream())
  await readEvents(new Response(body), (event) => events.push(event))
  expect(events).toEqual([
    { event: 'ready', data: '' },
    { event: 'change', data: 'runs' },
  ])
})
