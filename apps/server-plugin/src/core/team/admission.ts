import { randomUUID } from 'node:crypto'
import { messageOf } from '@workbench/shared/errors'
import { LIMIT_NAMES } from '@workbench/shared/team'
import { isPaused } from '../store/settings.ts'
import type { Team } from './context.ts'
import { hasMailToShow, releaseMail, takeMail } from './mail/waking.ts'
import {
  dropQueuedStarts,
  markAwake,
  openSession,
  type SessionRow,
  sessionRow,
  type StartCause,
} from './sessions.ts'
import { charge, limitReached } from './spending/limits.ts'
import { askAboutLimits, type Held } from './spending/questions.ts'
import { stall } from './work/lifecycle.ts'
import { isFinished, workOfWorker } from './work/records.ts'
import { takeWork } from './work/supervision.ts'

const PROBLEM = 'team sessions'

function queuedFor({ ledger }: Team, sessionId: string): { cause: StartCause; text: string }[] {
  return ledger.all(
    'SELECT cause, text FROM team_starts WHERE session_id = ? AND sent = 0 ORDER BY seq',
    sessionId,
  )
}

/** Everything that is queued for a session becomes one wake-up, which commits with its charge. */
function handOn(team: Team, sessionId: string, schedulerId: string, tokensSoFar: number): void {
  const { ledger } = team
  const session = sessionRow(team, sessionId)!
  const queued = queuedFor(team, sessionId)
  dropQueuedStarts(team, sessionId)
  const words = { mail: takeMail, work: takeWork }
  const text = queued
    .map((start) => (start.cause === 'note' ? start.text : words[start.cause](team, session)))
    .filter(Boolean)
    .join('\n\n')
  if (!text) return
  const id = randomUUID()
  ledger.run("INSERT INTO team_starts VALUES (NULL, ?, ?, 'note', ?, 1)", id, sessionId, text)
  markAwake(team, sessionId, schedulerId, tokensSoFar)
  charge(team, session, 'wakeups', 1)
  team.wakeups.send(sessionId, text, id)
}

function giveUp(team: Team, session: SessionRow, error: unknown): void {
  team.problems.set(PROBLEM, `A session of ${session.home} could not be started: ${messageOf(error)}`)
  team.ledger.change(['team', 'status'], () => {
    dropQueuedStarts(team, session.id)
    releaseMail(team, session)
    const work = workOfWorker(team, session.id)
    if (!work || isFinished(work) || work.status === 'stalled') return
    stall(team, work, 'never-started', messageOf(error))
    // Another try gets a new session, as this one may be gone for good.
    team.ledger.run('UPDATE work SET session_id = NULL WHERE id = ?', work.id)
  })
}

/** Starts what is queued, oldest first, as far as the limits allow. Returns whether any limit held one back. */
export async function admitStarts(team: Team, schedulerId: string, stopping: AbortSignal): Promise<boolean> {
  const waiting = team.ledger.all<SessionRow>(
    `SELECT session.* FROM team_starts CROSS JOIN team_sessions AS session ON session.id = session_id
     WHERE sent = 0 GROUP BY session_id ORDER BY min(seq)`,
  )
  const held = new Map<string, Held>()
  for (const session of waiting) {
    if (stopping.aborted || isPaused(team.ledger)) return false
    if (!hasMailToShow(team, session.id))
      team.ledger.run("DELETE FROM team_starts WHERE session_id = ? AND cause = 'mail'", session.id)
    const lane = [session.home, session.project_id, session.woken_by].join(' ')
    if (held.has(lane) || queuedFor(team, session.id).length === 0) continue
    // A session that is awake already takes no second place.
    const reached = limitReached(team, session, session.woken_by ? ['wakeups', 'tokens'] : LIMIT_NAMES)
    if (reached) {
      held.set(lane, { ...reached, session })
      continue
    }
    try {
      await openSession(team, session)
      const { total } = await team.host.agents.usage(session.id)
      team.ledger.change(['team'], () => handOn(team, session.id, schedulerId, total))
      team.problems.delete(PROBLEM)
    } catch (error) {
      // While DSH shuts down no session can start, which says nothing of this one.
      if (!stopping.aborted) giveUp(team, session, error)
    }
  }
  askAboutLimits(team, [...held.values()])
  return held.size > 0
}
