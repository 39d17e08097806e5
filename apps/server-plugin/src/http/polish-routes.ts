import { pageQuery } from '@workbench/shared/inputs'
import {
  answerInput,
  briefInput,
  finishInput,
  polishWorkspaceQuery,
  startPolishInput,
  tunnelInput,
} from '@workbench/shared/polish-inputs'
import { Hono } from 'hono'
import type { Polish } from '../core/polish/context.ts'
import { sessionOfAgent } from '../core/polish/records.ts'
import {
  answerUnit,
  finish,
  linkTo,
  resume,
  setBrief,
  setTunnel,
  stop,
  undoUnit,
} from '../core/polish/sessions.ts'
import { startOptions, startPolish } from '../core/polish/start.ts'
import { serverLog, sessionDetail, sessionsPage, summaryOf, unitDetail } from '../core/polish/views.ts'
import { workspaceAt } from '../core/runs/views/workspaces.ts'
import { type Env, valid } from './env.ts'

export function polishRoutes(polish: Polish) {
  return new Hono<Env>()
    .get('/', valid('query', pageQuery), (c) => c.json(sessionsPage(polish, c.req.valid('query'))))
    .post('/', valid('json', startPolishInput), async (c) => {
      const input = c.req.valid('json')
      const { id } = await startPolish(polish, c.var.person, {
        ...input,
        workspace: workspaceAt(input.workspace),
      })
      return c.json({ id })
    })
    .get('/options', valid('query', polishWorkspaceQuery), async (c) =>
      c.json(await startOptions(polish, workspaceAt(c.req.valid('query').workspace))),
    )
    .get('/agents/:agentId', (c) => {
      const session = sessionOfAgent(polish.ledger, c.req.param('agentId'))
      return c.json({ session: session ? summaryOf(polish, session) : null })
    })
    .get('/:id', (c) => c.json(sessionDetail(polish, c.req.param('id'))))
    .get('/:id/log', (c) => c.json({ text: serverLog(polish, c.req.param('id')) }))
    .post('/:id/link', async (c) => {
      await polish.runtimes.get(c.req.param('id'))?.ready
      return c.json({ url: linkTo(polish, c.var.person, c.req.param('id')) })
    })
    .post('/:id/resume', (c) => c.json({ id: resume(polish, c.req.param('id')).id }))
    .post('/:id/stop', async (c) => {
      await stop(polish, c.req.param('id'))
      return c.json({})
    })
    .post('/:id/finish', valid('json', finishInput), async (c) => {
      await finish(polish, c.req.param('id'), c.req.valid('json').now)
      return c.json({})
    })
    .post('/:id/brief', valid('json', briefInput), (c) => {
      setBrief(polish, c.req.param('id'), c.req.valid('json').brief)
      return c.json({})
    })
    .post('/:id/tunnel', valid('json', tunnelInput), async (c) => {
      await setTunnel(polish, c.var.person, c.req.param('id'), c.req.valid('json').publicUrl)
      return c.json({})
    })
    .get('/:id/units/:number', (c) =>
      c.json(unitDetail(polish, c.req.param('id'), Number(c.req.param('number')))),
    )
    .post('/:id/units/:number/undo', (c) => {
      undoUnit(polish, c.req.param('id'), Number(c.req.param('number')))
      return c.json({})
    })
    .post('/:id/units/:number/answer', valid('json', answerInput), (c) => {
      answerUnit(polish, c.req.param('id'), Number(c.req.param('number')), c.req.valid('json').text)
      return c.json({})
    })
}
