import { LIVE } from '@workbench/shared/polish'
import { t } from '../messages.ts'
import { forget, state, update } from '../store.ts'

/** The endpoint is where this script came from. One named in a link could be anybody's. */
export const ENDPOINT = (document.currentScript as HTMLScriptElement).src.replace(/\/[^/]*$/, '')

/** Taken before the page's own requests are watched, and before a mock can replace it. */
const ownFetch = fetch.bind(window)

export class Refusal extends Error {
  status = 0
  reason = ''
  seq: number | undefined
}

/** Calls the endpoint: a POST if there is a body. Anything but success is thrown, as a `Refusal` if it answered. */
export async function request(path: string, body?: object): Promise<Response> {
  const isFile = body instanceof Blob
  const response = await ownFetch(ENDPOINT + path, {
    method: body ? 'POST' : 'GET',
    headers: {
      authorization: `Bearer ${state.token}`,
      [LIVE.sessionHeader]: state.streamId,
      ...(body && !isFile && { 'content-type': 'application/json' }),
    },
    body: isFile ? body : JSON.stringify(body),
    cache: 'no-store',
  })
  if (response.ok) return response
  const { status } = response
  const { reason = '', message, seq } = await response.json().catch(() => ({}))
  if (status === 401 || reason === 'session_taken') {
    forget()
    update({ fatal: t('linkSpent') })
  }
  throw Object.assign(new Refusal(message ?? (reason || `HTTP ${status}`)), { status, reason, seq })
}

export function retryDelay(failures: number): number {
  return Math.min(250 * 2 ** failures, 4000)
}
