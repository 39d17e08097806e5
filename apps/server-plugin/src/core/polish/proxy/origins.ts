import type { IncomingHttpHeaders } from 'node:http'
import { isLoopback } from '../local-address.ts'

/** Whether a URL is on the dev server, under any of this machine's names. */
function isOnTarget(url: URL, target: URL): boolean {
  return (
    url.host === target.host ||
    (url.port === target.port && isLoopback(url.hostname) && isLoopback(target.hostname))
  )
}

/**
 * A plain local server is told the proxy's address, so that the links it builds stay on the proxy. Any other is
 * told its own, since it may go by the name or refuse a strange one; Origin and Referer then follow, or its
 * check against forged requests would fail. A foreign Origin is never touched.
 */
export function addressRequest(headers: IncomingHttpHeaders, origin: string, target: URL): void {
  const isPlainLocal = (url: URL): boolean =>
    url.protocol === 'http:' && isLoopback(url.hostname) && !url.hostname.endsWith('.localhost')
  if (isPlainLocal(target) && isLoopback(new URL(origin).hostname)) return
  headers.host = target.host
  for (const name of ['forwarded', 'x-forwarded-host', 'x-forwarded-proto', 'x-forwarded-port'])
    delete headers[name]
  if (headers.origin === origin) headers.origin = target.origin
  if (headers.referer?.startsWith(`${origin}/`))
    headers.referer = target.origin + headers.referer.slice(origin.length)
}

/** Keeps redirects and cookies on the origin that the browser sees. */
export function addressResponse(headers: IncomingHttpHeaders, origin: string, target: URL): void {
  for (const name of ['location', 'x-action-redirect', 'x-inertia-location', 'hx-redirect']) {
    const [, authority, rest] = /^((?:https?:)?\/\/[^/?#]*)(.*)/is.exec(String(headers[name] ?? '')) ?? []
    const url = authority && URL.parse(authority, target)
    if (url && isOnTarget(url, target)) headers[name] = origin + rest
  }
  if (headers['set-cookie'])
    headers['set-cookie'] = headers['set-cookie'].map((cookie) => cookie.replace(/;\s*domain=[^;]*/gi, ''))
  // They would bind every port of the proxy's host name to the app's TLS.
  delete headers['strict-transport-security']
  delete headers['alt-svc']
}

/** What a policy's source that names the dev server, such as its hot-reload socket, is behind the proxy. */
export function sourceAliases(source: string, origin: string, target: URL): string[] {
  const [, scheme = 'http', host, path = ''] = /^(?:(https?|wss?):\/\/)?([^/']+)(\/.*)?$/.exec(source) ?? []
  const url = host && URL.parse(`${target.protocol}//${host.replace(/:\*$/, `:${target.port}`)}`)
  if (!url || !isOnTarget(url, target)) return []
  return [(scheme.startsWith('ws') ? origin.replace(/^http/, 'ws') : origin) + path]
}
