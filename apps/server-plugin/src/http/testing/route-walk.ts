import { request } from 'node:http'

export interface Route {
  /** As the router has it, such as `GET /decisions/:id`. */
  name: string
  method: string
  path: string
}

export type Headers = Record<string, string>

export const bearer = (token: string): Headers => ({ authorization: `Bearer ${token}` })

/** Each route of a router once, with `1` for its parameters. */
export function routesOf({ routes }: { routes: { method: string; path: string }[] }): Route[] {
  const named = routes
    .filter(({ method }) => method !== 'ALL')
    .map(({ method, path }) => ({ name: `${method} ${path}`, method, path: path.replace(/:[^/]+|\*/g, '1') }))
  return [...new Map(named.map((route) => [route.name, route])).values()]
}

/** Origins of other pages: another site, another port of this machine, and a sandboxed frame. */
export const FOREIGN_ORIGINS = ['https://other.example', 'http://127.0.0.1:1', 'null']
/** Host headers that a page on a rebound name would send. */
export const FOREIGN_HOSTS = ['other.example', '127.0.0.1.other.example', 'localhost.other.example:80']

/** The two ways to send a body. A tunnel may turn the first into the second. */
export function framingsOf(body: Buffer): Headers[] {
  return [{ 'content-length': String(body.length) }, { 'transfer-encoding': 'chunked' }]
}

/** Calls a route over a real connection, since `fetch` will not send a Host of our choice. */
export function statusAt(
  port: number,
  { method, path }: Route,
  headers: Headers,
  body?: Buffer,
): Promise<number> {
  return new Promise((resolve, reject) => {
    const options = { host: '127.0.0.1', port, method, path, agent: false }
    request({ ...options, headers: { connection: 'keep-alive', ...headers } }, (response) => {
      resolve(response.statusCode!)
      response.destroy()
    })
      .on('error', reject)
      .end(body)
  })
}

/** The names of the routes that answer otherwise, each with its status. */
export async function notAnswering(
  status: number,
  routes: Route[],
  call: (route: Route) => Promise<number>,
): Promise<string[]> {
  const others: string[] = []
  for (const route of routes) {
    const given = await call(route)
    if (given !== status) others.push(`${route.name}: ${given}`)
  }
  return others
}
