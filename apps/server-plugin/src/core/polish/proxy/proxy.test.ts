import { once } from 'node:events'
import { createServer, get, type IncomingMessage, type RequestListener } from 'node:http'
import type { AddressInfo } from 'node:net'
import { text } from 'node:stream/consumers'
import zlib from 'node:zlib'
import { expect, onTestFinished, test } from 'vitest'
import { Access } from './access.ts'
import { type ProxyOptions, startProxy } from './index.ts'

const PAGE = { accept: 'text/html', 'sec-fetch-dest': 'document' }
const HTML = '<html><head></head><body>你好</body></html>'
const TAG = 'src="/__polish/overlay.js"'
const TUNNEL = 'https://shop.tunnel.test'

async function setup(listener: RequestListener, options: Partial<ProxyOptions> = {}) {
  const app = createServer(listener).listen(0, '127.0.0.1')
  await once(app, 'listening')
  const target = `http://127.0.0.1:${(app.address() as AddressInfo).port}`
  const handle: ProxyOptions['handle'] = (request, response) =>
    request.url === '/__polish/ping' && !!response.end('pong')
  const proxy = await startProxy({ target, scriptPath: '/__polish/overlay.js', handle, ...options })
  const stopApp = () => app.close().closeAllConnections()
  onTestFinished(() => proxy.close().then(stopApp))
  const open = (path: string, headers: Record<string, string> = PAGE) =>
    new Promise<IncomingMessage>((resolve, reject) => {
      get({ host: '127.0.0.1', port: proxy.port, path, headers, agent: false }, resolve).on('error', reject)
    })
  return {
    proxy,
    target,
    open,
    stopApp,
    read: async (...call: Parameters<typeof open>) => text(await open(...call)),
  }
}

const page: RequestListener = (_request, response) =>
  response.setHeader('content-type', 'text/html').end(HTML)
const echo: RequestListener = (request, response) => response.end(JSON.stringify(request.headers))

test.each([
  ['gzip', zlib.gzipSync],
  ['deflate', zlib.deflateSync],
  ['br', zlib.brotliCompressSync],
  ['zstd', zlib.zstdCompressSync],
])('adds the overlay to a page in %s', async (encoding, compress) => {
  const { read } = await setup((_request, response) => {
    response
      .setHeader('content-type', 'text/html')
      .setHeader('content-encoding', encoding)
      .end(compress(HTML))
  })
  const body = await read('/')
  expect(body).toContain(TAG)
  expect(body.replace(/<script.*<\/script>/, '')).toBe(HTML)
})

test('passes a compressed stream on before it ends', async () => {
  const gzip = zlib.createGzip({ flush: zlib.constants.Z_SYNC_FLUSH })
  const { open } = await setup((_request, response) => {
    gzip.pipe(response.writeHead(200, { 'content-type': 'text/html', 'content-encoding': 'gzip' }))
    gzip.write('<head><link rel="preload">')
  })
  const response = await open('/')
  await once(response, 'readable')
  expect(String(response.read())).toMatch(/overlay\.js.*preload/)
  gzip.end('<body>late')
  expect(await text(response)).toBe('<body>late')
})

test('leaves frames, fetched fragments and other types as they are', async () => {
  const { read } = await setup((request, response) =>
    request.url === '/data' ? response.end(HTML) : page(request, response),
  )
  expect(await read('/', { ...PAGE, 'sec-fetch-dest': 'iframe' })).toBe(HTML)
  expect(await read('/', { ...PAGE, 'sec-fetch-dest': 'empty', 'sec-fetch-mode': 'cors' })).toBe(HTML)
  expect(await read('/data')).toBe(HTML)
})

