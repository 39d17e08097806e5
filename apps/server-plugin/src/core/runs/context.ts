import type { Foundations } from '../foundations.ts'
import { FolderWatcher } from '../store/folder-watcher.ts'
import { Serial } from '../store/serial.ts'
import { Activities } from './activities.ts'

/** What the operations on runs share. */
export interface Runs extends Foundations {
  /** Orders the changes to one run, by its scope. */
  serial: Serial
  activities: Activities
  /** Tells the board of edits to the runs that someone has looked at. */
  watcher: FolderWatcher
}

export function runsContext(foundations: Foundations): Runs {
  const announce = (): void => {
    foundations.ledger.announce('runs')
    foundations.ledger.announce('decisions')
  }
  return {
    ...foundations,
    serial: new Serial(),
    activities: new Activities(announce),
    watcher: new FolderWatcher(announce),
  }
}
