import { expect, test } from 'vitest'
import { testWorkbench } from '../core/testing/setup.ts'
import { createApp } from './app.ts'

const HOST = '127.0.0.1:3080'
const OPEN = ['/workbench/assets/*', '/workbench/pair', '/workbench/pair/request']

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
  const bearer = (token: string) => ({ authorization: `Bearer ${token}` })
  const person = bearer(workbench.pairing.exchange(workbench.pairing.newCode(), 'Browser'))
  return { workbench, app, call, pair, bearer, person, printed, clock }
}

test('every route refuses a missing or wrong token, a foreign Host or Origin, and an oversized body', async () => {
  const { app, call, person, bearer } = setup()
  const routes = app.routes.filter(({ method }) => method !== 'ALL')
  expect(routes.length).toBeGreaterThan(25)
  for (const { method, path: pattern } of routes) {
    const path = pattern.replace(/:\w+|\*/g, 'x')
    const status = async (headers: object, body?: string) =>
      `${method} ${path} ${(await call(method, path, headers, body)).status}`
    if (!OPEN.includes(pattern)) {
      expect(await status({})).toBe(`${method} ${path} 401`)
      expect(await status(bearer('guess'))).toBe(`${method} ${path} 401`)
    }
    for (const foreign of [
      { host: 'evil.example' },
      { origin: 'http://127.0.0.1:5173' },
      { origin: 'null' },
    ]) {
      expect(await status({ ...person, ...foreign })).toBe(`${method} ${path} 403`)
    }
    if (method === 'GET') continue
    const body = 'x'.repeat(2 * 1024 * 1024)
    expect(await status({ ...person, 'content-length': String(body.length) }, body)).toBe(
      `${method} ${path} 413`,
    )
  }
})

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
  const { call, person, bearer, workbench } = setup()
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
