import type { Context } from 'hono'
import { streamSSE } from 'hono/streaming'
import type { Polish, Runtime } from '../core/polish/context.ts'
import { feedFor } from '../core/polish/live/feed.ts'
import type { LivePage } from '../core/polish/live/pages.ts'

/** Some tunnels hold a response back until it is complete. */
const TUNNEL_CLOSE_MS = 300
/** A tunnel drops a response that is silent for long. */
const TUNNEL_QUIET_MS = 25_000
/** A page that is away this long after we closed its stream has gone. */
const RECONNECT_GRACE_MS = 2500

/** Streams the board to a page. Through a tunnel it ends after each piece of news, and the page comes back. */
export function streamBoard(
  c: Context,
  polish: Polish,
  runtime: Runtime,
  page: LivePage,
  tunnelled: boolean,
): Response {
  const { ledger } = polish
  const count = (change: number): void => {
    runtime.pages += change
    if (!runtime.stopping.signal.aborted) ledger.announce('polish')
  }
  return streamSSE(c, async (stream) => {
    const ended = Promise.withResolvers<void>()
    const end = (): void => ended.resolve()
    const feed = feedFor(polish, page)
    const quiet = tunnelled ? setTimeout(end, TUNNEL_QUIET_MS) : undefined
    const send = (): void => {
      const events = feed()
      for (const { event, data } of events) void stream.writeSSE({ event, data: JSON.stringify(data) })
      if (tunnelled && events.some(({ event }) => event !== 'ack')) setTimeout(end, TUNNEL_CLOSE_MS)
    }
    let closedByUs = tunnelled
    const close = (): void => {
      closedByUs = true
      end()
    }
    runtime.streams.add(close)
    runtime.streamsOpened++
    count(1)
    const unsubscribe = ledger.subscribe((topic) => (topic === 'polish' || topic === 'status') && send())
    stream.onAbort(end)
    runtime.stopping.signal.addEventListener('abort', end)
    try {
      send()
      await ended.promise
    } finally {
      clearTimeout(quiet)
      runtime.stopping.signal.removeEventListener('abort', end)
      unsubscribe()
      runtime.streams.delete(close)
      setTimeout(count, closedByUs ? RECONNECT_GRACE_MS : 0, -1).unref()
    }
  })
}
