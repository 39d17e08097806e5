import { type Page, type PageQuery, toPage } from '@workbench/shared/page'
import type { ProjectDetail, ProjectSummary } from '@workbench/shared/team'
import { holdsWords, whereAll } from '../../store/where.ts'
import type { Team } from '../context.ts'
import { partyAt } from '../homes.ts'
import { sessionRef } from '../sessions.ts'
import { toClaim } from './claims.ts'
import { claimsOf, doneWhenOf, type ProjectRow, seatsOf } from './records.ts'

export function projectSummary(team: Team, project: ProjectRow): ProjectSummary {
  const { id, title, status } = project
  const work = team.ledger.get<ProjectSummary['work']>(
    `SELECT count(*) FILTER (WHERE status = 'completed') AS delivered, count(*) AS total
     FROM work WHERE project_id = ? AND status != 'cancelled'`,
    id,
  )!
  return {
    id,
    title,
    status,
    lead: partyAt(team, project.lead),
    session: sessionRef(team, project.session_id),
    work: { ...work },
    updatedAt: project.updated_at,
  }
}

export function projectDetail(team: Team, project: ProjectRow): ProjectDetail {
  return {
    ...projectSummary(team, project),
    goal: project.goal,
    doneWhen: doneWhenOf(project),
    seats: seatsOf(team, project).map(({ address, home, responsibility }) => ({
      address,
      home: partyAt(team, home),
      responsibility,
    })),
    claims: claimsOf(team, project).map(toClaim),
  }
}

export function projectPage(team: Team, query: PageQuery & { q?: string }): Page<ProjectSummary> {
  const { ledger } = team
  const { where, values } = whereAll(holdsWords('title', query.q))
  const rows = ledger.all<ProjectRow>(
    `SELECT * FROM projects ${where} ORDER BY seq DESC LIMIT ? OFFSET ?`,
    ...values,
    query.limit,
    query.offset,
  )
  // No Project is ever deleted, so the last number is their count.
  const count = where ? 'count(*)' : 'coalesce(max(seq), 0)'
  const { total } = ledger.get<{ total: number }>(
    `SELECT ${count} AS total FROM projects ${where}`,
    ...values,
  )!
  return toPage(
    rows.map((row) => projectSummary(team, row)),
    total,
    query,
  )
}

/** Those that a Home leads or has a Seat in, the accepted ones last. */
export function projectsOfHome({ ledger }: Team, address: string, limit: number): ProjectRow[] {
  return ledger.all<ProjectRow>(
    `SELECT * FROM projects WHERE lead = ?1 OR id IN (SELECT project_id FROM seats WHERE home = ?1)
     ORDER BY status = 'accepted', seq DESC LIMIT ?2`,
    address,
    limit,
  )
}
