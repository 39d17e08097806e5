import { pageQuery } from '@workbench/shared/inputs'
import {
  controlResearchInput,
  researchWorkspace,
  startResearchInput,
} from '@workbench/shared/research-inputs'
import { Hono } from 'hono'
import type { Research } from '../core/research/context.ts'
import { controlResearch, settleInterrupted } from '../core/research/control.ts'
import { evaluatorsOf, viewOf } from '../core/research/evaluator/registry.ts'
import { toTsv } from '../core/research/report.ts'
import { checkoutAt, delegateSetup, startResearch } from '../core/research/start.ts'
import { runDetail, runsPage, tryEvidence } from '../core/research/views.ts'
import { workspaceAt } from '../core/runs/views/workspaces.ts'
import { sendBytes } from './bytes.ts'
import { type Env, valid } from './env.ts'

const startInput = startResearchInput.extend(researchWorkspace.shape)

export function researchRoutes(research: Research) {
  return new Hono<Env>()
    // A headless DSH that dies tells nobody.
    .use('/research/runs/*', (_c, next) => {
      settleInterrupted(research)
      return next()
    })
    .get('/research/evaluators', valid('query', researchWorkspace), async (c) => {
      const { repository } = await checkoutAt(workspaceAt(c.req.valid('query').workspace))
      return c.json(await Promise.all(evaluatorsOf(research, repository).map(viewOf)))
    })
    .post('/research/setup', valid('json', startInput.omit({ evaluator_id: true })), async (c) => {
      const { workspace, ...request } = c.req.valid('json')
      return c.json({
        sessionId: await delegateSetup(research, c.var.person, workspaceAt(workspace), request),
      })
    })
    .get('/research/runs', valid('query', pageQuery), (c) => c.json(runsPage(research, c.req.valid('query'))))
    .post('/research/runs', valid('json', startInput), async (c) => {
      const { workspace, ...input } = c.req.valid('json')
      return c.json({
        id: await startResearch(research, c.var.person, { workspace: workspaceAt(workspace) }, input),
      })
    })
    .get('/research/runs/:id', (c) => c.json(runDetail(research, c.req.param('id'))))
    .post('/research/runs/:id', valid('json', controlResearchInput), async (c) => {
      await controlResearch(research, c.var.person, c.req.param('id'), c.req.valid('json'))
      return c.json({})
    })
    .get('/research/runs/:id/tsv', (c) =>
      sendBytes(c, Buffer.from(toTsv(runDetail(research, c.req.param('id'))))),
    )
    .get('/research/runs/:id/tries/:n{[0-9]+}', async (c) =>
      c.json(await tryEvidence(research, c.req.param('id'), Number(c.req.param('n')))),
    )
}
