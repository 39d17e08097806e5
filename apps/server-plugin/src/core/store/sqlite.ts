import type { DatabaseSync, DatabaseSyncOptions } from 'node:sqlite'

/** Loads SQLite on first use, so that the verbs which need no ledger do not pay for it. */
export function openDatabase(path: string, options: DatabaseSyncOptions): DatabaseSync {
  return new (process.getBuiltinModule('node:sqlite').DatabaseSync)(path, options)
}

const [SQLITE_BUSY, SQLITE_NOMEM, SQLITE_IOERR, SQLITE_CORRUPT] = [5, 7, 10, 11]
const [SQLITE_FULL, SQLITE_CANTOPEN, SQLITE_NOTADB] = [13, 14, 26]

const primaryCode = (error: unknown): number => ((error as { errcode?: number } | null)?.errcode ?? 0) & 0xff

/** Whether the file itself is damaged, rather than a value in it. */
export function isCorrupt(error: unknown): boolean {
  return [SQLITE_CORRUPT, SQLITE_NOTADB].includes(primaryCode(error))
}

/** SQLite says no more than this when a full disk keeps it from making its log's index. */
export function isIoError(error: unknown): boolean {
  return [SQLITE_IOERR, SQLITE_CANTOPEN].includes(primaryCode(error))
}

/** Whether the fault is the machine's, so that the same call may work later. */
export function mayPass(error: unknown): boolean {
  return isIoError(error) || [SQLITE_BUSY, SQLITE_NOMEM, SQLITE_FULL].includes(primaryCode(error))
}
