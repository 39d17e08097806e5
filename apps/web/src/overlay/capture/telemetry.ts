import type { Payload } from '@workbench/shared/polish-live'
import { send } from '../channel/outbox.ts'
import { currentRoute, now, state, update } from '../store.ts'

const MAX_PROBLEMS = 8
const MAX_MESSAGE_CHARS = 500

type Problem = { type: string; t: number } & Record<string, unknown>

let problems: Problem[] = []

/** The last console errors and failed requests on this route. They stay in the page until a unit takes them. */
export function recentProblems(): Problem[] {
  return problems
}

function note<Type extends 'console_error' | 'network_request'>(type: Type, payload: Payload<Type>): void {
  const event = { ...payload, type, t: now() }
  const repeated = problems.some((each) => JSON.stringify({ ...each, t: event.t }) === JSON.stringify(event))
  if (repeated) return
  problems = [...problems.slice(1 - MAX_PROBLEMS), event]
  if (state.choices?.profile === 'full') send(type, event)
}

function noteError(...values: unknown[]): void {
  // An object may hold the person's data, and may not even print.
  const words = values.map((value) =>
    value instanceof Error || Object(value) !== value ? String(value) : '[object]',
  )
  note('console_error', { message: words.join(' ').slice(0, MAX_MESSAGE_CHARS) })
}

/** The query and the credentials are left out, as they often hold tokens or what was typed. */
function noteRequest(method: string, address: unknown, status: number): void {
  const url = URL.parse(String(address), location.href)
  if (!url || (status > 0 && status < 400)) return
  const shown = (url.origin === location.origin ? '' : url.origin) + url.pathname
  note('network_request', { method: method.toUpperCase(), url: shown.slice(0, MAX_MESSAGE_CHARS), status })
}

export function watchProblems(): void {
  console.error = new Proxy(console.error, {
    apply(target, self, values) {
      noteError(...values)
      return Reflect.apply(target, self, values)
    },
  })
  addEventListener('unhandledrejection', ({ reason }) => noteError(reason))
  addEventListener(
    'error',
    ({ target, message }) => {
      const { src, href } = target as Partial<HTMLImageElement & HTMLLinkElement>
      if (target === window) noteError(message)
      else if (src || href) noteRequest('GET', src || href, 0)
    },
    true,
  )
  window.fetch = new Proxy(fetch, {
    async apply(target, self, values: Parameters<typeof fetch>) {
      const [input, init] = values
      const [method, url] = input instanceof Request ? [input.method, input.url] : ['GET', input]
      try {
        const response: Response = await Reflect.apply(target, self, values)
        if (response.status > 0) noteRequest(init?.method ?? method, url, response.status)
        return response
      } catch (error) {
        if (error instanceof TypeError) noteRequest(init?.method ?? method, url, 0)
        throw error
      }
    },
  })
  XMLHttpRequest.prototype.open = new Proxy(XMLHttpRequest.prototype.open, {
    apply(target, self: XMLHttpRequest, values) {
      for (const type of ['load', 'error'])
        self.addEventListener(type, () => noteRequest(values[0], values[1], self.status))
      return Reflect.apply(target, self, values)
    },
  })
}

/** Calls `onChange` when the route is no longer the one that this tab was last on. */
export function watchRoute(onChange: () => void): void {
  const check = (): void => {
    const [from, to] = [state.route, currentRoute()]
    if (from === to) return
    problems = []
    update({ route: to, marks: [] })
    if (state.choices?.profile === 'full') send('navigation', { type: 'navigation', t: now(), from, to })
    onChange()
  }
  for (const name of ['pushState', 'replaceState'] as const) {
    history[name] = new Proxy(history[name], {
      apply(target, self, values) {
        Reflect.apply(target, self, values)
        queueMicrotask(check)
      },
    })
  }
  addEventListener('popstate', check)
  check()
}
