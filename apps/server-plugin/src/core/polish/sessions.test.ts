import { createServer } from 'node:http'
import { once } from 'node:events'
import type { AddressInfo } from 'node:net'
import { expect, test } from 'vitest'
import { updateSession } from './records.ts'
import { startRuntime } from './runtime.ts'
import { stop } from './sessions.ts'
import { startOptions } from './start.ts'
import { ID, testSession } from './testing/session.ts'
import { sessionDetail } from './views.ts'

test('a session that the idle limit stopped says so, and one that the person stopped does not', async () => {
  const { polish, ledger } = testSession()
  await using server = createServer((_request, response) => response.end()).listen(0, '127.0.0.1')
  await once(server, 'listening')
  const app = { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}` }
  polish.serveLive = () => () => undefined

  await startRuntime(polish, updateSession(ledger, ID, { app, activeAt: '2020-01-01T00:00:00Z' })).stopped
  expect(sessionDetail(polish, ID)).toMatchObject({ server: 'stopped', idleMinutes: 30 })
  await stop(polish, ID)
  expect(sessionDetail(polish, ID)).toMatchObject({ server: 'stopped', idleMinutes: null })
})

test("the server that was last polished is offered again, in a run's worktree too", async () => {
  const { polish, ledger, root, write } = testSession()
  const candidate = { name: 'Vite in apps/shop', argv: ['vite'], cwd: '.', env: {}, port: null, source: '' }
  updateSession(ledger, ID, { app: { candidate } })
  write('.worktrees/01-fix/package.json', '{}')

  expect((await startOptions(polish, `${root}/.worktrees/01-fix`)).last).toBe('Vite in apps/shop')
})
