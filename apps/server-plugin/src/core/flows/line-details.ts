import type { DecisionSummary } from '@workbench/shared/decisions'
import { type DecisionRow, toSummary } from '../decisions/records.ts'
import type { Ledger } from '../store/ledger.ts'

/** A place that is no Home's address stays as it is. */
export function homeName(ledger: Ledger, place: string): string {
  return (
    ledger.get<{ name: string }>('SELECT display_name AS name FROM homes WHERE address = ?', place)?.name ??
    place
  )
}

export function summaryOf(ledger: Ledger, decisionId: string): DecisionSummary {
  return toSummary(ledger.get<DecisionRow>('SELECT * FROM decisions WHERE id = ?', decisionId)!)
}
