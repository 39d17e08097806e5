import type { Allowances, Health } from '@workbench/shared/overview'
import { WHOLE_TEAM } from '@workbench/shared/team'
import { Hono } from 'hono'
import { z } from 'zod'
import { damagedFiles } from '../core/flows/health.ts'
import { newDecisions, overviewOf } from '../core/flows/overview.ts'
import { searchRecords } from '../core/flows/search/search.ts'
import { voiceServices } from '../core/polish/voice/services.ts'
import { metersOf } from '../core/team/spending/limits.ts'
import { statusOf, type Workbench } from '../core/workbench.ts'
import { type Env, valid } from './env.ts'

const overviewQuery = z.object({ since: z.iso.datetime({ offset: true }) })
const searchQuery = z.object({ q: z.string().max(200) })
const newsQuery = z.object({ after: z.coerce.number().int().min(0).optional() })

export function overviewRoutes(workbench: Workbench) {
  const { team, runs, polish, ledger } = workbench
  return new Hono<Env>()
    .get('/overview', valid('query', overviewQuery), async (c) =>
      c.json(await overviewOf(team, new Date(c.req.valid('query').since))),
    )
    .get('/search', valid('query', searchQuery), async (c) =>
      c.json(await searchRecords(runs, c.req.valid('query').q)),
    )
    .get('/new-decisions', valid('query', newsQuery), (c) =>
      c.json(newDecisions(ledger, c.req.valid('query').after)),
    )
    .get('/allowances', (c) =>
      c.json<Allowances>({ team: metersOf(team, WHOLE_TEAM), voice: voiceServices(polish) }),
    )
    .get('/health', async (c) => {
      const files = await damagedFiles(team, runs)
      const { problems } = statusOf(workbench, c.var.person)
      return c.json<Health>({ at: workbench.host.now().toISOString(), problems, files })
    })
}
