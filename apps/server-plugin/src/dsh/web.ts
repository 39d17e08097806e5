import type { Context } from '@deepseek-ai/cordis'
import type { ErrorBody } from '@workbench/shared/errors'
import type { Hono } from 'hono'
import { lazy } from '../core/store/lazy.ts'
import { BASE_PATH } from '../http/base-path.ts'
import { isLoggedIn, loginAddress } from './login.ts'

/** The routes load with the first request, so that DSH's start does not wait for them. */
export function serve(ctx: Context, appOf: (routes: typeof import('../http/app.ts')) => Hono): void {
  const listener = lazy(async () => {
    const { getRequestListener } = await import('@hono/node-server')
    return getRequestListener(appOf(await import('../http/app.ts')).fetch, { overrideGlobalObjects: false })
  })
  ctx.effect(() =>
    ctx.webServer.register({
      kind: 'prefix',
      path: BASE_PATH,
      async handler(request, response) {
        if (isLoggedIn(ctx, request)) return (await listener())(request, response)
        const body: ErrorBody = {
          error: { code: 'forbidden', message: 'Log in to DSH first, with the link that it printed.' },
        }
        // Not 401, on which the panel would drop a token that is still good.
        response.writeHead(403, { 'content-type': 'application/json' }).end(JSON.stringify(body))
      },
    }),
  )
}

/**
 * The terminal is the one place that the person sees and an agent's shell does not.
 * DSH's login ends in a redirect, across which a browser keeps the part after `#`.
 */
export function printPairingLink(ctx: Context, code: string): void {
  console.log(`Workbench pairing link (one use): ${loginAddress(ctx)}#workbench-pair=${code}`)
}
