import { stayLive } from '../lib/live.ts'
import { pairFromLink } from '../lib/pairing.ts'
import { readLocation } from '../lib/route.ts'
import { readToken } from '../lib/token.ts'
import { notifyOfDecisions } from '../shell/notifier.ts'
import type { ClientContext } from './context.ts'
import { followHost } from './follow-host.ts'
import { offerFrames } from './frame-trigger.ts'
import { fillSlots } from './slots.tsx'
import { addStyles } from './styles.ts'

/** A missing service here would replace all of DSH with an error page, so the others are looked for later. */
export const inject = ['slots']

function followBrowser(ctx: ClientContext): void {
  ctx.effect(() => {
    const lifetime = new AbortController()
    const { signal } = lifetime
    const onHashChange = (): void => {
      void pairFromLink()
      readLocation()
    }
    window.addEventListener('hashchange', onHashChange, { signal })
    window.addEventListener('storage', readToken, { signal })
    readToken()
    onHashChange()
    stayLive(signal)
    notifyOfDecisions(signal)
    return () => lifetime.abort()
  })
}

/** A throw would take DSH's whole interface down, so each part fails alone. */
export function apply(ctx: ClientContext): void {
  for (const start of [addStyles, followHost, followBrowser, fillSlots, offerFrames]) {
    try {
      start(ctx)
    } catch (error) {
      console.error('dsh-workbench could not start a part of its interface:', error)
    }
  }
}
