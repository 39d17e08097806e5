import { filteredQuery } from '@workbench/shared/inputs'
import { PERSON } from '@workbench/shared/team'
import {
  homeQuery,
  limitsInput,
  mailInput,
  organizationInput,
  projectInput,
  reasonInput,
  scopeQuery,
  threadsQuery,
  wakePolicyInput,
  workInput,
  workQuery,
} from '@workbench/shared/team-inputs'
import { Hono } from 'hono'
import { z } from 'zod'
import type { Team } from '../core/team/context.ts'
import { resolveHome } from '../core/team/homes.ts'
import { setWakePolicy, wakePolicyOf } from '../core/team/mail/policy.ts'
import { handleMail, sendMail } from '../core/team/mail/send.ts'
import { threadDetail, threadPage } from '../core/team/mail/views.ts'
import { createSampleTeam } from '../core/team/organizations/sample.ts'
import { createOrganization } from '../core/team/organizations/setup.ts'
import { createProject, openProjectChat } from '../core/team/projects/ops.ts'
import { findProject } from '../core/team/projects/records.ts'
import { projectDetail, projectPage } from '../core/team/projects/views.ts'
import { openPrincipal } from '../core/team/sessions.ts'
import { metersOf, setLimits } from '../core/team/spending/limits.ts'
import { sessionKinds, sessionTeam, teamOverview } from '../core/team/views.ts'
import { cancelWork, dispatchWork, startWork } from '../core/team/work/ops.ts'
import { findWork } from '../core/team/work/records.ts'
import { workDetail, workPage } from '../core/team/work/views.ts'
import { type Env, valid } from './env.ts'

export function teamRoutes(team: Team) {
  const homeIn = ({ home }: { home: string }) => resolveHome(team, PERSON, home)
  return new Hono<Env>()
    .get('/overview', (c) => c.json(teamOverview(team)))
    .post('/organizations', valid('json', organizationInput), async (c) =>
      c.json(await createOrganization(team, c.var.person, c.req.valid('json'))),
    )
    .post('/sample', async (c) => c.json(await createSampleTeam(team, c.var.person)))
    .post('/chat', valid('json', homeQuery), async (c) =>
      c.json({ sessionId: await openPrincipal(team, c.var.person, c.req.valid('json').home) }),
    )
    .get('/wake-policy', valid('query', homeQuery), (c) =>
      c.json(wakePolicyOf(team, homeIn(c.req.valid('query')))),
    )
    .post('/wake-policy', valid('json', z.object({ ...homeQuery.shape, ...wakePolicyInput.shape })), (c) => {
      const { home, ...policy } = c.req.valid('json')
      setWakePolicy(team, c.var.person, homeIn({ home }), policy)
      return c.json({})
    })
    .get('/spending', valid('query', scopeQuery), (c) => c.json(metersOf(team, c.req.valid('query').scope)))
    .post('/spending', valid('json', limitsInput.extend(scopeQuery.shape)), (c) => {
      const { scope, ...limits } = c.req.valid('json')
      setLimits(team, c.var.person, scope, limits)
      return c.json({})
    })
    .get('/threads', valid('query', threadsQuery), async (c) =>
      c.json(await threadPage(team, c.req.valid('query'))),
    )
    .get('/threads/:id', (c) => c.json(threadDetail(team, c.req.param('id'))))
    .post('/mail', valid('json', mailInput), (c) =>
      c.json(sendMail(team, c.var.person, c.req.valid('json')).message),
    )
    .post('/mail/:id/handle', (c) => {
      handleMail(team, c.var.person, c.req.param('id'))
      return c.json({})
    })
    .get('/work', valid('query', workQuery), (c) => c.json(workPage(team, c.req.valid('query'))))
    .post('/work', valid('json', workInput), (c) =>
      c.json({ id: dispatchWork(team, c.var.person, c.req.valid('json')).work.id }),
    )
    .get('/work/:id', (c) => c.json(workDetail(team, findWork(team, PERSON, c.req.param('id')))))
    .post('/work/:id/cancel', valid('json', reasonInput), (c) => {
      cancelWork(team, c.var.person, c.req.param('id'), c.req.valid('json').reason)
      return c.json({})
    })
    .post('/work/:id/start', (c) => {
      startWork(team, c.var.person, c.req.param('id'))
      return c.json({})
    })
    .get('/projects', valid('query', filteredQuery), (c) => c.json(projectPage(team, c.req.valid('query'))))
    .post('/projects', valid('json', projectInput), (c) =>
      c.json({ id: createProject(team, c.var.person, c.req.valid('json')).id }),
    )
    .get('/projects/:id', (c) => c.json(projectDetail(team, findProject(team, PERSON, c.req.param('id')))))
    .post('/projects/:id/chat', async (c) =>
      c.json({ sessionId: await openProjectChat(team, c.var.person, c.req.param('id')) }),
    )
    .get('/sessions', (c) => c.json(sessionKinds(team)))
    .get('/sessions/:id', (c) => c.json(sessionTeam(team, c.req.param('id'))))
}
