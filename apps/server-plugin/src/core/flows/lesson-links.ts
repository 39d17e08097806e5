import type { Asset } from '@workbench/shared/learning'
import type { SessionLine } from '@workbench/shared/learning-views'
import type { Link, Linked } from '@workbench/shared/links'
import { lessonPlace } from '../learning/assets/records.ts'
import { isCorrection } from '../learning/corrections.ts'
import { redactSecrets } from '../learning/index.ts'
import { sessionOfAgent } from '../polish/records.ts'
import type { Runs } from '../runs/context.ts'
import { runAt } from '../runs/registry.ts'
import { link } from '../store/links.ts'
import { clip } from '../store/text.ts'
import { polishPlace, runAtPlace, runPlace } from './places.ts'

const MAX_QUOTE_CHARS = 200

/** Links a lesson that an agent wrote to what it was working on, and to the correction in that turn. */
export function creditTeachers(
  runs: Runs,
  sessionId: string,
  turn: readonly SessionLine[],
  asset: Asset,
): void {
  const { ledger } = runs
  const lesson = lessonPlace(asset)
  const run = ledger.get<{ workspace: string; id: string }>(
    'SELECT workspace, id FROM runs WHERE session_id = ? AND finished = 0 ORDER BY updated_at DESC',
    sessionId,
  )
  if (run) link(ledger, runPlace(runs, runAt(ledger, run.workspace, run.id)), 'taught', lesson)
  const polishing = sessionOfAgent(ledger, sessionId)
  if (polishing) link(ledger, polishPlace(polishing), 'taught', lesson)
  const correction = turn.findLast(({ role, text }) => role === 'person' && isCorrection(text))
  if (!correction) return
  const label = clip(redactSecrets(correction.text), MAX_QUOTE_CHARS)
  link(ledger, { path: ['session', sessionId], label }, 'corrected', lesson)
}

/** The lessons of Homes that a run, a polish session or a research run was given. */
export function lessonsGiven(runs: Runs, path: Linked['path']): Link[] {
  const placeId = path[0] === 'runs' && path[2] ? runAtPlace(runs, { path, label: '' }).scope : path[1]
  return runs.ledger
    .all<Pick<Asset, 'home' | 'id' | 'title'>>(
      `SELECT home, assets.id, data ->> 'title' AS title FROM lesson_uses AS uses
       JOIN assets ON home = shelf AND assets.id = uses.id
       WHERE place_type IN ('run', 'review', 'polish', 'research') AND place_id = ?
       GROUP BY home, assets.id ORDER BY min(uses.seq)`,
      placeId ?? '',
    )
    .map((asset) => ({ ...lessonPlace(asset), kind: 'given', end: 'from' }))
}
