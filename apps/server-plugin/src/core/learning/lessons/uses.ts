import type { Origin } from '@workbench/shared/learning'
import type { SessionLearning } from '@workbench/shared/learning-views'
import type { Library } from '../context.ts'
import type { RecallHit } from '../recall/index.ts'
import type { Lesson } from './lesson.ts'

export function recordUses(
  library: Library,
  hits: readonly RecallHit<Lesson>[],
  place: Origin,
  phase = '',
): void {
  const { ledger } = library
  if (hits.length === 0) return
  ledger.change(['learning', 'links'], () => {
    for (const { document, score } of hits) {
      const { shelf, id, version, title } = document
      const values = [shelf, id, version, title, place.type, place.id, phase, JSON.stringify(place), score]
      const sql = 'INSERT OR IGNORE INTO lesson_uses VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, NULL, ?)'
      ledger.run(sql, ...values, library.now().toISOString())
    }
  })
}

/** Whether a place has had this version of a lesson: in `phase`, or in any. */
export function wasGiven({ ledger }: Library, lesson: Lesson, place: Origin, phase?: string): boolean {
  const sql = `SELECT 1 FROM lesson_uses WHERE place_type = ? AND place_id = ? AND phase = coalesce(?, phase)
    AND shelf = ? AND id = ? AND version = ?`
  return (
    ledger.get(sql, place.type, place.id, phase ?? null, lesson.shelf, lesson.id, lesson.version) !==
    undefined
  )
}

export function givenToSession({ ledger }: Library, sessionId: string): SessionLearning['given'] {
  return ledger.all(
    "SELECT shelf, id, title FROM lesson_uses WHERE place_type = 'session' AND place_id = ? GROUP BY shelf, id",
    sessionId,
  )
}

/** Credits the lessons that a run and its reviews were given, but only in the phases that locked. */
export function settleUses(library: Library, run: Origin, lockedPhases: readonly string[]): void {
  const { ledger } = library
  const ofRun = "place_type IN ('run', 'review') AND place_id = ?"
  if (!ledger.get(`SELECT 1 FROM lesson_uses WHERE ${ofRun}`, run.id)) return
  ledger.change(['learning'], () => {
    ledger.run(
      `UPDATE lesson_uses SET outcome = iif(phase IN (SELECT value FROM json_each(?)), 'applied', 'unlocked') WHERE ${ofRun}`,
      JSON.stringify(lockedPhases),
      run.id,
    )
    ledger.run(
      `INSERT OR IGNORE INTO lesson_receipts (shelf, id, version, signal, note, author, at)
       SELECT shelf, id, version, 'applied', ?, ?, ? FROM lesson_uses WHERE ${ofRun} AND outcome = 'applied'`,
      run.label,
      run.id,
      library.now().toISOString(),
      run.id,
    )
  })
}
