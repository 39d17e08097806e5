import { LIVE } from '@workbench/shared/polish'
import { expect, onTestFinished, test } from 'vitest'
import { LIVE_PATH, type Runtime } from '../core/polish/context.ts'
import { mintPageToken } from '../core/polish/live/pages.ts'
import { startProxy } from '../core/polish/proxy/index.ts'
import { saveSession } from '../core/polish/records.ts'
import { envelope, ID, testSession } from '../core/polish/testing/session.ts'
import { MAX_WAV_BYTES } from '../core/polish/voice/transcribe.ts'
import { PERSON } from '../core/testing/setup.ts'
import { liveListener, liveRoutes } from './live-routes.ts'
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

/** A script tag can send no token. */
const OPEN = [`GET ${LIVE_PATH}/overlay.js`, `GET ${LIVE_PATH}/screenshot.js`]
const LIMITS = { [`${LIVE_PATH}/events`]: LIVE.frameMaxBytes, [`${LIVE_PATH}/transcribe`]: MAX_WAV_BYTES }

/** The real proxy in front of no app: nothing below its own prefix reaches one. */
async function setup() {
  const session = testSession()
  const { polish, ledger, root } = session
  const runtime = { appUrl: 'http://app.test', stopping: new AbortController(), timers: new Map() } as Runtime
  polish.runtimes.set(ID, runtime)
  const serve = liveListener(polish, ID, root)
  const proxy = await startProxy({
    target: runtime.appUrl!,
    scriptPath: `${LIVE_PATH}/overlay.js`,
    handle: (request, response) => Boolean(serve(request, response)),
  })
  runtime.proxy = proxy
  onTestFinished(() => (polish.runtimes.delete(ID), proxy.close()))
  const routes = routesOf(liveRoutes(polish, ID, runtime, root))
  return {
    ...session,
    routes,
    closed: routes.filter(({ name }) => !OPEN.includes(name)),
    page: { ...bearer(mintPageToken(ledger, ID)), [LIVE.sessionHeader]: 'stream' },
    sending: (headers: Headers, body?: Buffer) => (route: Route) =>
      statusAt(proxy.port, route, headers, body),
  }
}

test("every route but the scripts refuses all but a token of this session's pages", async () => {
  const { workbench, ledger, session, closed, sending } = await setup()
  const { pairing } = workbench
  saveSession(ledger, { ...session(), id: 'another', workspace: 'elsewhere' })
  const wrong = {
    'no token': {},
    'a guess': bearer('guess'),
    "the person's token": bearer(pairing.exchange(pairing.newCode(), 'Browser')),
    "a script's token": bearer(pairing.mintScriptToken(PERSON, 'ci')),
    'a pairing code': bearer(pairing.newCode()),
    "another session's token": bearer(mintPageToken(ledger, 'another')),
  }
  expect(closed.length).toBeGreaterThan(7)
  for (const [what, headers] of Object.entries(wrong))
    expect(await notAnswering(401, closed, sending(headers)), what).toEqual([])
})

test('every route refuses a foreign Host, and all but the scripts a foreign Origin', async () => {
  const { routes, closed, page, sending } = await setup()
  for (const host of FOREIGN_HOSTS)
    expect(await notAnswering(403, routes, sending({ ...page, host })), host).toEqual([])
  for (const origin of FOREIGN_ORIGINS)
    expect(await notAnswering(403, closed, sending({ ...page, origin })), origin).toEqual([])
})

test('every route that takes a body refuses one over its limit, whether or not its length is stated', async () => {
  const { routes, page, sending, session } = await setup()
  for (const route of routes.filter(({ method }) => method !== 'GET')) {
    const body = Buffer.alloc((LIMITS[route.path] ?? LIVE.maxBytes) + 1, ' ')
    for (const framing of framingsOf(body))
      expect.soft(await notAnswering(413, [route], sending({ ...page, ...framing }, body))).toEqual([])
  }
  expect(session().phase).toBe('open')
})

test("a page's own events are taken, whether or not their length is stated", async () => {
  const { routes, page, sending, units } = await setup()
  const events = routes.find(({ path }) => path.endsWith('/events'))!
  for (const seq of [1, 2]) {
    const body = Buffer.from(
      JSON.stringify(envelope(seq, 'unit', { id: `u${seq}`, statement: 'Bigger', anchors: [] })),
    )
    expect(await sending({ ...page, ...framingsOf(body)[seq - 1] }, body)(events)).toBe(200)
  }
  expect(units()).toHaveLength(2)
})
