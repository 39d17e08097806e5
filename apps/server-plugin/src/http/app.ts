import { serveStatic } from '@hono/node-server/serve-static'
import { ERROR_STATUS, type ErrorBody, messageOf, WorkbenchError } from '@workbench/shared/errors'
import { pairInput } from '@workbench/shared/inputs'
import { type Context, Hono } from 'hono'
import type { Workbench } from '../core/workbench.ts'
import { BASE_PATH } from './base-path.ts'
import { decisionRoutes } from './decision-routes.ts'
import { type Env, valid } from './env.ts'
import { codeOf } from './error-code.ts'
import { flowRoutes } from './flow-routes.ts'
import { limitBody, paired, sameOrigin } from './gate.ts'
import { learningRoutes } from './learning-routes.ts'
import { overviewRoutes } from './overview-routes.ts'
import { polishRoutes } from './polish-routes.ts'
import { researchRoutes } from './research-routes.ts'
import { runRoutes } from './run-routes.ts'
import { shellRoutes } from './shell-routes.ts'
import { teamRoutes } from './team-routes.ts'

export interface AppOptions {
  /** The folder that holds `assets/`. */
  distDir: string
  /** Prints a pairing link on DSH's terminal. */
  printLink(code: string): void
  /** Aborts when the plugin stops. */
  closing: AbortSignal
}

function apiRoutes(workbench: Workbench, closing: AbortSignal) {
  return new Hono<Env>()
    .use(paired(workbench.pairing))
    .route('/', shellRoutes(workbench, closing))
    .route('/', decisionRoutes(workbench))
    .route('/', overviewRoutes(workbench))
    .route('/learning', learningRoutes(workbench.learning))
    .route('/', runRoutes(workbench.runs))
    .route('/team', teamRoutes(workbench.team))
    .route('/polish', polishRoutes(workbench.polish))
    .route('/', researchRoutes(workbench.research))
    .route('/flows', flowRoutes(workbench))
}

/** The routes below `/workbench/api`, for hono's typed client. */
export type Api = ReturnType<typeof apiRoutes>

function answerError(thrown: unknown, c: Context): Response {
  const code = codeOf(thrown)
  return c.json<ErrorBody>({ error: { code, message: messageOf(thrown) } }, ERROR_STATUS[code])
}

export function createApp(workbench: Workbench, { distDir, printLink, closing }: AppOptions): Hono {
  const { pairing, config, ledger } = workbench
  const app: Hono = new Hono()
    .basePath(BASE_PATH)
    .use(sameOrigin(config.trustedHosts), limitBody)
    .get(
      '/assets/*',
      serveStatic({ root: distDir, rewriteRequestPath: (path) => path.slice(BASE_PATH.length) }),
    )
    .post('/pair', valid('json', pairInput), (c) => {
      const { code, name } = c.req.valid('json')
      return c.json({ token: pairing.exchange(code, name) })
    })
    .post('/pair/request', (c) => {
      printLink(pairing.reprintCode())
      return c.json({})
    })
    .use(async (c, next) => {
      const before = ledger.timesMended
      await next()
      // The ledger checks whole values as they are read, but not a field that SQL has taken out of one.
      if (c.error instanceof TypeError) ledger.setAsideDamaged()
      // A record that one query listed may have been set aside by the next.
      if (c.error && c.req.method === 'GET' && ledger.timesMended > before)
        c.res = await app.fetch(c.req.raw, c.env)
    })
    .route('/api', apiRoutes(workbench, closing))
    .notFound((c) =>
      answerError(new WorkbenchError('not-found', `There is no route ${c.req.method} ${c.req.path}.`), c),
    )
    .onError(answerError)
  return app
}

/** Stands in for every route when the plugin could not start, so that the panel can name the cause. */
export function createFailedApp(problem: string): Hono {
  return new Hono()
    .use(sameOrigin([]))
    .all('*', (c) => answerError(new WorkbenchError('unavailable', problem), c))
    .onError(answerError)
}
