import { statfsSync } from 'node:fs'
import { dirname } from 'node:path'
import { messageOf, WorkbenchError } from '@workbench/shared/errors'

/** Room for the other files of the same change, and for what the file system keeps about them. */
const SPARE_BYTES = 512 * 1024
export const ROOM_CHECK_MS = 2000

/** Not 507, which tells a polish page to give up on what it sent. This one is worth sending again. */
export class DiskFull extends WorkbenchError {
  readonly path: string

  constructor(path: string) {
    super('unavailable', `The disk that holds ${path} is full. Free some space, then try again.`)
    this.path = path
  }
}

/** Whether we, the system, SQLite or Git have said that a write found no room. */
export function isDiskFull(error: unknown): boolean {
  return /The disk that holds .* is full|\b(ENOSPC|EDQUOT)\b|database or disk is full|No space left on device|Out of diskspace|Disk quota exceeded/.test(
    messageOf(error),
  )
}

/** False only where the file system says so. A write is left to find out what else is wrong. */
export function hasRoom(path: string, bytes = 0): boolean {
  try {
    const { blocks, bavail, bsize } = statfsSync(path)
    // Some network file systems give no size at all.
    return blocks === 0 || bavail * bsize >= bytes + SPARE_BYTES
  } catch {
    return dirname(path) === path || hasRoom(dirname(path), bytes)
  }
}

export function requireRoom(path: string, bytes = 0): void {
  if (!hasRoom(path, bytes)) throw new DiskFull(path)
}

/** The places where a write has found no room. Only while there is one does it keep looking for room. */
export class FullDisks {
  /** Called when one of them has room again. */
  onRoom: (() => void) | undefined
  readonly #paths = new Set<string>()
  readonly #onChange: () => void
  #timer: NodeJS.Timeout | undefined

  constructor(onChange: () => void) {
    this.#onChange = onChange
  }

  get errors(): DiskFull[] {
    return [...this.#paths].map((path) => new DiskFull(path))
  }

  /** Returns the error to throw. */
  note(path: string): DiskFull {
    if (!this.#paths.has(path)) queueMicrotask(this.#onChange)
    this.#paths.add(path)
    this.#timer ??= setInterval(() => this.#look(), ROOM_CHECK_MS).unref()
    return new DiskFull(path)
  }

  close(): void {
    clearInterval(this.#timer)
    this.#timer = undefined
  }

  #look(): void {
    const freed = [...this.#paths].filter((path) => hasRoom(path))
    if (freed.length === 0) return
    for (const path of freed) this.#paths.delete(path)
    if (this.#paths.size === 0) this.close()
    this.onRoom?.()
    this.#onChange()
  }
}
