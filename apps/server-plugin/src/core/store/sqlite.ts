import type { DatabaseSync, DatabaseSyncOptions } from 'node:sqlite'
import { WorkbenchError } from '@workbench/shared/errors'

/** Loads SQLite on first use, so that the verbs which need no ledger do not pay for it. */
export function openDatabase(path: string, options: DatabaseSyncOptions): DatabaseSync {
  const sqlite = process.getBuiltinModule('node:sqlite') as typeof import('node:sqlite') | undefined
  if (!sqlite) {
    throw new WorkbenchError(
      'unavailable',
      `The ledger needs Node 22.19 or later, and this is ${process.version}.`,
    )
  }
  return new sqlite.DatabaseSync(path, options)
}
