import type { IncomingMessage } from 'node:http'
import type { Context } from '@deepseek-ai/cordis'
import { getRequestListener } from '@hono/node-server'
import type { ErrorBody } from '@workbench/shared/errors'
import type { Hono } from 'hono'
import { BASE_PATH } from '../http/app.ts'

/** DSH's own login, from 0.1.2 on. Its method was renamed along the way. */
interface Login {
  requestRejection?(request: IncomingMessage): number | undefined
  admit?(request: IncomingMessage): { rejection?: number } | number | undefined
}

function loginRejection(ctx: Context, request: IncomingMessage): number | undefined {
  const login = ctx.get('connection') as Login | undefined
  const verdict = login?.requestRejection ? login.requestRejection(request) : login?.admit?.(request)
  return typeof verdict === 'object' ? verdict.rejection : verdict
}

export function serve(ctx: Context, app: Hono): void {
  const listener = getRequestListener(app.fetch, { overrideGlobalObjects: false })
  ctx.effect(() =>
    ctx.webServer.register({
      kind: 'prefix',
      path: BASE_PATH,
      async handler(request, response) {
        const status = loginRejection(ctx, request)
        if (status === undefined) return listener(request, response)
        const body: ErrorBody = {
          error: { code: 'forbidden', message: 'Log in to DSH first, with the link that it printed.' },
        }
        // Not 401, on which the panel would drop a token that is still good.
        response.writeHead(403, { 'content-type': 'application/json' }).end(JSON.stringify(body))
      },
    }),
  )
}

/** The terminal is the one place that the person sees and an agent's shell does not. */
export function printPairingLink(ctx: Context, code: string): void {
  console.log(
    `Workbench pairing link (one use): http://127.0.0.1:${ctx.webServer.port}/#workbench-pair=${code}`,
  )
}
