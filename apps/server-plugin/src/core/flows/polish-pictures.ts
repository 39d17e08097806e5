import { evidenceOf, pictureBefore } from '../polish/evidence.ts'
import type { Unit } from '../polish/units.ts'
import type { FileChange } from '../store/journal.ts'
import type { Ledger } from '../store/ledger.ts'

/** A unit's picture as a file of a run's folder: one, or none if the page took none. */
export function pictureOf(ledger: Ledger, unit: Unit, moment: 'before' | 'after'): FileChange[] {
  const { polishId, id, number } = unit
  const hash =
    moment === 'before' ? pictureBefore(ledger, unit) : evidenceOf(ledger, polishId, 'after', [id])[0]
  // Screenshots are shown in the order of their names.
  const name = `${polishId}-${String(number).padStart(3, '0')}-${moment === 'before' ? 'a' : 'b'}-${moment}`
  return hash ? [{ path: `evidence/screenshots/${name}.jpg`, content: ledger.blobs.get(hash) }] : []
}
