import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { getRequestListener } from '@hono/node-server'
import { expect, onTestFinished, test } from 'vitest'
import { mintPageToken } from '../core/polish/live/pages.ts'
import { ID, testSession } from '../core/polish/testing/session.ts'
import { PERSON } from '../core/testing/setup.ts'
import { createApp } from './app.ts'
import {
  bearer,
  FOREIGN_HOSTS,
  FOREIGN_ORIGINS,
  framingsOf,
  type Headers,
  notAnswering,
  type Route,
  routesOf,
  statusAt,
} from './testing/route-walk.ts'

const OPEN = ['GET /workbench/assets/*', 'POST /workbench/pair', 'POST /workbench/pair/request']

async function setup() {
  const { workbench } = testSession()
  const { pairing } = workbench
  const closing = new AbortController().signal
  const app = createApp(workbench, { distDir: workbench.home, printLink() {}, closing })
  const server = createServer(getRequestListener(app.fetch, { overrideGlobalObjects: false }))
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => server.close().closeAllConnections())
  const { port } = server.address() as AddressInfo
  const routes = routesOf(app)
  const pair = (code = pairing.newCode()) => pairing.exchange(code, 'Browser')
  return {
    workbench,
    pair,
    routes,
    closed: routes.filter(({ name }) => !OPEN.includes(name)),
    person: bearer(pair()),
    sending: (headers: Headers, body?: Buffer) => (route: Route) => statusAt(port, route, headers, body),
  }
}

test("every route but the assets and pairing itself refuses all but a browser's or script's token", async () => {
  const { workbench, pair, closed, sending } = await setup()
  const { pairing, ledger } = workbench
  const [usedCode, revoked] = [pairing.newCode(), pair()]
  const valid = pair(usedCode)
  pairing.revoke(PERSON, pairing.identify(revoked)!.id)
  const stored = ledger.get<{ token_hash: string }>('SELECT token_hash FROM clients')!.token_hash
  const wrong = {
    'no token': {},
    'a guess': bearer('guess'),
    "a polish page's token": bearer(mintPageToken(ledger, ID)),
    'an unused pairing code': bearer(pairing.newCode()),
    'a used pairing code': bearer(usedCode),
    'a revoked token': bearer(revoked),
    'the hash that the ledger holds': bearer(stored),
    'a token in a cookie': { cookie: `token=${valid}` },
    'a token under another scheme': { authorization: `Basic ${valid}` },
  }
  expect(closed.length).toBeGreaterThan(80)
  for (const [what, headers] of Object.entries(wrong))
    expect(await notAnswering(401, closed, sending(headers)), what).toEqual([])
})

test('no route refuses a paired browser, and only those of pairing refuse a script', async () => {
  const { workbench, closed, person, sending } = await setup()
  const named = Buffer.from(JSON.stringify({ name: 'Another' }))
  const refusing = async (headers: Headers) => {
    const statuses = await Array.fromAsync(closed, (route) =>
      sending(
        { ...headers, 'content-type': 'application/json' },
        route.method === 'POST' ? named : undefined,
      )(route),
    )
    return closed.filter((_, at) => [401, 403].includes(statuses[at]!))
  }
  expect(await refusing(person)).toEqual([])
  const script = bearer(workbench.pairing.mintScriptToken(PERSON, 'ci'))
  const ofPairing = closed.filter(({ path }) => path.startsWith('/workbench/api/pairing'))
  expect(ofPairing).toHaveLength(4)
  expect(await refusing(script)).toEqual(ofPairing)
})

test('every route refuses a foreign Host or Origin, even with a token', async () => {
  const { routes, person, sending } = await setup()
  const foreign = [
    ...FOREIGN_HOSTS.map((host) => ({ host })),
    ...FOREIGN_ORIGINS.map((origin) => ({ origin })),
  ]
  for (const headers of foreign)
    expect(
      await notAnswering(403, routes, sending({ ...person, ...headers })),
      JSON.stringify(headers),
    ).toEqual([])
})

test('every route that takes a body refuses one over 1 MB, whether or not its length is stated', async () => {
  const { routes, person, sending } = await setup()
  const body = Buffer.alloc(1024 * 1024 + 1, ' ')
  const writing = routes.filter(({ method }) => method !== 'GET')
  for (const framing of framingsOf(body))
    expect(await notAnswering(413, writing, sending({ ...person, ...framing }, body))).toEqual([])
})
