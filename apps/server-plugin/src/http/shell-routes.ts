import { pauseInput, tokenInput } from '@workbench/shared/inputs'
import { Hono } from 'hono'
import { setPaused } from '../core/store/settings.ts'
import { statusOf, type Workbench } from '../core/workbench.ts'
import { workspacesWithRuns } from '../core/runs/views/workspaces.ts'
import { type Env, valid } from './env.ts'
import { streamEvents } from './events.ts'

export function shellRoutes(workbench: Workbench, closing: AbortSignal) {
  const { pairing, ledger } = workbench
  return new Hono<Env>()
    .get('/status', (c) => c.json(statusOf(workbench, c.var.person)))
    .get('/events', (c) => streamEvents(c, workbench, closing))
    .get('/workspaces', (c) => c.json(workspacesWithRuns(workbench.runs)))
    .post('/pause', valid('json', pauseInput), (c) => {
      setPaused(ledger, c.req.valid('json').paused)
      return c.json({})
    })
    .get('/pairing', (c) => c.json(pairing.list(c.var.person)))
    .post('/pairing/links', (c) => c.json({ code: pairing.codeFor(c.var.person) }))
    .post('/pairing/tokens', valid('json', tokenInput), (c) =>
      c.json({ token: pairing.mintScriptToken(c.var.person, c.req.valid('json').name) }),
    )
    .delete('/pairing/:id', (c) => {
      pairing.revoke(c.var.person, c.req.param('id'))
      return c.json({})
    })
}
