import { phrase } from '@workbench/shared/phrases'
import type { Polish } from '../context.ts'
import { claim, editsWhere, pathsOf, unclaimedEdits } from '../edits/records.ts'
import { revert } from '../edits/undo.ts'
import { type Session, sessionOfAgent } from '../records.ts'
import { saveUnit, settle, type Unit, unitsOfAgent } from '../units.ts'
import { dispatch } from './dispatch.ts'
import { block, isHeld } from './release.ts'

/** Marks edits that could not be undone, so that no later unit claims them. */
const NO_UNIT = 0

/** Edits that no report claimed go to the unit that was applied last in the turn, or are undone. */
function settleStrays(
  { ledger }: Polish,
  session: Session,
  agentId: string,
  applied: number | undefined,
): void {
  const strays = unclaimedEdits(ledger, session.id, agentId)
  const stands =
    applied && editsWhere(ledger, session.id, "unit = ? AND state = 'undone'", applied).length === 0
  if (stands) claim(ledger, strays, applied)
  else if (revert(ledger, session, strays)) claim(ledger, strays, NO_UNIT)
}

function giveUp({ ledger }: Polish, session: Session, open: Unit[], failure: string | undefined): void {
  const edits = unclaimedEdits(ledger, session.id, open[0]!.agentId!)
  if (failure || open.length > 1 || edits.length === 0 || isHeld(session, open[0]!)) {
    for (const unit of open) block(ledger, session, unit, failure ?? phrase('reason.unreported'))
    return
  }
  claim(ledger, edits, open[0]!.number)
  settle(ledger, open[0]!, 'applied', {
    note: `The agent changed ${pathsOf(edits).join(', ')} and did not report.`,
  })
}

/** Leaves no unit with an agent that has stopped. One that only forgot to report is reminded once. */
export function afterTurn(polish: Polish, agentId: string, failure: string | undefined): void {
  const { ledger, wakeups } = polish
  const session = sessionOfAgent(ledger, agentId)
  if (!session || polish.closing.signal.aborted) return
  const applied = polish.turns.get(agentId)
  polish.turns.delete(agentId)
  const open = unitsOfAgent(ledger, session.id, agentId).filter(({ owed }) => !owed)
  if (open.length > 0 && wakeups.owes(agentId)) return
  if (!failure && open.some(({ reminded }) => !reminded)) {
    return ledger.change([], () => {
      for (const unit of open) saveUnit(ledger, unit, { reminded: true })
      const numbers = open.map(({ number }) => number).join(', ')
      wakeups.send(
        agentId,
        `The person does not see this chat. Call polish_report for each open unit: ${numbers}.`,
      )
    })
  }
  if (open.length > 0) giveUp(polish, session, open, failure)
  settleStrays(polish, session, agentId, open.length === 0 ? applied : undefined)
  dispatch(polish, session.id)
}
