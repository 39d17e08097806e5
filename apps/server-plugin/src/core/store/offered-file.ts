import { relative } from 'node:path'
import { WorkbenchError } from '@workbench/shared/errors'
import { contain, isInside, realPath, toPosix } from './files.ts'
import type { Ledger } from './ledger.ts'

/** Resolves a file that an agent offers for freezing. `name` is its path from the workspace. */
export function offeredFile(
  ledger: Ledger,
  workspace: string,
  given: string,
): { path: string; name: string } {
  const path = contain(workspace, given)
  const name = toPosix(relative(workspace, path))
  // A workspace such as the person's home folder holds the ledger.
  if (isInside(realPath(ledger.home), path))
    throw new WorkbenchError('forbidden', `${name} is the workbench's own data.`)
  return { path, name }
}
