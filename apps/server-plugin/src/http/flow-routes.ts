import { startPolishInput } from '@workbench/shared/polish-inputs'
import { runQuery } from '@workbench/shared/run-inputs'
import { Hono } from 'hono'
import { z } from 'zod'
import { lessonsGiven } from '../core/flows/lesson-links.ts'
import { polishForQa } from '../core/flows/qa-polish.ts'
import { runFromResearch } from '../core/flows/research-to-run.ts'
import { runFromResidual } from '../core/flows/residual-to-run.ts'
import { findRun } from '../core/runs/registry.ts'
import { workspaceAt } from '../core/runs/views/workspaces.ts'
import { linksOf } from '../core/store/links.ts'
import type { Workbench } from '../core/workbench.ts'
import { type Env, valid } from './env.ts'

const linksQuery = z.object({ path: z.array(z.string().max(4096)).max(8) })
const becomeRunInput = z.object({ area: z.enum(['research', 'polish']), id: z.string().max(200) })

export function flowRoutes({ ledger, runs, polish, research }: Workbench) {
  return new Hono<Env>()
    .get('/links', valid('query', linksQuery), (c) => {
      const { path } = c.req.valid('query')
      return c.json([...linksOf(ledger, path), ...lessonsGiven(runs, path)])
    })
    .post('/run', valid('json', becomeRunInput), async (c) => {
      const { area, id } = c.req.valid('json')
      const { path } = await (area === 'research'
        ? runFromResearch(runs, research, c.var.person, id)
        : runFromResidual(runs, c.var.person, id))
      return c.json({ path })
    })
    .post('/qa-polish', valid('json', startPolishInput.extend(runQuery.shape)), async (c) => {
      const input = c.req.valid('json')
      const run = findRun(ledger, workspaceAt(input.workspace), input.runId)
      return c.json({ id: (await polishForQa(runs, polish, c.var.person, run, input)).id })
    })
}
