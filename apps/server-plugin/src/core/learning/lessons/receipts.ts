import { type Asset, type Receipt, type Signal, SIGNAL_WEIGHTS } from '@workbench/shared/learning'
import { phrase } from '@workbench/shared/phrases'
import { type Actor, nameOf } from '../../actor.ts'
import type { DecisionHandler } from '../../decisions/decisions.ts'
import { clip } from '../../store/text.ts'
import { findRecord, putRecord } from '../assets/records.ts'
import { changeAsset, findAsset } from '../assets/store.ts'
import type { Learning, Library } from '../context.ts'
import { getHome } from '../homes/homes.ts'
import { redactSecrets } from '../secrets.ts'
import { fitnessFrom } from './fitness.ts'
import type { Lesson } from './lesson.ts'

const NEGATIVES_FOR_REVIEW = 2
const MAX_SHOWN = 100
const INSERT = 'INSERT OR REPLACE INTO lesson_receipts VALUES (NULL, ?, ?, ?, ?, ?, ?, 0, ?)'

type LessonKey = Pick<Lesson, 'shelf' | 'id'>

const isNegative = ({ signal }: Receipt): boolean => SIGNAL_WEIGHTS[signal] < 0

/** The newest first. With `counting`, only those that move the rank. */
export function receiptsOf({ ledger }: Library, { shelf, id }: LessonKey, counting = false): Receipt[] {
  const test = counting ? "AND NOT reviewed AND signal != 'applied'" : ''
  const sql = `SELECT signal, note, author, at FROM lesson_receipts WHERE shelf = ? AND id = ? ${test} ORDER BY seq DESC LIMIT ?`
  return ledger.all(sql, shelf, id, MAX_SHOWN)
}

function updateFitness(library: Library, key: LessonKey): void {
  const record = findRecord(library, key.shelf, key.id)
  const fitness = fitnessFrom(receiptsOf(library, key, true))
  if (record) putRecord(library, { ...record, asset: { ...record.asset, fitness } })
}

/** Turns a fitness from another store, whose receipts did not come with it, into the nearest number of receipts. */
export function addImportedFitness(
  library: Library,
  { home: shelf, id, revision, createdAt }: Asset,
  fitness: number,
): void {
  const signal = fitness > 0 ? 'confirmed' : 'contradicted'
  const count = Math.round(Math.max(-1, Math.min(1, fitness)) / SIGNAL_WEIGHTS[signal])
  for (let n = 1; n <= count; n++)
    library.ledger.run(
      INSERT,
      shelf,
      id,
      String(revision),
      signal,
      'Before the import',
      `import ${n}`,
      createdAt,
    )
  if (count > 0) updateFitness(library, { shelf, id })
}

/** Records how a lesson did. A session has one say on each version. True if the person is now asked to review it. */
export function addReceipt(
  learning: Learning,
  actor: Actor,
  lesson: Lesson,
  { signal, note }: { signal: Signal; note: string },
): boolean {
  const { shelf, id, version } = lesson
  const values = [shelf, id, version, signal, clip(redactSecrets(note), 1000), nameOf(actor)]
  return learning.ledger.change(['learning'], () => {
    learning.ledger.run(INSERT, ...values, learning.now().toISOString())
    updateFitness(learning, lesson)
    const negatives = receiptsOf(learning, lesson, true).filter(isNegative).length
    if (lesson.kind === 'shard' || lesson.status !== 'active' || negatives < NEGATIVES_FOR_REVIEW)
      return false
    learning.decisions.ask<LessonKey>({
      kind: 'lesson-review',
      scope: `lessons:${shelf}`,
      key: id,
      title: clip(lesson.title, 200),
      origin: getHome(learning, shelf).displayName,
      sessionId: null,
      payload: { shelf, id },
    })
    return true
  })
}

export function lessonReviewHandler(learning: Learning): DecisionHandler<'lesson-review', LessonKey> {
  return {
    async subject({ payload }) {
      const asset = findAsset(learning, getHome(learning, payload.shelf), payload.id)
      return asset && { subject: { asset, receipts: receiptsOf(learning, payload, true) } }
    },
    async apply({ id: cause, payload }, answer) {
      const home = getHome(learning, payload.shelf)
      const asset = findAsset(learning, home, payload.id)
      const by = { author: answer.by, reason: phrase('revision.reviewed'), cause }
      if (asset && answer.option === 'retire') changeAsset(learning, home, asset, { status: 'retired' }, by)
      learning.ledger.change(['learning'], () => {
        const sql =
          "UPDATE lesson_receipts SET reviewed = 1 WHERE shelf = ? AND id = ? AND signal != 'confirmed'"
        if (answer.option === 'keep') learning.ledger.run(sql, payload.shelf, payload.id)
        updateFitness(learning, payload)
      })
      return undefined
    },
  }
}
