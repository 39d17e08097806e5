import type { Api } from '@workbench/server/api'
import { type ErrorBody, type ErrorCode, WorkbenchError } from '@workbench/shared/errors'
import type { PageQuery } from '@workbench/shared/page'
import { hc } from 'hono/client'
import { defineMessages } from './i18n.ts'
import { forgetToken, useToken } from './token.ts'

const t = defineMessages({
  unreachable: ['DSH does not answer. Check that it is still running.', 'DSH 没有响应，请确认它仍在运行。'],
  unexpected: ['DSH answered with status {status}.', 'DSH 返回了状态码 {status}。'],
})

export const ROOT = '/workbench'

async function failureOf(response: Response): Promise<WorkbenchError> {
  const body = (await response.json().catch(() => null)) as Partial<ErrorBody> | null
  return body?.error?.code
    ? new WorkbenchError(body.error.code, body.error.message)
    : new WorkbenchError('internal', t('unexpected', { status: response.status }))
}

/** `fetch` with the pairing token. Anything but success is thrown as a `WorkbenchError`. */
export async function request(url: RequestInfo | URL, init: RequestInit = {}): Promise<Response> {
  const { token } = useToken.getState()
  const headers = new Headers(init.headers)
  if (token) headers.set('Authorization', `Bearer ${token}`)
  const response = await fetch(url, { ...init, headers }).catch(() => {
    throw new WorkbenchError('unavailable', t('unreachable'))
  })
  if (response.ok) return response
  const failure = await failureOf(response)
  if (token && failure.code === 'unpaired' && String(url).includes(`${ROOT}/api/`)) forgetToken(token)
  throw failure
}

export function hasCode(error: unknown, code: ErrorCode): boolean {
  return error instanceof WorkbenchError && error.code === code
}

/** The server's routes, typed by the server. */
export const api = hc<Api>(`${ROOT}/api`, { fetch: request })

export async function json<Body>(response: Promise<{ json: () => Promise<Body> }>): Promise<Body> {
  return (await response).json()
}

export function pageQuery({ offset, limit }: PageQuery): Record<keyof PageQuery, string> {
  return { offset: String(offset), limit: String(limit) }
}
