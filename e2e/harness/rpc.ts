import { randomUUID } from 'node:crypto'

export type Rpc = <T = unknown>(method: string, payload?: object) => Promise<T>

interface RpcResponse<T> {
  result: { ok: true; value: T } | { ok: false; error: { message: string } }
}

/** DSH's own API, as its web client calls it. */
export function rpcClient(url: string): Rpc {
  return async <T>(method: string, payload = {}) => {
    const response = await fetch(`${url}/api/${method}`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ type: 'client-request', rpcId: randomUUID(), method, payload }),
    })
    if (!response.ok) throw new Error(`${method} answered ${response.status}: ${await response.text()}`)
    const { result } = (await response.json()) as RpcResponse<T>
    if (!result.ok) throw new Error(`${method} failed: ${result.error.message}`)
    return result.value
  }
}
