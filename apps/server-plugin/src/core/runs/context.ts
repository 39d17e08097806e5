import type { Foundations } from '../foundations.ts'
import type { Learning } from '../learning/index.ts'
import { FolderWatcher } from '../store/folder-watcher.ts'
import { Serial } from '../store/serial.ts'
import { Activities } from './activities.ts'
import type { Run } from './registry.ts'

/** What the operations on runs share. */
export interface Runs extends Foundations {
  /** Orders the changes to one run, by its scope. */
  serial: Serial
  activities: Activities
  /** Tells the board of edits to the runs that someone has looked at. */
  watcher: FolderWatcher
  /** Ends the work in `serial` that nobody waits for. */
  closing: AbortController
  learning: Learning
  /** Hears that a run's memory phase has locked, and returns what to tell its agent. */
  onMemoryLocked?(run: Run): string
}

export function runsContext(foundations: Foundations, learning: Learning): Runs {
  const announce = (): void => {
    foundations.ledger.announce('runs')
    foundations.ledger.announce('decisions')
  }
  return {
    ...foundations,
    learning,
    serial: new Serial(),
    activities: new Activities(announce),
    closing: new AbortController(),
    watcher: new FolderWatcher(announce),
  }
}
