import { PERSON, type StallReason, type WorkResult } from '@workbench/shared/team'
import { fenced } from '../../store/text.ts'
import type { Team } from '../context.ts'
import { nameAt, sameOwner } from '../homes.ts'
import { post } from '../mail/post.ts'
import { projectRow } from '../projects/records.ts'
import { recordId } from '../records.ts'
import { dropQueuedStarts, planSession, queueStart } from '../sessions.ts'
import {
  dependentsOf,
  isBlocked,
  isFinished,
  moveWork,
  waitsOf,
  type WorkRow,
  workRow,
  workScope,
} from './records.ts'
import { resultText, STALL_TEXTS } from './text.ts'

/** Queues the worker of open Work that waits on nothing more. */
export function startIfReady(team: Team, work: WorkRow): void {
  if (work.status !== 'open' || !work.starts_itself || isBlocked(team, work)) return
  const sessionId =
    work.session_id ?? planSession(team, 'worker', work.assignee, work.goal, work.project_id).id
  team.ledger.run('UPDATE work SET session_id = ? WHERE id = ?', sessionId, work.id)
  queueStart(team, sessionId, 'work')
}

/** The session that hears what became of Work, unless its owner would pay for another's news. */
function listenerOf(team: Team, work: WorkRow): string | undefined {
  if (!sameOwner(team, work.requester, work.assignee)) return undefined
  const parent = work.parent_id === null ? undefined : workRow(team, work.parent_id)
  if (parent && isFinished(parent)) return undefined
  return work.requester_session ?? projectRow(team, work.project_id)?.session_id ?? undefined
}

/** Returns a result to whoever asked, and lets go the Work that waited for it. */
export function announceResult(team: Team, work: WorkRow, result: WorkResult): void {
  const listener = listenerOf(team, work)
  if (listener) {
    queueStart(team, listener, 'note', resultText(work))
  } else {
    post(team, {
      ...result,
      id: recordId('m', work.assignee),
      sender: work.assignee,
      sessionId: work.session_id,
      projectId: work.project_id,
      recipients: [{ address: work.requester, cc: work.requester !== PERSON }],
    })
  }
  for (const dependent of dependentsOf(team, work.id)) {
    if (dependent.status === 'accepted') queueStart(team, dependent.session_id!, 'note', resultText(work))
    else startIfReady(team, dependent)
  }
}

export function stall(team: Team, work: WorkRow, because: StallReason, note: string | null = null): void {
  team.ledger.change([], () => {
    moveWork(team, work, 'stall', { stalled_because: because, note })
    dropQueuedStarts(team, work.session_id)
    team.decisions.ask({
      kind: 'work-stalled',
      scope: workScope(work.id),
      title: work.goal,
      origin: nameAt(team, work.assignee),
      sessionId: because === 'never-started' ? null : work.session_id,
      payload: work.id,
    })
    const listener = listenerOf(team, work)
    // A person who stops an agent does not want another started over it.
    if (!listener || because === 'stopped') return
    queueStart(
      team,
      listener,
      'note',
      `Work ${work.id} has stalled, since ${STALL_TEXTS[because]}. It is not done. The person is asked whether to try it again; you may also cancel it.`,
    )
  })
}

/** Cancels Work with what its worker handed out, and stalls what cannot start without it. */
export function cancel(team: Team, work: WorkRow, reason: string, by: string): void {
  moveWork(team, work, 'cancel', { note: reason })
  dropQueuedStarts(team, work.session_id)
  for (const child of waitsOf(team, work.id))
    if (child.parent_id === work.id && !isFinished(workRow(team, child.id)!))
      cancel(team, workRow(team, child.id)!, reason, by)
  for (const dependent of dependentsOf(team, work.id))
    if (dependent.status === 'open') stall(team, dependent, 'dependency')
  const listener = listenerOf(team, work)
  if (listener && by !== work.requester) {
    const who = by === PERSON ? 'the person' : by
    queueStart(team, listener, 'note', `Work ${work.id} was cancelled by ${who}:\n${fenced(reason)}`)
  }
}
