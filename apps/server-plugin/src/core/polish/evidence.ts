import type { Ledger } from '../store/ledger.ts'
import type { Unit } from './units.ts'

/** A frame, a unit's `after` and a clip are hashes of frozen bytes. An annotation is its description. */
type Kind = 'frame' | 'after' | 'clip' | 'annotation'

export function keepEvidence(ledger: Ledger, polishId: string, kind: Kind, id: string, value: string): void {
  ledger.change(['polish'], () =>
    ledger.run('INSERT OR REPLACE INTO polish_evidence VALUES (?, ?, ?, ?)', polishId, kind, id, value),
  )
}

export function evidenceOf(ledger: Ledger, polishId: string, kind: Kind, ids: string[]): string[] {
  const sql = 'SELECT value FROM polish_evidence WHERE polish_id = ? AND kind = ? AND id = ?'
  return ids.flatMap((id) => ledger.get<{ value: string }>(sql, polishId, kind, id)?.value ?? [])
}

export function pictureBefore(ledger: Ledger, unit: Unit): string | null {
  return evidenceOf(ledger, unit.polishId, 'frame', unit.frameIds)[0] ?? null
}
