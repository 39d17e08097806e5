import type { IncomingMessage } from 'node:http'
import { BlockList, isIP } from 'node:net'
import { WorkbenchError } from '@workbench/shared/errors'
import { isListed, isLoopback } from '../local-address.ts'

export interface RemoteOptions {
  /** Where the browser loads the page from: the tunnel's HTTPS origin, or this machine's on a network. */
  origin: string
  /** The address to listen on. A tunnel on this machine needs none. */
  bind?: string | undefined
  /** The IP addresses of TLS proxies on other machines. */
  trustProxy?: string[] | undefined
}

/** Who may reach the proxy, and under which origin. */
export class Access {
  readonly remote: URL | undefined
  readonly bind: string
  readonly #trusted = new BlockList()

  constructor(options?: RemoteOptions) {
    this.bind = options?.bind ?? '127.0.0.1'
    if (!options) return
    const url = URL.parse(options.origin.trim())
    if (!url || !/^https?:$/.test(url.protocol) || url.href !== `${url.origin}/`)
      throw new WorkbenchError(
        'invalid',
        `"${options.origin}" is not an origin like https://app.example.com.`,
      )
    this.remote = url
    for (const address of options.trustProxy ?? []) {
      if (!isIP(address))
        throw new WorkbenchError('invalid', `The trusted proxy "${address}" is not an IP address.`)
      this.#trusted.addAddress(address, isIP(address) === 6 ? 'ipv6' : 'ipv4')
    }
  }

  /** The origin that the browser sees, or undefined for a request that must be refused. */
  originOf(request: IncomingMessage): string | undefined {
    const { remote } = this
    const peer = request.socket.remoteAddress ?? ''
    const host = URL.parse(`${remote?.protocol ?? 'http:'}//${request.headers.host}`)
    if (!host) return undefined
    const isForwarded = this.#isFromTlsProxy(request)
    // Some tunnels put the local address in Host and their own name in X-Forwarded-Host.
    const forwardedHost = isLoopback(host.hostname) && request.headers['x-forwarded-host']
    if (remote && (host.host === remote.host || forwardedHost === remote.host))
      return remote.protocol === 'http:' || isLoopback(peer) || isForwarded ? remote.origin : undefined
    // Any other name could be a foreign site's that was rebound to this machine.
    return isLoopback(peer) && isLoopback(host.hostname)
      ? `http://${request.headers.host!.toLowerCase()}`
      : undefined
  }

  /** Whether no part of the way was plain HTTP on a network. The header alone proves nothing. */
  isSecure(request: IncomingMessage): boolean {
    const origin = this.originOf(request)
    if (origin === undefined || origin !== this.remote?.origin) return origin !== undefined
    return this.remote.protocol === 'https:' && request.headers['x-forwarded-proto'] !== 'http'
  }

  /** What the person must be told before they get a remote link. */
  get disclosure(): string | undefined {
    if (!this.remote) return undefined
    const voice = this.remote.protocol === 'http:' ? ' Voice is off until the address is HTTPS.' : ''
    return `Until Polish stops, anyone who can reach ${this.remote.origin} can use the app and read what its dev server serves, source code included. Asking for edits needs the link's token.${voice}`
  }

  #isFromTlsProxy({ socket, headers }: IncomingMessage): boolean {
    return isListed(this.#trusted, socket.remoteAddress ?? '') && headers['x-forwarded-proto'] === 'https'
  }
}
