import { randomInt } from 'node:crypto'
import { setTimeout as pause } from 'node:timers/promises'
import { messageOf } from '@workbench/shared/errors'
import type { Runs } from '../../runs/context.ts'
import { isDiskFull } from '../../store/disk.ts'
import type { Ledger } from '../../store/ledger.ts'
import { readSetting } from '../../store/settings.ts'
import { type Backlog, backlogOf, everyRow, QUEUED_KINDS } from './backlog.ts'
import { WordIndex } from './word-index.ts'

/** The ledger and the index keep one number, new at each step. They differ if either came back from a backup. */
const MARK = 'searched'
/** Long enough for another process to get the ledger's write lock. */
const PAUSE_MS = 20

/** The index, if there is one that goes with the ledger. */
export function currentIndex(ledger: Ledger): WordIndex | undefined {
  return WordIndex.open(ledger.home, readSetting<number>(ledger, MARK))
}

function newIndex(ledger: Ledger): WordIndex {
  // The queue also holds rows that are never searched, such as a baseline's.
  ledger.run('DELETE FROM unsearched')
  for (const kind of QUEUED_KINDS)
    ledger.run(`INSERT INTO unsearched SELECT ?, row FROM (${everyRow(kind)})`, kind)
  return WordIndex.create(ledger.home)
}

/** Under the ledger's write lock, so that no change falls between reading a row and taking it off the queue. */
function changeIndex(ledger: Ledger, work: (index: WordIndex) => void): void {
  ledger.changeUnsynced(() => {
    const mark = randomInt(1, 2 ** 31)
    try {
      using index = currentIndex(ledger) ?? newIndex(ledger)
      index.change(mark, () => work(index))
    } catch (cause) {
      // Without SQLite's code, or the ledger would take the index's damage for its own.
      throw new Error(messageOf(cause), { cause })
    }
    ledger.run('INSERT OR REPLACE INTO settings VALUES (?, ?)', MARK, String(mark))
  })
}

function presentBacklog(runs: Runs): Backlog {
  using index = currentIndex(runs.ledger)
  return backlogOf(runs, index)
}

/** Brings the index up to date. A search is right without this, so a failure costs only time. */
export async function catchUp(runs: Runs): Promise<void> {
  const { ledger, closing } = runs
  try {
    // The search that asked for this answers first.
    await pause(PAUSE_MS, undefined, closing)
    const { steps, goneRuns } = presentBacklog(runs)
    if (goneRuns.length > 0)
      changeIndex(ledger, (index) => index.drop(goneRuns.map((id) => ({ kind: 'run', id }))))
    for (const step of steps) {
      await pause(PAUSE_MS, undefined, closing)
      changeIndex(ledger, (index) => {
        index.put(step.read())
        step.settle?.()
      })
    }
  } catch (error) {
    if (!closing.signal.aborted && !isDiskFull(error)) WordIndex.remove(ledger.home)
  }
}
