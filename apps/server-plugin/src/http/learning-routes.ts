import { WorkbenchError } from '@workbench/shared/errors'
import * as inputs from '@workbench/shared/learning-inputs'
import type { Home } from '@workbench/shared/learning'
import type { SessionLearning } from '@workbench/shared/learning-views'
import { Hono } from 'hono'
import { nameOf } from '../core/actor.ts'
import { restoreAsset } from '../core/learning/assets/save.ts'
import { startReview, stopReview } from '../core/learning/history/reviews.ts'
import { setSchedule } from '../core/learning/history/schedules.ts'
import { turnReceiptsOf } from '../core/learning/history/turns.ts'
import { givenToSession } from '../core/learning/lessons/uses.ts'
import { findWorklog, listWorklogs } from '../core/learning/history/worklogs.ts'
import { createHome, getHome, type Learning, listHomes } from '../core/learning/index.ts'
import { homeOf } from '../core/learning/lessons/recall.ts'
import { addLesson, editHome, editLesson } from '../core/learning/person.ts'
import { closeFrame, framableHomes, framesOf, openFrame } from '../core/learning/sharing/frames.ts'
import { trainingsOf } from '../core/learning/training/train.ts'
import * as views from '../core/learning/views.ts'
import { clip } from '../core/store/text.ts'
import { type Env, valid } from './env.ts'

const MAX_TRANSCRIPT_LINES = 200

function assetRoutes(learning: Learning) {
  const at = ({ home }: { home: string }): Home => getHome(learning, home)
  return new Hono<Env>()
    .get('/assets', valid('query', inputs.ledgerQuery), (c) =>
      c.json(views.listAssets(learning, at(c.req.valid('query')), c.req.valid('query'))),
    )
    .post('/assets', valid('json', inputs.newAssetInput), (c) =>
      c.json(addLesson(learning, c.var.person, c.req.valid('json'))),
    )
    .get('/asset', valid('query', inputs.assetQuery), (c) =>
      c.json(views.assetDetail(learning, at(c.req.valid('query')), c.req.valid('query').id)),
    )
    .post('/asset', valid('json', inputs.assetEditInput), (c) =>
      c.json(editLesson(learning, c.var.person, c.req.valid('json'))),
    )
    .get('/revision', valid('query', inputs.revisionQuery), (c) => {
      const query = c.req.valid('query')
      return c.json(views.revisionDiff(learning, at(query), query.id, query.revision))
    })
    .post('/restore', valid('json', inputs.restoreInput), (c) => {
      const input = c.req.valid('json')
      return c.json(restoreAsset(learning, at(input), input, input.from, nameOf(c.var.person)))
    })
    .get('/recall', valid('query', inputs.recallQuery), (c) => {
      const { home, task, workspace, paths } = c.req.valid('query')
      const changedPaths = paths.split(/[\s,]+/).filter(Boolean)
      return c.json(views.explainRecall(learning, { home, text: task, workspace, changedPaths }))
    })
}

function historyRoutes(learning: Learning) {
  const at = ({ home }: { home: string }): Home => getHome(learning, home)
  return new Hono<Env>()
    .get('/worklogs', valid('query', inputs.searchQuery), (c) =>
      c.json(listWorklogs(learning, at(c.req.valid('query')), c.req.valid('query'))),
    )
    .get('/worklog', valid('query', inputs.assetQuery), (c) => {
      const log = findWorklog(learning, at(c.req.valid('query')), c.req.valid('query').id)
      if (!log) throw new WorkbenchError('not-found', 'This Home has no such Worklog.')
      return c.json(log)
    })
    .get('/transcript', valid('query', inputs.transcriptQuery), async (c) => {
      const { session, from, to = Infinity } = c.req.valid('query')
      const lines = (await learning.host.agents.transcript(session))
        ?.filter(({ seq }) => seq >= from && seq <= to)
        .slice(0, MAX_TRANSCRIPT_LINES)
      return c.json({ lines: lines?.map((line) => ({ ...line, text: clip(line.text, 4000) })) ?? null })
    })
    .post('/reviews', valid('json', inputs.homeQuery), (c) => {
      void startReview(learning, at(c.req.valid('json')), { scheduled: false })
      return c.json({})
    })
    .post('/reviews/stop', valid('json', inputs.homeQuery), (c) => {
      stopReview(learning, at(c.req.valid('json')))
      return c.json({})
    })
    .post('/schedule', valid('json', inputs.scheduleInput), (c) => {
      setSchedule(learning, c.var.person, at(c.req.valid('json')), c.req.valid('json').schedule)
      return c.json({})
    })
}

export function learningRoutes(learning: Learning) {
  return new Hono<Env>()
    .get('/homes', (c) => {
      // The default Home is always offered, so the directory is never empty.
      homeOf(learning, {})
      const homes = listHomes(learning).map((home) => views.homeSummary(learning, home))
      return c.json({ homes, trainings: trainingsOf(learning) })
    })
    .post('/homes', valid('json', inputs.newHomeInput), (c) =>
      c.json(createHome(learning, c.req.valid('json'))),
    )
    .get('/home', valid('query', inputs.homeQuery), (c) =>
      c.json(views.homeDetail(learning, getHome(learning, c.req.valid('query').home))),
    )
    .post('/home', valid('json', inputs.homeEditInput), (c) =>
      c.json(editHome(learning, c.req.valid('json'))),
    )
    .get('/session', valid('query', inputs.sessionQuery), (c) => {
      const { session: sessionId, workspace } = c.req.valid('query')
      const home = views.homeSummary(learning, homeOf(learning, { sessionId, workspace }))
      const [frames, receipts] = [framesOf(learning, sessionId), turnReceiptsOf(learning, sessionId)]
      return c.json<SessionLearning>({ home, frames, receipts, given: givenToSession(learning, sessionId) })
    })
    .get('/frames', valid('query', inputs.sessionQuery), (c) =>
      c.json(framableHomes(learning, homeOf(learning, { sessionId: c.req.valid('query').session }))),
    )
    .post('/frames', valid('json', inputs.frameInput), (c) => {
      const { session: sessionId, home, open } = c.req.valid('json')
      if (open) openFrame(learning, sessionId, homeOf(learning, { sessionId }), home)
      else closeFrame(learning, sessionId, home)
      return c.json({})
    })
    .route('/', assetRoutes(learning))
    .route('/', historyRoutes(learning))
}
