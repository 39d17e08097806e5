import type { Topic } from '@workbench/shared/status'
import type { Context } from 'hono'
import { streamSSE } from 'hono/streaming'
import type { Workbench } from '../core/workbench.ts'
import { tokenOf } from './gate.ts'

const BURST_MS = 30

/** Streams the topics that change, until the page leaves, its token is revoked or the plugin stops. */
export function streamEvents(c: Context, { ledger, pairing }: Workbench, closing: AbortSignal): Response {
  const token = tokenOf(c.req.header('authorization'))
  return streamSSE(c, async (stream) => {
    const ended = Promise.withResolvers<void>()
    const end = (): void => ended.resolve()
    const due = new Set<Topic>()
    const send = (): void => {
      for (const topic of due) void stream.writeSSE({ event: 'change', data: topic })
      due.clear()
    }
    const unsubscribe = ledger.subscribe((topic) => {
      if (topic === 'pairing' && !pairing.identify(token)) return end()
      if (due.size === 0) setTimeout(send, BURST_MS)
      due.add(topic)
    })
    stream.onAbort(end)
    closing.addEventListener('abort', end)
    await stream.writeSSE({ event: 'ready', data: '' })
    await ended.promise
    closing.removeEventListener('abort', end)
    unsubscribe()
  })
}
