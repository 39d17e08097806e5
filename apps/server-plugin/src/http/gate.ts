import { WorkbenchError } from '@workbench/shared/errors'
import type { MiddlewareHandler } from 'hono'
import { bodyLimit } from 'hono/body-limit'
import type { Pairing } from '../core/pairing/pairing.ts'
import type { Env } from './env.ts'

const LOOPBACK = ['localhost', '127.0.0.1', '[::1]']
const MAX_BODY_BYTES = 1024 * 1024

/** Refuses a foreign Host, which DNS rebinding would bring, and a request from any other origin's page. */
export function sameOrigin(trustedHosts: readonly string[]): MiddlewareHandler {
  const trusted = new Set([...LOOPBACK, ...trustedHosts.map((host) => host.toLowerCase())])
  return (c, next) => {
    const host = (c.req.header('host') ?? '').toLowerCase()
    if (!trusted.has(host) && !trusted.has(host.replace(/:\d+$/, ''))) {
      throw new WorkbenchError(
        'forbidden',
        `The host "${host}" is not trusted. Add it to trustedHosts in the plugin's configuration.`,
      )
    }
    const origin = c.req.header('origin')
    if (origin !== undefined && URL.parse(origin)?.host !== host)
      throw new WorkbenchError('forbidden', 'A page of another origin cannot call the workbench.')
    return next()
  }
}

/** Throws `refusal()` at a body of more than `maxSize` bytes. */
export function bodyWithin(maxSize: number, refusal: () => Error): MiddlewareHandler {
  const limit = bodyLimit({
    maxSize,
    onError() {
      throw refusal()
    },
  })
  return (c, next) => {
    // hono copies a request that states no length, such as a DELETE, and can copy only a native one.
    const { url, method, headers, body, signal } = c.req.raw
    if (body && !headers.has('content-length'))
      c.req.raw = new Request(url, { method, headers, body, signal, duplex: 'half' } as RequestInit)
    return limit(c, next)
  }
}

export const limitBody = bodyWithin(
  MAX_BODY_BYTES,
  () => new WorkbenchError('too-large', 'The request is over the limit of 1 MB.'),
)

export function tokenOf(authorization: string | undefined): string {
  return /^Bearer (\S+)$/i.exec(authorization ?? '')?.[1] ?? ''
}

/** The token comes in a header. A cookie would also go to every other port on localhost. */
export function paired(pairing: Pairing): MiddlewareHandler<Env> {
  return (c, next) => {
    const person = pairing.identify(tokenOf(c.req.header('authorization')))
    if (!person)
      throw new WorkbenchError(
        'unpaired',
        "Only a paired browser or script can do this. Open the pairing link on DSH's terminal.",
      )
    c.set('person', person)
    c.header('cache-control', 'no-store')
    return next()
  }
}
