import type { Context } from '@deepseek-ai/cordis'
import { getRequestListener } from '@hono/node-server'
import type { ErrorBody } from '@workbench/shared/errors'
import type { Hono } from 'hono'
import { BASE_PATH } from '../http/app.ts'
import { isLoggedIn, loginAddress } from './login.ts'

export function serve(ctx: Context, app: Hono): void {
  const listener = getRequestListener(app.fetch, { overrideGlobalObjects: false })
  ctx.effect(() =>
    ctx.webServer.register({
      kind: 'prefix',
      path: BASE_PATH,
      async handler(request, response) {
        if (isLoggedIn(ctx, request)) return listener(request, response)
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
