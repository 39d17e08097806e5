import { basename, join } from 'node:path'
import { phrase } from '@workbench/shared/phrases'
import { COMPOUND_PREFIX } from '@workbench/shared/polish'
import { writeAtomic } from '../store/files.ts'
import type { Ledger } from '../store/ledger.ts'
import type { Polish } from './context.ts'
import { commitUnits } from './edits/commit.ts'
import { block } from './loop/release.ts'
import { findSession, logDirOf, type Session, updateSession } from './records.ts'
import { placeText, type Unit, unitsIn, UNSETTLED } from './units.ts'

/** What was asked for and not done. */
export function residualUnits(ledger: Ledger, polishId: string): Unit[] {
  return unitsIn(ledger, polishId, ['blocked']).filter(
    ({ statement }) => !statement.startsWith(COMPOUND_PREFIX),
  )
}

function residualOf(session: Session, units: Unit[]): string {
  if (units.length === 0) return ''
  const line = (text: string): string => text.replace(/\s+/g, ' ')
  const items = units.map(({ statement, places, note }) => {
    const where = places.map((place) => `  - ${placeText(place)}\n`)
    return `- ${line(statement)}\n${where.join('')}  - Blocked: ${line(note)}\n`
  })
  return `# Left from polishing ${basename(session.workspace)} on ${session.startedAt.slice(0, 10)}\n\n${items.join('')}`
}

/** Reconciles the board, commits the applied units, writes down the rest and ends the session. */
export async function closeOut({ ledger, onEnded }: Polish, polishId: string): Promise<void> {
  const session = findSession(ledger, polishId)
  if (session.phase === 'ended') return
  for (const unit of unitsIn(ledger, polishId, UNSETTLED)) {
    const reason = unit.question
      ? phrase('reason.unanswered', { question: unit.question })
      : phrase('reason.unapplied')
    block(ledger, session, unit, reason)
  }
  const committed = await commitUnits(ledger, session, unitsIn(ledger, polishId, ['applied']))
  const residual = residualOf(session, residualUnits(ledger, polishId))
  if (residual) writeAtomic(join(logDirOf(ledger, polishId), 'residual.md'), residual)
  updateSession(ledger, polishId, { phase: 'ended', outcome: { ...committed, residual } })
  onEnded?.(session)
}
