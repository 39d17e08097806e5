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

/** The folder that the person names, with links resolved as they are for a session. */
export function workspaceAt(path: string): string {
  if (isAbsolute(path) && statSync(path, { throwIfNoEntry: false })?.isDirectory()) return realPath(path)
  throw new WorkbenchError('not-found', `There is no folder ${path}. Give a workspace's absolute path.`)
}
