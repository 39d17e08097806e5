import type { IncomingMessage } from 'node:http'
import { isIPv6 } from 'node:net'
import type { Context } from '@deepseek-ai/cordis'

/** DSH's login. 0.1.0 has none of these, and the releases after 0.2.2 have only `admit`. */
interface Connection {
  admit?(request: IncomingMessage): { peer?: { principal?: { kind: string } } } | undefined
  requestRejection?(request: IncomingMessage): number | undefined
  authenticatedUrl?(address: string): string
}

interface EntryUrl {
  url: string
  open?: boolean
}

/** Whether DSH takes the request for its owner's. Any answer but a plain yes is a no. */
export function isLoggedIn(ctx: Context, request: IncomingMessage): boolean {
  // Every release's web profile has this service, so without it the login is down, not absent.
  const connection = ctx.get('connection') as Connection | undefined
  if (!connection) return false
  try {
    if (!connection.admit) return connection.requestRejection?.(request) === undefined
    const peer = connection.admit(request)?.peer
    // Other plugins can add guests. Before there were principals, every peer was the owner.
    return Boolean(peer) && (peer?.principal?.kind ?? 'owner') === 'owner'
  } catch {
    return false
  }
}

function plainAddress({ webServer }: Context): string {
  const { host, port, protocol = 'http:' } = webServer as { host: string; port: number; protocol?: string }
  const name = host === '0.0.0.0' ? '127.0.0.1' : host
  return `${protocol}//${isIPv6(name) ? `[${name}]` : name}:${port}/`
}

/** The address of DSH Web that also logs a browser in, where there is a login. */
export function loginAddress(ctx: Context): string {
  const address = plainAddress(ctx)
  const connection = ctx.get('connection') as Connection | undefined
  if (connection?.authenticatedUrl) return connection.authenticatedUrl(address)
  const entries: EntryUrl[] = []
  const events = ctx as unknown as { emit(...args: unknown[]): void }
  events.emit(ctx.webServer, 'webserver/entry-url', address, entries)
  return entries.find(({ url, open }) => open && url.startsWith(`${address}?`))?.url ?? address
}
