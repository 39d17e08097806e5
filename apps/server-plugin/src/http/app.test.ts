import { rmSync } from 'node:fs'
import { expect, test } from 'vitest'
import { setAsideFolder } from '../core/store/damage/set-aside.ts'
import { testWorkbench } from '../core/testing/setup.ts'
import { createApp } from './app.ts'
import { bearer } from './testing/route-walk.ts'

const HOST = '127.0.0.1:3080'

function setup() {
  const clock = { time: Date.now() }
  const workbench = testWorkbench(undefined, () => new Date(clock.time))
  const printed: string[] = []
  const app = createApp(workbench, {
    distDir: workbench.home,
    printLink: (code) => printed.push(code),
    closing: new AbortController().signal,
  })
  const call = async (method: string, path: string, headers: object = {}, body?: unknown) =>
    app.request(path, {
      method,
      headers: { host: HOST, 'content-type': 'application/json', ...headers },
      body: typeof body === 'string' ? body : JSON.stringify(body),
    })
  const pair = (code: string) => call('POST', '/workbench/pair', {}, { code, name: 'Browser' })
  const person = bearer(workbench.pairing.exchange(workbench.pairing.newCode(), 'Browser'))
  return { workbench, call, pair, person, printed, clock }
}

test('a link works once and for an hour, and printing is rate limited', async () => {
  const { call, pair, printed, clock } = setup()
  const request = async () => (await call('POST', '/workbench/pair/request')).status
  expect([await request(), await request()]).toEqual([200, 429])
  expect([(await pair(printed[0]!)).status, (await pair(printed[0]!)).status]).toEqual([200, 401])
  clock.time += 11_000
  expect(await request()).toBe(200)
  clock.time += 61 * 60_000
  expect((await pair(printed[1]!)).status).toBe(401)
})

test('only hashes of tokens are stored; a script cannot pair others; a revoked token is dead', async () => {
  const { call, person, workbench } = setup()
  const { token } = await (await call('POST', '/workbench/api/pairing/tokens', person, { name: 'ci' })).json()
  expect(JSON.stringify(workbench.ledger.all('SELECT * FROM clients'))).not.toContain(token)
  expect((await call('GET', '/workbench/api/status', bearer(token))).status).toBe(200)
  expect((await call('POST', '/workbench/api/pairing/links', bearer(token))).status).toBe(403)
  await call('DELETE', `/workbench/api/pairing/${workbench.pairing.identify(token)!.id}`, person)
  expect((await call('GET', '/workbench/api/status', bearer(token))).status).toBe(401)
})

test('bad input is answered with its cause', async () => {
  const { call, person } = setup()
  const message = async (...args: Parameters<typeof call>) =>
    (await (await call(...args)).json()).error.message
  expect(await message('POST', '/workbench/api/pause', person, '{"paused": ')).toMatch(/JSON/)
  expect(await message('POST', '/workbench/api/pause', person, { paused: 'yes' })).toMatch(
    /^paused: .*boolean/,
  )
  expect(await message('GET', '/workbench/api/runs?workspace=relative', person)).toContain('absolute path')
  expect((await call('GET', '/workbench/assets/..%2Fledger.db')).status).toBe(404)
})

test('a list goes on without a record that is found damaged while it is being made', async () => {
  const { call, person, workbench } = setup()
  const question = { kind: 'mail', title: 'Hello', origin: '', sessionId: null, payload: 'm-1' } as const
  for (const scope of ['sound', 'damaged'])
    workbench.decisions.close(workbench.decisions.ask({ ...question, scope }).id, 'Read')
  workbench.ledger.run("UPDATE decisions SET answer = '{' WHERE scope = 'damaged'")
  const response = await call('GET', '/workbench/api/overview?since=2000-01-01T00:00:00Z', person)
  rmSync(setAsideFolder(workbench.home), { recursive: true })
  expect(await response.json()).toMatchObject({ changed: { total: 1 } })
})
