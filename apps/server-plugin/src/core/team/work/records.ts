import { WorkbenchError } from '@workbench/shared/errors'
import { phrase } from '@workbench/shared/phrases'
import {
  PERSON,
  type StallReason,
  WORK_STATES,
  type WorkEvent,
  type WorkResult,
  type WorkStatus,
} from '@workbench/shared/team'
import type { Team } from '../context.ts'
import { projectRow, takesPart } from '../projects/records.ts'
import { cleanId, nextState, timestamp } from '../records.ts'

export const UNFINISHED = "('open', 'accepted', 'stalled')"

export interface WorkRow {
  id: string
  requester: string
  requester_session: string | null
  assignee: string
  project_id: string | null
  /** The Work whose worker handed this out. */
  parent_id: string | null
  depth: number
  goal: string
  criteria: string
  status: WorkStatus
  starts_itself: number
  session_id: string | null
  resumed: number
  stalled_because: StallReason | null
  note: string | null
  result: string | null
  updated_at: string
}

const HINTS: Partial<Record<WorkStatus, string>> = {
  open: 'Accept it first.',
  accepted: 'A session has taken it.',
  stalled: 'The person decides whether it is tried again.',
  completed: 'Its one result stands. For a change, hand out new Work.',
  cancelled: 'Do no more on it.',
}

export function isFinished({ status }: Pick<WorkRow, 'status'>): boolean {
  return status === 'completed' || status === 'cancelled'
}

export function workRow({ ledger }: Team, id: string): WorkRow | undefined {
  return ledger.get<WorkRow>('SELECT * FROM work WHERE id = ?', cleanId(id))
}

/** The Work that a session took last. */
export function workOfWorker({ ledger }: Team, sessionId: string): WorkRow | undefined {
  return ledger.get<WorkRow>('SELECT * FROM work WHERE session_id = ? ORDER BY seq DESC LIMIT 1', sessionId)
}

export function unfinishedCount({ ledger }: Team, assignee: string): number {
  const sql = `SELECT count(*) AS n FROM work WHERE assignee = ? AND status IN ${UNFINISHED}`
  return ledger.get<{ n: number }>(sql, assignee)!.n
}

export function waitsOf({ ledger }: Team, id: string): WorkRow[] {
  return ledger.all<WorkRow>(
    'SELECT work.* FROM work_waits JOIN work ON id = on_id WHERE work_id = ? ORDER BY seq',
    id,
  )
}

export function dependentsOf({ ledger }: Team, id: string): WorkRow[] {
  return ledger.all<WorkRow>(
    'SELECT work.* FROM work_waits JOIN work ON id = work_id WHERE on_id = ? ORDER BY seq',
    id,
  )
}

export function isBlocked(team: Team, { id }: WorkRow): boolean {
  return !waitsOf(team, id).every(isFinished)
}

function mayRead(team: Team, reader: string, work: WorkRow): boolean {
  const project = projectRow(team, work.project_id)
  return (
    [PERSON, work.requester, work.assignee].includes(reader) ||
    (project !== undefined && takesPart(team, project, reader)) ||
    dependentsOf(team, work.id).some(({ assignee }) => assignee === reader)
  )
}

export function findWork(team: Team, reader: string, id: string): WorkRow {
  const work = workRow(team, id)
  if (work && mayRead(team, reader, work)) return work
  throw new WorkbenchError('not-found', `${reader} has no Work ${id}. List your Work for its ids.`)
}

export function resultOf({ result }: WorkRow): WorkResult | null {
  return result === null ? null : (JSON.parse(result) as WorkResult)
}

export function workScope(id: string): string {
  return `team:work:${id}`
}

/** The one place where Work changes state. */
export function moveWork(
  team: Team,
  work: WorkRow,
  event: WorkEvent,
  changes: Partial<WorkRow> = {},
): WorkRow {
  const status = nextState(WORK_STATES, work, event, HINTS)
  const next = { ...work, stalled_because: null, note: null, ...changes, status, updated_at: timestamp(team) }
  team.ledger.change(['team'], () => {
    team.ledger.run(
      `UPDATE work SET status = ?, session_id = ?, resumed = ?, stalled_because = ?, note = ?, result = ?,
         updated_at = ? WHERE id = ?`,
      status,
      next.session_id,
      next.resumed,
      next.stalled_because,
      next.note,
      next.result,
      next.updated_at,
      work.id,
    )
    if (work.status !== 'stalled') return
    for (const { id } of team.decisions.openIn(workScope(work.id)))
      team.decisions.close(id, phrase('closed.work', { status }))
  })
  return next
}
