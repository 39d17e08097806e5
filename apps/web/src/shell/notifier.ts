import type { DecisionSummary } from '@workbench/shared/decisions'
import { captionOf } from '../lib/decision-kinds.ts'
import { api, json } from '../lib/http.ts'
import { keepListening } from '../lib/live.ts'
import { readNotifications, useNotifications } from '../lib/notifications.ts'
import { decisionPath, navigate, useRoute } from '../lib/route.ts'
import { useToken } from '../lib/token.ts'
import { DECISION_KINDS } from './decision-kinds.ts'

function notify(decision: DecisionSummary): void {
  const kind = DECISION_KINDS[decision.kind]
  const { title, origin } = captionOf(kind, decision)
  const notification = new Notification(title, { body: `${kind.label()} · ${origin}`, tag: decision.id })
  notification.onclick = () => {
    window.focus()
    navigate(decisionPath(decision.id))
    notification.close()
  }
}

function watchDecisions(signal: AbortSignal): Promise<void> {
  let after: string | undefined
  let checks = Promise.resolve()
  const check = async (): Promise<void> => {
    const { cursor, items } = await json(api['new-decisions'].$get({ query: after ? { after } : {} }))
    after = String(cursor)
    const isLooking = document.hasFocus() && useRoute.getState().path !== null
    if (!isLooking && !signal.aborted) items.forEach(notify)
  }
  return keepListening(signal, ({ event, data }) => {
    // A check that fails leaves the cursor, so the next one makes up for it.
    if (event === 'ready' || data === 'decisions') checks = checks.then(check).catch(() => {})
  })
}

/** A hidden tab gives up its event stream, so this has its own, which only one tab of the browser holds. */
export function notifyOfDecisions(lifetime: AbortSignal): void {
  let watch: AbortController | undefined
  const follow = (): void => {
    const wanted =
      !lifetime.aborted && useNotifications.getState().state === 'on' && useToken.getState().token
    if (!wanted) {
      watch?.abort()
      watch = undefined
    } else if (!watch) {
      const { signal } = (watch = new AbortController())
      // It rejects when the wait for the lock is given up.
      navigator.locks
        .request('dsh-workbench.notifier', { signal }, () => watchDecisions(signal))
        .catch(() => {})
    }
  }
  const stops = [useNotifications.subscribe(follow), useToken.subscribe(follow), follow]
  lifetime.addEventListener('abort', () => stops.forEach((stop) => stop()))
  for (const event of ['storage', 'focus'])
    window.addEventListener(event, readNotifications, { signal: lifetime })
  readNotifications()
}
