import type { Topic } from '@workbench/shared/status'
import { create } from 'zustand'
import { api } from './http.ts'
import { queryClient, refresh } from './query-client.ts'
import { readEvents } from './server-events.ts'
import { useToken } from './token.ts'

const FIRST_RETRY_MS = 250
const LONGEST_RETRY_MS = 8000

/** `lost` is true while the views may be behind the server. */
export const useConnection = create(() => ({ lost: false }))

/** Hears the server's events until `signal` aborts, and connects again when the stream breaks. */
export async function keepListening(
  signal: AbortSignal,
  onEvent: Parameters<typeof readEvents>[1],
  onLost?: () => void,
): Promise<void> {
  let failures = 0
  while (!signal.aborted) {
    try {
      await readEvents(await api.events.$get(undefined, { init: { signal } }), (message) => {
        if (message.event === 'ready') failures = 0
        onEvent(message)
      })
    } catch {
      if (!signal.aborted) onLost?.()
    }
    const delay = Math.min(FIRST_RETRY_MS * 2 ** failures++, LONGEST_RETRY_MS)
    await new Promise((resolve) => setTimeout(resolve, delay))
  }
}

function listen(signal: AbortSignal): Promise<void> {
  return keepListening(
    signal,
    ({ event, data }) => {
      if (event === 'change') void refresh(data as Topic)
      if (event === 'change' && data !== 'polish-log') void refresh('overview')
      if (event !== 'ready') return
      useConnection.setState({ lost: false })
      void refresh()
    },
    () => useConnection.setState({ lost: true }),
  )
}

/** Keeps every query current until `lifetime` ends. */
export function stayLive(lifetime: AbortSignal): void {
  let stream: AbortController | undefined

  // A browser allows six connections to an origin, so a hidden tab gives its own up.
  const reconnect = (): void => {
    stream?.abort()
    if (lifetime.aborted || document.hidden || !useToken.getState().token) return
    stream = new AbortController()
    void listen(stream.signal)
  }

  const unsubscribe = useToken.subscribe(({ token }, before) => {
    if (token === before.token) return
    if (!token) queryClient.clear()
    useConnection.setState({ lost: false })
    reconnect()
  })
  lifetime.addEventListener('abort', () => {
    unsubscribe()
    reconnect()
  })
  document.addEventListener('visibilitychange', reconnect, { signal: lifetime })
  // Files changed in an editor raise no event.
  window.addEventListener('focus', () => void refresh(), { signal: lifetime })
  reconnect()
}
