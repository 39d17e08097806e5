export interface RouteCall {
  /** POST when there is a body, else GET. */
  method?: string
  body?: unknown
  token?: string
  headers?: Record<string, string>
}

/** Calls a route of the plugin. `path` is what follows `/workbench`. */
export function fetchRoute(url: string, path: string, call: RouteCall = {}): Promise<Response> {
  const { body, token, method = body === undefined ? 'GET' : 'POST' } = call
  const headers = {
    ...(body !== undefined && { 'content-type': 'application/json' }),
    ...(token && { authorization: `Bearer ${token}` }),
    ...call.headers,
  }
  return fetch(`${url}/workbench${path}`, { method, headers, body: JSON.stringify(body) })
}

/** The JSON of a successful response. Any other is thrown, with its status and body. */
export async function successOf<T>(response: Response): Promise<T> {
  const text = await response.text()
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}: ${text}`)
  return text ? JSON.parse(text) : (undefined as T)
}

export function codeOf(pairingLink: string): string {
  return new URL(pairingLink).hash.replace('#workbench-pair=', '')
}
