import { openDatabase } from './sqlite.ts'

/**
 * Takes a lock and returns its release, or undefined if it is held. It is an SQLite file lock, which the
 * operating system drops when its process dies, however it dies.
 */
export function tryLock(path: string): (() => void) | undefined {
  const lock = openDatabase(path, { timeout: 0 })
  try {
    lock.exec('BEGIN EXCLUSIVE')
    return () => lock.close()
  } catch {
    lock.close()
    return undefined
  }
}
