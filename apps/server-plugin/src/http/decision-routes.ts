import { decideInput, decisionsQuery } from '@workbench/shared/inputs'
import { Hono } from 'hono'
import type { Workbench } from '../core/workbench.ts'
import { sendBytes } from './bytes.ts'
import { type Env, valid } from './env.ts'

export function decisionRoutes({ decisions, ledger }: Workbench) {
  return new Hono<Env>()
    .get('/decisions', valid('query', decisionsQuery), (c) => c.json(decisions.list(c.req.valid('query'))))
    .get('/decisions/:id', async (c) => c.json(await decisions.detail(c.req.param('id'))))
    .post('/decisions/:id', valid('json', decideInput), async (c) =>
      c.json(await decisions.decide(c.var.person, c.req.param('id'), c.req.valid('json'))),
    )
    .get('/frozen/:hash', (c) => sendBytes(c, ledger.blobs.get(c.req.param('hash'))))
}
