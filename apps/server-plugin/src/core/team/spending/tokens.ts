import type { Team } from '../context.ts'
import { queueStart, sessionRow } from '../sessions.ts'
import { charge, limitReached } from './limits.ts'

/** Charges what a woken session has used since it was last charged. A turn that the person began is free. */
export async function chargeTokens(team: Team, sessionId: string): Promise<void> {
  const { total } = await team.host.agents.usage(sessionId)
  const session = sessionRow(team, sessionId)
  if (!session?.woken_by || total <= session.tokens_charged) return
  team.ledger.change([], () => {
    charge(team, session, 'tokens', total - session.tokens_charged)
    team.ledger.run('UPDATE team_sessions SET tokens_charged = ? WHERE id = ?', total, sessionId)
  })
}

/** Whether a woken session may take another step. If not, its turn goes on once there are tokens again. */
export async function mayStep(team: Team, sessionId: string): Promise<boolean> {
  await chargeTokens(team, sessionId)
  const session = sessionRow(team, sessionId)
  if (!session?.woken_by || !limitReached(team, session, ['tokens'])) return true
  queueStart(team, sessionId, 'note', 'A token limit paused your turn, and has been lifted. Carry on.')
  return false
}
