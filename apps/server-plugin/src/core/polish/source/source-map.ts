import { unescape } from 'node:querystring'
import { fileURLToPath } from 'node:url'
import { FlattenMap, LEAST_UPPER_BOUND, originalPositionFor, type TraceMap } from '@jridgewell/trace-mapping'
import type { Origin } from '@workbench/shared/polish-anchor'
import { contain, readBytes } from '../../store/files.ts'
import { getFromApp } from '../app-request.ts'

const MAX_BYTES = 64 * 1024 * 1024
const TIMEOUT_MS = 10_000

/** Takes positions in a dev server's scripts back to their sources. Use one for one request, since scripts change. */
export class SourceMaps {
  readonly #root: string
  readonly #app: URL
  readonly #maps = new Map<string, Promise<TraceMap | undefined>>()

  constructor(root: string, appUrl: string) {
    this.#root = root
    this.#app = new URL(appUrl)
  }

  async original({ file, line = 1, column = 1 }: Origin): Promise<Origin | undefined> {
    if (!this.#maps.has(file))
      this.#maps.set(
        file,
        this.#load(file).catch(() => undefined),
      )
    const map = await this.#maps.get(file)
    if (!map || line < 1) return undefined
    const at = { line, column: Math.max(0, column - 1) }
    let found = originalPositionFor(map, at)
    if (found.source === null) found = originalPositionFor(map, { ...at, bias: LEAST_UPPER_BOUND })
    if (found.source === null) return undefined
    const url = URL.parse(found.source)
    return {
      file: url?.origin === this.#app.origin ? unescape(url.pathname) : found.source,
      line: found.line,
      column: found.column + 1,
    }
  }

  async #load(file: string): Promise<TraceMap | undefined> {
    // React replays a server component's stack under a URL of its own, with a counter at the end.
    const onServer = /^(?:about|rsc):\/\/React\/[^/]+\/(.*?)(?:\?\d+)?$/.exec(file)?.[1]
    if (onServer || file.startsWith('webpack-internal:')) {
      const query = new URLSearchParams({ filename: onServer ? decodeURI(onServer) : file })
      const fromNext = await this.#read(new URL(`/__nextjs_source-map?${query}`, this.#app)).catch(() => '')
      if (fromNext.startsWith('{')) return FlattenMap(fromNext)
    }
    const script = new URL(onServer ?? file)
    const code = await this.#read(script)
    const link = /^sourceMappingURL=(\S+)/.exec(code.slice(code.lastIndexOf('sourceMappingURL=')))?.[1]
    if (!link) return undefined
    const base = this.#onApp(script)
    if (link.startsWith('data:')) return FlattenMap(await (await fetch(link)).text(), base.href)
    const url = this.#onApp(new URL(link, base))
    return FlattenMap(await this.#read(url), url.href)
  }

  /** The page names the URL, so only its path is used: nothing but the dev server is ever asked. */
  #onApp(url: URL): URL {
    return url.protocol === 'file:'
      ? url
      : new URL(`${this.#app.origin}/${url.pathname.slice(1)}${url.search}`)
  }

  async #read(url: URL): Promise<string> {
    if (url.protocol === 'file:')
      return readBytes(contain(this.#root, fileURLToPath(url)), MAX_BYTES)?.toString() ?? ''
    const response = await getFromApp(this.#onApp(url), AbortSignal.timeout(TIMEOUT_MS))
    let text = ''
    for await (const chunk of response.setEncoding('utf8')) {
      text += chunk
      if (text.length > MAX_BYTES) return ''
    }
    return text
  }
}
