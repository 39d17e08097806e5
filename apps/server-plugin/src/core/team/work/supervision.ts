import { clip } from '../../store/text.ts'
import type { Team } from '../context.ts'
import { awaitsAnswer } from '../mail/waking.ts'
import { queueStart, type SessionRow } from '../sessions.ts'
import { stall } from './lifecycle.ts'
import { isBlocked, moveWork, workOfWorker, type WorkRow } from './records.ts'
import { briefText, taskText } from './text.ts'

const MAX_NOTE_CHARS = 1000

/** Gives open Work to the worker that is about to start, and returns its brief. */
export function takeWork(team: Team, session: SessionRow): string {
  const work = workOfWorker(team, session.id)
  return work?.status === 'open' ? briefText(team, moveWork(team, work, 'accept')) : ''
}

/** Resumes each worker that has come to rest with no result and nothing to wait for, and stalls it the second time. */
export function superviseWorkers(team: Team): void {
  const resting = team.ledger.all<WorkRow>(
    `SELECT work.* FROM work CROSS JOIN team_sessions AS session ON session.id = work.session_id
     WHERE status = 'accepted' AND kind = 'worker' AND woken_by IS NULL
       AND NOT EXISTS (SELECT 1 FROM team_starts WHERE session_id = session.id)`,
  )
  for (const work of resting) {
    const sessionId = work.session_id!
    if (team.host.agents.isRunning(sessionId) || isBlocked(team, work) || awaitsAnswer(team, sessionId))
      continue
    team.ledger.change([], () => {
      if (work.resumed) return stall(team, work, 'no-result', work.note)
      team.ledger.run('UPDATE work SET resumed = 1 WHERE id = ?', work.id)
      queueStart(
        team,
        sessionId,
        'note',
        `Your turn ended, and Work ${work.id} has no result.\n${taskText(work)}\nFinish it and call team_work with action "deliver". If it cannot be done, write to "${work.requester}". This is the only reminder.`,
      )
    })
  }
}

/** Keeps the error, such as a refused model key, for the person to read if the Work stalls. */
export function workerFailed({ ledger }: Team, sessionId: string, message: string): void {
  ledger.run(
    "UPDATE work SET note = ? WHERE session_id = ? AND status = 'accepted'",
    clip(message, MAX_NOTE_CHARS),
    sessionId,
  )
}

/** A worker that the person stopped is not resumed behind their back. */
export function workerStopped(team: Team, sessionId: string): void {
  const work = workOfWorker(team, sessionId)
  if (work?.status === 'accepted') stall(team, work, 'stopped')
}
