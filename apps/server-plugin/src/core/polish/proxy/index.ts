import { once } from 'node:events'
import { Agent, createServer, type IncomingMessage, type ServerResponse } from 'node:http'
import { Agent as TlsAgent } from 'node:https'
import type { AddressInfo, Socket } from 'node:net'
import { posix } from 'node:path'
import { messageOf, WorkbenchError } from '@workbench/shared/errors'
import { createProxyServer } from 'httpxy'
import { isLoopback } from '../local-address.ts'
import { Access, type RemoteOptions } from './access.ts'
import { addressRequest, addressResponse, sourceAliases } from './origins.ts'
import { sendPage, waitingPage, wantsPage } from './page.ts'

export interface ProxyOptions {
  /** The dev server's URL. */
  target: string
  /** A free port is taken without one. */
  port?: number | undefined
  /** The overlay's classic script, such as `/__polish/overlay.js`. Its folder is the reserved prefix. */
  scriptPath: string
  /** Gets each request below the prefix whose Host has passed the check. False makes it a 404. */
  handle(request: IncomingMessage, response: ServerResponse): boolean
  remote?: RemoteOptions | undefined
}

export interface AppProxy {
  /** What the person opens: the target's path, on the remote origin where there is one. */
  url: string
  port: number
  /** The origin that the browser sees. A page's own request has it as its Origin. */
  originOf(request: IncomingMessage): string | undefined
  /** Whether the request came over loopback or TLS, which a speech credential requires. */
  isSecure(request: IncomingMessage): boolean
  /** What to tell the person before a remote URL is handed over. */
  disclosure: string | undefined
  close(): Promise<void>
}

/** Below the 5 seconds after which Node's servers drop an idle connection, perhaps just as it is used again. */
const IDLE_SOCKET_MS = 4000
const REFUSAL =
  'Polish does not serve this address. For a tunnel, set its origin as the remote one; for a TLS proxy on another machine, also trust its address.'

function sendText(response: ServerResponse, status: number, text: string, type = 'text/plain'): void {
  if (response.headersSent) response.destroy()
  else
    response
      .writeHead(status, { 'content-type': `${type}; charset=utf-8`, 'cache-control': 'no-store' })
      .end(text)
}

/** Serves the app with the overlay's script in its pages, and the overlay's endpoint on the same origin. */
export async function startProxy(options: ProxyOptions): Promise<AppProxy> {
  const { scriptPath, handle } = options
  const target = new URL(options.target)
  const prefix = `${posix.dirname(scriptPath)}/`
  const access = new Access(options.remote)
  const agent = new (target.protocol === 'https:' ? TlsAgent : Agent)({
    keepAlive: true,
    timeout: IDLE_SOCKET_MS,
  })
  const upstream = createProxyServer({ target: target.origin, secure: !isLoopback(target.hostname) })
  const visits = new WeakMap<IncomingMessage, { origin: string; isPage: boolean }>()

  upstream.on('proxyRes', (answer, request, response) => {
    const { origin, isPage } = visits.get(request as IncomingMessage)!
    addressResponse(answer.headers, origin, target)
    if (!isPage) return
    const aliasesOf = (source: string): string[] => sourceAliases(source, origin, target)
    try {
      sendPage(answer, response as ServerResponse, scriptPath, {
        prefixUrl: origin + prefix,
        aliasesOf,
      })
    } catch (error) {
      sendText(response as ServerResponse, 502, `The app's answer is not valid HTTP: ${messageOf(error)}`)
    }
  })

  async function serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const origin = access.originOf(request)
    if (!origin) return sendText(response, 403, REFUSAL)
    if (request.url!.startsWith(prefix))
      return handle(request, response) ? undefined : sendText(response, 404, 'Not found')
    const { headers } = request
    const isPage = wantsPage(request)
    visits.set(request, { origin, isPage })
    addressRequest(headers, origin, target)
    if (isPage) {
      headers['accept-encoding'] = 'identity'
      // A cached page holds an earlier nonce, or no overlay at all.
      delete headers['if-none-match']
      delete headers['if-modified-since']
    }
    await upstream.web(request, response, { agent, selfHandleResponse: isPage }).catch(() => {
      if (isPage) sendText(response, 502, waitingPage(target.origin, scriptPath), 'text/html')
      else sendText(response, 502, `Nothing answers at ${target.origin}.`)
    })
  }

  // Cookies on localhost are shared by all ports, and add up.
  const server = createServer({ maxHeaderSize: 64 * 1024 }, (request, response) => {
    serve(request, response).catch((error: unknown) => sendText(response, 500, messageOf(error)))
  })
  server.on('upgrade', (request, socket: Socket, head) => {
    socket.on('error', () => socket.destroy())
    const origin = access.originOf(request)
    if (!origin || request.url!.startsWith(prefix)) return void socket.end('HTTP/1.1 403 Forbidden\r\n\r\n')
    addressRequest(request.headers, origin, target)
    upstream.ws(request, socket, {}, head).catch(() => socket.destroy())
  })
  const sockets = new Set<Socket>()
  const track = (socket: Socket): void => void sockets.add(socket.once('close', () => sockets.delete(socket)))
  server.on('connection', track)
  upstream.on('open', track)

  await once(server.listen(options.port ?? 0, access.bind), 'listening').catch(
    (error: NodeJS.ErrnoException) => {
      const cause = error.code === 'EADDRINUSE' ? 'the port is in use' : error.message
      throw new WorkbenchError(
        'conflict',
        `Polish cannot listen on ${access.bind}:${options.port ?? 0}: ${cause}.`,
      )
    },
  )
  const { port } = server.address() as AddressInfo
  // Cookies go by host name, so under the app's own name the person stays signed in.
  const local = `http://${target.hostname === '127.0.0.1' ? target.hostname : 'localhost'}:${port}`
  return {
    url: (access.remote?.origin ?? local) + target.pathname + target.search,
    port,
    originOf: (request) => access.originOf(request),
    isSecure: (request) => access.isSecure(request),
    disclosure: access.disclosure,
    async close() {
      const closed = new Promise((resolve) => server.close(resolve))
      for (const socket of sockets) socket.destroy()
      agent.destroy()
      await closed
    },
  }
}
