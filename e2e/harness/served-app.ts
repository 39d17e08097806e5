import { join } from 'node:path'
import type { Page } from '@playwright/test'
import type { ElementAnchor, SourcePlace } from '@workbench/shared/polish-anchor'
import { execa } from 'execa'
import getPort from 'get-port'
import { build, type Rolldown } from 'vite'
import { type AppProxy, startProxy } from '../../apps/server-plugin/src/core/polish/proxy/index.ts'
import { resolveSource } from '../../apps/server-plugin/src/core/polish/source/index.ts'
import { CHECKOUT } from '../../scripts/lib/checkout.ts'
import { isolatedEnv } from './environment.ts'
import type { Repo } from './repo.ts'
import { until } from './until.ts'

export const PROBE_PATH = '/__probe/anchor.js'

async function buildProbe(): Promise<string> {
  const lib = {
    entry: join(CHECKOUT, 'apps/web/src/overlay/anchor/index.ts'),
    formats: ['iife' as const],
    name: 'anchors',
  }
  const built = await build({ configFile: false, logLevel: 'silent', build: { write: false, lib } })
  return (built as Rolldown.RolldownOutput[])[0]!.output[0].code
}

let probe: Promise<string> | undefined

/** The overlay's anchor code alone, minified, as a script that sets the global `anchors`. */
export function anchorScript(): Promise<string> {
  probe ??= buildProbe()
  return probe
}

/** The proxy, with the anchor code and `extraScript` in the overlay's place. */
export async function proxyWithAnchors(
  target: string,
  extraScript = '',
): Promise<AppProxy & AsyncDisposable> {
  const script = `${await anchorScript()};${extraScript}`
  const proxy = await startProxy({
    target,
    scriptPath: PROBE_PATH,
    handle(request, response) {
      if (request.url === PROBE_PATH)
        response.writeHead(200, { 'content-type': 'text/javascript' }).end(script)
      return response.headersSent
    },
  })
  return { ...proxy, [Symbol.asyncDispose]: () => proxy.close() }
}

export interface ServedApp extends AsyncDisposable {
  /** The dev server's own URL. */
  direct: string
  proxied: string
  resolve(anchor: ElementAnchor): Promise<SourcePlace | undefined>
}

/** Runs a sample app's dev server without DSH, behind the proxy. */
export async function serveApp(repo: Repo, extraScript = ''): Promise<ServedApp> {
  const port = await getPort()
  const [program, ...own] = JSON.parse(repo.read('package.json')).scripts.dev.split(' ')
  const server = execa(repo.file(`node_modules/.bin/${program}`), [...own, '--port', String(port)], {
    cwd: repo.path,
    env: isolatedEnv({ NEXT_TELEMETRY_DISABLED: '1' }),
    extendEnv: false,
    reject: false,
    all: true,
  })
  let failure: string | undefined
  void server.then(({ all }) => (failure = all))
  const direct = `http://localhost:${port}/`
  await until('the dev server', () => {
    if (failure !== undefined) throw new Error(`The dev server ended:\n${failure}`)
    return fetch(direct).then(
      (response) => response.text(),
      () => undefined,
    )
  })
  const proxy = await proxyWithAnchors(direct, extraScript)
  return {
    direct,
    proxied: proxy.url,
    resolve: (anchor) => resolveSource({ root: repo.path, appUrl: direct, anchor }),
    async [Symbol.asyncDispose]() {
      await proxy.close()
      server.kill()
      await server
    },
  }
}

export function anchorAt(page: Page, selector: string): Promise<ElementAnchor> {
  return page.locator(selector).evaluate((element) => Reflect.get(window.top!, 'anchors').anchorOf(element))
}
