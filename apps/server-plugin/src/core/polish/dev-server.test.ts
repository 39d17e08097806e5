import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import type { LaunchCandidate } from '@workbench/shared/polish-launch'
import { expect, onTestFinished, test } from 'vitest'
import { saveUnsandboxedCommands } from '../evidence/unsandboxed.ts'
import type { Host, ShellRequest } from '../host.ts'
import { writeAtomic } from '../store/files.ts'
import { tempDir, testWorkbench } from '../testing/setup.ts'
import { attachDevServer, startDevServer } from './dev-server.ts'
import { freePort, isListening } from './dev-server/ports.ts'
import { urlsInLine } from './dev-server/printed-urls.ts'

const PRELUDE = `const serve = (port, type, then) => { const s = require('http').createServer((q, r) => r.setHeader('content-type', type).end(process.env.GREETING)).listen(port, '127.0.0.1', () => then?.(s.address().port)) };`
const PAGE = `serve(process.env.PORT ?? 0, 'text/html', (port) => console.log('Local: http://localhost:' + port))`

function setup(mainWorkspace?: string) {
  const [workspace, { ledger }, stopper] = [tempDir(), testWorkbench(), new AbortController()]
  const requests: ShellRequest[] = []
  onTestFinished(() => stopper.abort())
  async function run(request: ShellRequest) {
    requests.push(request)
    const [program, ...args] = request.command as string[]
    const child = spawn(program!, args, { cwd: request.cwd, env: request.env })
    request.signal.addEventListener('abort', () => child.kill())
    for (const stream of [child.stdout, child.stderr])
      stream.setEncoding('utf8').on('data', request.onOutput!)
    return { exitCode: (await once(child, 'close'))[0], output: '' }
  }
  const start = (code: string, candidate: Partial<LaunchCandidate> = {}, timeoutSeconds = 20) => {
    writeAtomic(join(workspace, candidate.cwd ?? '.', 'serve.cjs'), PRELUDE + code)
    const argv = [process.execPath, 'serve.cjs']
    return startDevServer(
      { ledger, host: { shell: { run } } as Host },
      {
        workspace,
        mainWorkspace,
        sessionId: 's',
        candidate: { name: 'app', argv, cwd: '.', env: {}, port: null, source: 'test', ...candidate },
        signal: stopper.signal,
        timeoutSeconds,
      },
    )
  }
  return { workspace, ledger, requests, start, stopper }
}

const portOf = ({ url }: { url: string }) => Number(new URL(url).port)

test.each([
  ['  ➜  Local:   http://localhost:5174/shop/', ['http://localhost:5174/shop/']],
  ['Serving HTTP on 0.0.0.0 port 8000 (http://0.0.0.0:8000/) ...', ['http://localhost:8000/']],
  ['* Listening on http://[::1]:3000.', ['http://[::1]:3000/']],
  ['Server listening on port 4000', ['http://localhost:4000/']],
  ['Learn more: https://nextjs.org/telemetry', []],
  ['Debugger listening on ws://127.0.0.1:9229/1', []],
  ['[HPM] Proxy created: /api -> http://localhost:8080', []],
])('reads the line %j', (line, urls) => {
  expect(urlsInLine(line).map(({ url }) => url.href)).toEqual(urls)
})

test('the printed URL beats the expected port and an API that starts first', async () => {
  const code = `serve(0, 'application/json', (api) => { console.log('API on http://localhost:' + api)
    setTimeout(() => serve(0, 'text/html', (port) => { process.stdout.write('\\x1b[1mLocal\\x1b[22m: http://localhost:\\x1b[1m'); setTimeout(() => console.log(port + '\\x1b[22m/shop/'), 50) }), 300) })`
  const server = await setup().start(code, { port: await freePort() })
  expect(server.url).toMatch(/\/shop\/$/)
  expect(server.log()).toContain(`Local: ${server.url}`)
  await server.stop()
  expect(await server.exited).toBeNull()
  expect(await isListening(portOf(server))).toBe(false)
})

test('a silent server is found on its port, with the variables of its file', async () => {
  const { start, workspace } = setup()
  const port = await freePort()
  writeAtomic(join(workspace, '.env'), '\uFEFFGREETING="你好"\r\n')
  const { url } = await start(`serve(${port}, 'text/html')`, { port, envFile: '.env' })
  expect(await (await fetch(url)).text()).toBe('你好')
})

test('a failure, a silence and a cancellation each say what happened', async () => {
  const { start, stopper } = setup()
  await expect(start(`require('vitte')`)).rejects.toThrow(
    /exit code 1.*dependencies are installed[^]*Cannot find module 'vitte'/,
  )
  await expect(start('setInterval(() => {}, 99)', {}, 0.3)).rejects.toThrow(
    /served nothing within 0.3 seconds/,
  )
  const starting = start('setInterval(() => {}, 99)')
  setTimeout(() => stopper.abort(), 100)
  await expect(starting).rejects.toThrow(/cancelled/)
})

test("another project's port is neither used nor freed", async () => {
  const other = await setup().start(PAGE)
  const port = portOf(other)
  const { start } = setup()
  await expect(start(PAGE, { port, env: { PORT: String(port) } })).rejects.toThrow(`Port ${port} is in use`)
  expect(portOf(await start(PAGE, { port, autoPort: true }))).not.toBe(port)
  expect(await isListening(port)).toBe(true)
})

test.runIf(process.platform === 'linux')(
  "the same folder's running server is used, and left running",
  async () => {
    const { start, requests } = setup()
    const port = portOf(await start(PAGE))
    const again = await start(PAGE, { port })
    await again.stop()
    expect([again.started, requests.length, await isListening(port)]).toEqual([false, 1, true])
  },
)

test('only the exact line that the person allowed leaves the sandbox', async () => {
  const { start, requests, ledger, workspace } = setup()
  saveUnsandboxedCommands(ledger, workspace, [`${process.execPath} serve.cjs`])
  await start(PAGE)
  await start(PAGE, { env: { A: 'b' } })
  expect(requests.map(({ sandbox }) => sandbox)).toEqual(['none', 'session'])
})

test("in a run's worktree, the lines allowed for the run's workspace hold", async () => {
  const { start, requests, ledger } = setup('/main')
  saveUnsandboxedCommands(ledger, '/main', [`${process.execPath} serve.cjs`])
  await start(PAGE)
  expect(requests[0]!.sandbox).toBe('none')
})

test('attaches to a port or URL that answers', async () => {
  const server = await setup().start(PAGE)
  expect((await attachDevServer(` ${portOf(server)} `)).url).toBe(server.url)
  await server.stop()
  await expect(attachDevServer(server.url)).rejects.toThrow(/Nothing answers.*ECONNREFUSED/)
  await expect(attachDevServer('file:///app/index.html')).rejects.toThrow(/not an address/)
})
