import type { Mode } from '@workbench/shared/polish'
import type { Ledger } from '../../store/ledger.ts'
import type { Polish } from '../context.ts'
import { editsOfUnit, unclaimedEdits } from '../edits/records.ts'
import { revert } from '../edits/undo.ts'
import { type Session, updateSession } from '../records.ts'
import { type BatchKind, saveUnit, settle, type Unit, unitsIn, unitsOfAgent } from '../units.ts'

/** Whether a unit is only to be triaged for now. */
export function isHeld(session: Session, unit: Unit): boolean {
  return unit.mode === 'collect' && session.mode === 'collect' && session.phase === 'open'
}

/** Owes units to an agent. `dispatch` hands them over. */
export function release(ledger: Ledger, session: Session, units: Unit[], kind: BatchKind): void {
  for (const unit of units)
    saveUnit(ledger, unit, {
      status: 'triaging',
      owed: kind,
      mode: session.mode,
      agentId: null,
      reminded: false,
    })
}

/** Leaving Collect releases the backlog. Entering Instant also releases what waits for a checkpoint. */
export function changeMode(ledger: Ledger, before: Session, mode: Mode): Session {
  if (mode === before.mode) return before
  const session = updateSession(ledger, before.id, { mode })
  if (mode !== 'collect') {
    const units = unitsIn(ledger, session.id, mode === 'instant' ? ['accepted', 'initial'] : ['accepted'])
    release(ledger, session, units, 'mode_change')
  }
  return session
}

export function beginFinish(ledger: Ledger, before: Session): void {
  if (before.phase !== 'open') return
  ledger.change([], () => {
    const session = updateSession(ledger, before.id, { phase: 'finishing' })
    release(ledger, session, unitsIn(ledger, session.id, ['initial', 'accepted']), 'final')
  })
}

/** Answers a unit's question. Words on a blocked unit send it round again. */
export function answer(ledger: Ledger, session: Session, unit: Unit, text: string): boolean {
  if (session.phase !== 'open' || !['needs_info', 'blocked'].includes(unit.status)) return false
  const answers = [...unit.answers, { question: unit.question || unit.note, text }]
  release(ledger, session, [{ ...unit, answers, question: '', note: '', breakage: null }], 'answer')
  return true
}

/** Takes out a unit's edits, with those that its agent can only have made for it. Returns why it could not. */
function revertUnit(ledger: Ledger, session: Session, { number, agentId }: Unit): string | undefined {
  const alone = agentId && unitsOfAgent(ledger, session.id, agentId).length === 1
  const unclaimed = alone ? unclaimedEdits(ledger, session.id, agentId) : []
  return revert(ledger, session, [...editsOfUnit(ledger, session.id, number), ...unclaimed])
}

export function block(ledger: Ledger, session: Session, unit: Unit, reason: string): Unit {
  return ledger.change([], () => {
    const obstacle = revertUnit(ledger, session, unit)
    const note = obstacle ? `${reason} Its edit is still in the files: ${obstacle}` : reason
    return settle(ledger, unit, 'blocked', { note })
  })
}

/** Withdraws a unit and undoes its edits. If they cannot be undone, it stays and its note says why. */
export function withdraw({ ledger, wakeups, turns }: Polish, session: Session, unit: Unit): Unit {
  if (unit.status === 'withdrawn') return unit
  return ledger.change([], () => {
    const obstacle = revertUnit(ledger, session, unit)
    if (obstacle) return saveUnit(ledger, unit, { note: `Cannot undo: ${obstacle}` })
    if (unit.agentId) {
      // What the agent still edits for it then belongs to no unit, and is undone when its turn ends.
      turns.set(unit.agentId, undefined)
      wakeups.send(unit.agentId, `The person withdrew polish unit ${unit.number}. Leave it.`)
    }
    return settle(ledger, unit, 'withdrawn')
  })
}
