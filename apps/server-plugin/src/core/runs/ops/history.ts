import { join } from 'node:path'
import type { Receipt, Reopening, Witness } from '@workbench/shared/runs'
import { readText } from '../../store/files.ts'
import { plain } from '../../store/text.ts'
import { recordPath, recordText } from '../format/records.ts'
import { type Artifact, namesIn, stemOf } from '../format/run-folder.ts'
import type { Run } from '../registry.ts'
import type { RunWrites } from '../state/frozen.ts'
import type { Work } from '../work.ts'

const HISTORY_DIR = 'locks/history'

interface Entry extends Reopening {
  receipt: Receipt | null
  witness: Witness | null
}

function entriesOf(run: Run): Entry[] {
  const names = namesIn(join(run.dir, HISTORY_DIR)).filter((name) => name.endsWith('.json'))
  return names.flatMap((name) => {
    try {
      const entry = JSON.parse(plain(readText(join(run.dir, HISTORY_DIR, name))!)) as Entry
      return [entry.file, entry.reason, entry.by, entry.at, entry.kept].every(
        (field) => typeof field === 'string',
      )
        ? [entry]
        : []
    } catch {
      // The comparison with the ledger reports a damaged one.
      return []
    }
  })
}

/** Each time that a lock of the run was undone, the oldest first. */
export function reopeningsOf(run: Run): Reopening[] {
  return entriesOf(run).map(({ file, reason, by, at, kept }) => ({ file, reason, by, at, kept }))
}

export function lastReceiptOf(run: Run, file: string): Receipt | undefined {
  return entriesOf(run).findLast((entry) => entry.file === file)?.receipt ?? undefined
}

/** The writes that move locked artifacts' text and receipts into the run's history. */
export function retireLocks(
  work: Work,
  artifacts: readonly Artifact[],
  why: Pick<Reopening, 'reason' | 'by' | 'at'>,
): Required<RunWrites> {
  const writes: Required<RunWrites> = { frozen: {}, released: {} }
  let number = entriesOf(work.run).length
  for (const { file, source } of artifacts) {
    const base = `${HISTORY_DIR}/${String(++number).padStart(3, '0')}-${stemOf(file)}`
    const [receiptPath, witnessPath] = [recordPath('receipt', file), recordPath('witness', file)]
    const entry: Entry = {
      file,
      ...why,
      kept: `${base}.md`,
      receipt: work.records.receipts.get(receiptPath) ?? null,
      witness: work.records.witnesses.get(witnessPath) ?? null,
    }
    Object.assign(writes.frozen, { [entry.kept]: source, [`${base}.json`]: recordText(entry) })
    Object.assign(writes.released, { [receiptPath]: null, [witnessPath]: null })
  }
  return writes
}
