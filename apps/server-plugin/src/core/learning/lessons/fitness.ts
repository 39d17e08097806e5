import { type Signal, SIGNAL_WEIGHTS } from '@workbench/shared/learning'
import type { Library } from '../context.ts'

export function fitnessFrom(receipts: readonly { signal: Signal }[]): number {
  const sum = receipts.reduce((total, { signal }) => total + SIGNAL_WEIGHTS[signal], 0)
  return Math.max(-1, Math.min(1, Math.round(sum * 100) / 100))
}

/** The fitness of each lesson on a shelf that has receipts which count. */
export function fitnessOn({ ledger }: Library, shelf: string): Map<string, number> {
  const sql =
    "SELECT id, signal FROM lesson_receipts WHERE shelf = ? AND signal != 'applied' AND NOT reviewed"
  const byLesson = Map.groupBy(ledger.all<{ id: string; signal: Signal }>(sql, shelf), ({ id }) => id)
  return new Map([...byLesson].map(([id, receipts]) => [id, fitnessFrom(receipts)]))
}