test('keeps redirects and cookies on the proxy', async () => {
  const { open, proxy, target } = await setup((request, response) => {
    const cookies = ['a=1; Domain=app.test; Path=/', 'b=2; HttpOnly']
    response.writeHead(302, { location: request.url!.slice('/?'.length), 'set-cookie': cookies }).end()
  })
  const { headers } = await open(`/?${target.replace('127.0.0.1', 'localhost')}/next?a=b`)
  expect(headers).toMatchObject({
    location: `${proxy.url}next?a=b`,
    'set-cookie': ['a=1; Path=/', 'b=2; HttpOnly'],
  })
  expect((await open('/?https://login.test/', {})).headers.location).toBe('https://login.test/')
})

test('keeps the reserved prefix from the app, and everything from a foreign Host', async () => {
  const { open, read } = await setup(page)
  expect(await read('/__polish/ping')).toBe('pong')
  expect((await open('/__polish/other')).statusCode).toBe(404)
  for (const path of ['/', '/__polish/ping'])
    expect((await open(path, { host: 'rebound.test' })).statusCode).toBe(403)
  expect(
    (await open('/', { host: 'rebound.test', connection: 'upgrade', upgrade: 'websocket' })).statusCode,
  ).toBe(403)
})

test('shows a waiting page with the overlay while the app is down', async () => {
  const { open, stopApp } = await setup(page)
  stopApp()
  const response = await open('/')
  expect(response.statusCode).toBe(502)
  expect(await text(response)).toMatch(new RegExp(`${TAG}[^]*not answering`))
})

test('outlives a damaged body, and names a busy port', async () => {
  const { read, proxy, target } = await setup((_request, response) => {
    response.writeHead(200, { 'content-type': 'text/html', 'content-encoding': 'gzip' }).end('not gzip')
  })
  await expect(read('/')).rejects.toThrow(/hang up|aborted/)
  expect(await read('/__polish/ping')).toBe('pong')
  await expect(
    startProxy({ target, port: proxy.port, scriptPath: '/a/b.js', handle: () => false }),
  ).rejects.toThrow(/port is in use/)
})

test("through a tunnel the app sees its own origin, but a foreign page's stays foreign", async () => {
  const { read, proxy, target } = await setup(echo, { remote: { origin: TUNNEL } })
  const seen = async (origin: string) =>
    JSON.parse(await read('/', { host: 'shop.tunnel.test', origin, referer: `${origin}/cart` }))
  expect(await seen(TUNNEL)).toMatchObject({
    host: new URL(target).host,
    origin: target,
    referer: `${target}/cart`,
  })
  expect(await seen('https://other.test')).toMatchObject({ origin: 'https://other.test' })
  expect(proxy.url).toBe(`${TUNNEL}/`)
  expect(proxy.disclosure).toContain(TUNNEL)
})

test.each([
  [TUNNEL, '::ffff:127.0.0.1', { host: 'shop.tunnel.test' }, 'secure'],
  [
    TUNNEL,
    '127.0.0.1',
    { host: 'localhost:1', 'x-forwarded-host': 'shop.tunnel.test', 'x-forwarded-proto': 'http' },
    'plain',
  ],
  [TUNNEL, '192.0.2.1', { host: 'shop.tunnel.test', 'x-forwarded-proto': 'https' }, 'secure'],
  [TUNNEL, '192.0.2.1', { host: 'shop.tunnel.test' }, 'refused'],
  [TUNNEL, '192.0.2.9', { host: 'shop.tunnel.test', 'x-forwarded-proto': 'https' }, 'refused'],
  [TUNNEL, '192.0.2.9', { host: 'localhost' }, 'refused'],
  ['http://192.0.2.5:7000', '192.0.2.9', { host: '192.0.2.5:7000', 'x-forwarded-proto': 'https' }, 'plain'],
])('for %s, a request from %s with %j is %s', (origin, remoteAddress, headers, expected) => {
  const access = new Access({ origin, trustProxy: ['192.0.2.1'] })
  const request = { socket: { remoteAddress }, headers } as unknown as IncomingMessage
  expect(access.isSecure(request) ? 'secure' : access.originOf(request) ? 'plain' : 'refused').toBe(expected)
})
