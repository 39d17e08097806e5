import { truncateSync } from 'node:fs'
import { isCorrupt, openDatabase } from './sqlite.ts'

/** These are SQLite file locks, which the operating system drops when their process dies, however it dies. */
function hold(path: string, begin: string, timeout: number): () => void {
  const lock = openDatabase(path, { timeout })
  try {
    // With no journal on disk, a lock can be had while the disk is full.
    lock.exec(`PRAGMA journal_mode = MEMORY; ${begin}`)
    return () => lock.close()
  } catch (error) {
    lock.close()
    if (!isCorrupt(error)) throw error
    // A lock's file holds nothing, so damage to it loses nothing.
    truncateSync(path)
    return hold(path, begin, timeout)
  }
}

/** Takes a lock and returns its release, or undefined if it is held. */
export function tryLock(path: string): (() => void) | undefined {
  try {
    return hold(path, 'BEGIN EXCLUSIVE', 0)
  } catch {
    return undefined
  }
}

/** Any number may share a lock, and `tryLock` fails while one does. Returns its release. */
export function shareLock(path: string): () => void {
  return hold(path, 'BEGIN; SELECT 1 FROM sqlite_schema', 60_000)
}
