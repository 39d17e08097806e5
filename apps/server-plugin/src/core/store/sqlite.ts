import type { DatabaseSync, DatabaseSyncOptions } from 'node:sqlite'

/** Loads SQLite on first use, so that the verbs which need no ledger do not pay for it. */
export function openDatabase(path: string, options: DatabaseSyncOptions): DatabaseSync {
  return new (process.getBuiltinModule('node:sqlite').DatabaseSync)(path, options)
}
