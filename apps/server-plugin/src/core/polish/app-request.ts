import { get as getPlain, type IncomingMessage } from 'node:http'
import { get as getSecure } from 'node:https'
import { isLoopback } from './local-address.ts'

/** A GET to the person's app. `fetch` would refuse a dev server's self-signed certificate, and ports such as 6000. */
export function getFromApp(url: URL, signal: AbortSignal, accept = '*/*'): Promise<IncomingMessage> {
  const get = url.protocol === 'https:' ? getSecure : getPlain
  const options = { signal, agent: false, headers: { accept }, rejectUnauthorized: !isLoopback(url.hostname) }
  return new Promise((resolve, reject) => void get(url, options, resolve).on('error', reject))
}
