import { type Page, type PageQuery, toPage } from '@workbench/shared/page'
import {
  WORK_STATUSES,
  type WorkDetail,
  type WorkRef,
  type WorkStatus,
  type WorkSummary,
} from '@workbench/shared/team'
import { holdsWords, whereAll } from '../../store/where.ts'
import type { Team } from '../context.ts'
import { partyAt } from '../homes.ts'
import { projectRow } from '../projects/records.ts'
import { countOf } from '../records.ts'
import { sessionRef } from '../sessions.ts'
import { dependentsOf, resultOf, UNFINISHED, waitsOf, type WorkRow } from './records.ts'

export function workRef({ id, goal, status }: WorkRow): WorkRef {
  return { id, goal, status }
}

export function workSummary(team: Team, work: WorkRow): WorkSummary {
  const project = projectRow(team, work.project_id)
  return {
    ...workRef(work),
    from: partyAt(team, work.requester),
    to: partyAt(team, work.assignee),
    project: project ? { id: project.id, title: project.title, status: project.status } : null,
    worker: sessionRef(team, work.session_id),
    waitsOn: waitsOf(team, work.id).map(workRef),
    startsItself: work.starts_itself === 1,
    stalledBecause: work.stalled_because,
    updatedAt: work.updated_at,
  }
}

export function workDetail(team: Team, work: WorkRow): WorkDetail {
  return {
    ...workSummary(team, work),
    criteria: work.criteria,
    blocks: dependentsOf(team, work.id).map(workRef),
    result: resultOf(work),
    note: work.note,
  }
}

export function workPage(
  team: Team,
  query: PageQuery & { status?: WorkStatus | undefined; project?: string | undefined; q?: string },
): Page<WorkSummary> {
  const { status, project, q } = query
  const { where, values } = whereAll([
    project && ['project_id = ?', project],
    status && ['status = ?', status],
    ...holdsWords('goal', q),
  ])
  const from = `FROM work ${where}`
  const rows = team.ledger.all<WorkRow>(
    `SELECT * ${from} ORDER BY ${status ? 'updated_at DESC, ' : ''}seq DESC LIMIT ? OFFSET ?`,
    ...values,
    query.limit,
    query.offset,
  )
  const total =
    project || q
      ? team.ledger.get<{ n: number }>(`SELECT count(*) AS n ${from}`, ...values)!.n
      : WORK_STATUSES.filter((each) => each === (status ?? each)).reduce(
          (sum, each) => sum + countOf(team, `work ${each}`),
          0,
        )
  return toPage(
    rows.map((row) => workSummary(team, row)),
    total,
    query,
  )
}

export function unfinishedFor({ ledger }: Team, assignee: string): WorkRow[] {
  return ledger.all<WorkRow>(`SELECT * FROM work WHERE assignee = ? AND status IN ${UNFINISHED}`, assignee)
}

/** What a Home has yet to deliver, then what it handed out last. */
export function workOfHome(team: Team, address: string, limit: number): WorkRow[] {
  const given = team.ledger.all<WorkRow>(
    'SELECT * FROM work WHERE requester = ? ORDER BY seq DESC LIMIT ?',
    address,
    limit,
  )
  const rows = [...unfinishedFor(team, address).slice(0, limit), ...given]
  return [...new Map(rows.map((row) => [row.id, row])).values()]
}

export function workOfSession({ ledger }: Team, sessionId: string, limit: number): WorkRow[] {
  return ledger.all<WorkRow>(
    'SELECT * FROM work WHERE session_id = ?1 OR requester_session = ?1 ORDER BY seq DESC LIMIT ?2',
    sessionId,
    limit,
  )
}
