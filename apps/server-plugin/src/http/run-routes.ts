import { pageQuery } from '@workbench/shared/inputs'
import {
  commentInput,
  reopenInput,
  roundChangesQuery,
  runDiffQuery,
  runFileQuery,
  runQuery,
  runsQuery,
  startRunInput,
  updateRunInput,
  workspaceQuery,
  workspaceSettingsInput,
} from '@workbench/shared/run-inputs'
import { Hono } from 'hono'
import type { Runs } from '../core/runs/context.ts'
import { guardEvents } from '../core/runs/guard/guard.ts'
import { saveWorkspaceSettings, workspaceSettings } from '../core/runs/guard/settings.ts'
import { allPassed, runChecks } from '../core/runs/ops/check.ts'
import { startRun } from '../core/runs/ops/init.ts'
import { promoteWorktree } from '../core/runs/ops/promote.ts'
import { reopenPhase } from '../core/runs/ops/reopen.ts'
import { commentOnRun } from '../core/runs/ops/tell.ts'
import { updateRun } from '../core/runs/ops/update.ts'
import { findRun, type Run } from '../core/runs/registry.ts'
import { boardPage } from '../core/runs/views/board.ts'
import { inspectHere, roundChanges, runDetail, runDiff, runFile } from '../core/runs/views/detail.ts'
import { exportRun } from '../core/runs/views/export.ts'
import { workspaceAt } from '../core/runs/views/workspaces.ts'
import { sendBytes } from './bytes.ts'
import { type Env, valid } from './env.ts'

export function runRoutes(runs: Runs) {
  const run = ({ workspace, runId }: { workspace: string; runId: string }): Run =>
    findRun(runs.ledger, workspaceAt(workspace), runId)
  return new Hono<Env>()
    .get('/runs', valid('query', runsQuery), async (c) => {
      const query = c.req.valid('query')
      return c.json(await boardPage(runs, workspaceAt(query.workspace), query))
    })
    .post('/runs', valid('json', startRunInput), async (c) => {
      const input = c.req.valid('json')
      return c.json(await startRun(runs, c.var.person, { ...input, workspace: workspaceAt(input.workspace) }))
    })
    .get('/run', valid('query', runQuery), async (c) =>
      c.json(await runDetail(runs, run(c.req.valid('query')))),
    )
    .get('/run/file', valid('query', runFileQuery), (c) => {
      const query = c.req.valid('query')
      return sendBytes(c, runFile(run(query), query.file))
    })
    .get('/run/diff', valid('query', runDiffQuery), async (c) => {
      const query = c.req.valid('query')
      return c.json(await runDiff(runs, await inspectHere(runs, run(query)), query))
    })
    .get('/run/round-changes', valid('query', roundChangesQuery), async (c) => {
      const query = c.req.valid('query')
      return c.json(await roundChanges(runs, run(query), query))
    })
    .get('/run/export', valid('query', runQuery), async (c) =>
      c.json({ markdown: await exportRun(runs, run(c.req.valid('query'))) }),
    )
    .get('/run/guard-events', valid('query', runQuery.extend(pageQuery.shape)), (c) => {
      const query = c.req.valid('query')
      return c.json(guardEvents(runs, run(query), query))
    })
    .post('/run/update', valid('json', updateRunInput), async (c) => {
      const input = c.req.valid('json')
      await updateRun(runs, c.var.person, run(input), input)
      return c.json({})
    })
    .post('/run/recheck', valid('json', runQuery), async (c) => {
      const { results } = await runChecks(runs, c.var.person, run(c.req.valid('json')), {})
      return c.json({ passed: allPassed(results), checks: results.map(({ check }) => check) })
    })
    .post('/run/promote', valid('json', runQuery), async (c) => {
      const { baseMoved } = await promoteWorktree(runs, c.var.person, run(c.req.valid('json')))
      return c.json({ baseMoved })
    })
    .post('/run/cancel', valid('json', runQuery), async (c) => {
      await runs.activities.cancel(run(c.req.valid('json')).scope)
      return c.json({})
    })
    .post('/run/reopen', valid('json', reopenInput), async (c) => {
      const input = c.req.valid('json')
      await reopenPhase(runs, c.var.person, run(input), input.file, input.reason)
      return c.json({})
    })
    .post('/run/comments', valid('json', commentInput), async (c) => {
      const input = c.req.valid('json')
      await commentOnRun(runs, c.var.person, run(input), input)
      return c.json({})
    })
    .get('/workspace-settings', valid('query', workspaceQuery), (c) =>
      c.json(workspaceSettings(runs, workspaceAt(c.req.valid('query').workspace))),
    )
    .post('/workspace-settings', valid('json', workspaceSettingsInput), (c) => {
      const { workspace, ...settings } = c.req.valid('json')
      saveWorkspaceSettings(runs, c.var.person, workspaceAt(workspace), settings)
      return c.json({})
    })
}
