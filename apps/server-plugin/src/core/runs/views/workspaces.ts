import { existsSync, statSync } from 'node:fs'
import { basename, isAbsolute } from 'node:path'
import { WorkbenchError } from '@workbench/shared/errors'
import type { Workspace } from '@workbench/shared/status'
import { realPath } from '../../store/files.ts'
import type { Runs } from '../context.ts'

/** DSH's workspaces, then the folders in which only a headless session has had a run. */
export function workspacesOf({ host, ledger }: Runs): Workspace[] {
  const listed = host.workspaces()
  const others = ledger
    .all<{ path: string }>('SELECT DISTINCT workspace AS path FROM runs')
    .filter(({ path }) => !listed.some((workspace) => workspace.path === path) && existsSync(path))
  return [...listed, ...others.map(({ path }) => ({ path, title: basename(path) }))]
}

/** The same, with when a run in each last changed. */
export function workspacesWithRuns(runs: Runs): Workspace[] {
  const rows = runs.ledger.all<{ path: string; at: string }>(
    'SELECT workspace AS path, max(updated_at) AS at FROM runs GROUP BY workspace',
  )
  const lastRuns = new Map(rows.map(({ path, at }) => [path, at]))
  return workspacesOf(runs).map((workspace) => ({ ...workspace, lastRunAt: lastRuns.get(workspace.path) }))
}

/** The folder that the person names, with links resolved as they are for a session. */
export function workspaceAt(path: string): string {
  if (isAbsolute(path) && statSync(path, { throwIfNoEntry: false })?.isDirectory()) return realPath(path)
  throw new WorkbenchError('not-found', `There is no folder ${path}. Give a workspace's absolute path.`)
}
