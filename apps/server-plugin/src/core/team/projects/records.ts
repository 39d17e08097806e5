import { WorkbenchError } from '@workbench/shared/errors'
import { PERSON, PROJECT_STATES, type ProjectEvent, type ProjectStatus } from '@workbench/shared/team'
import type { Team } from '../context.ts'
import { cleanId, nextState, timestamp } from '../records.ts'
import type { Caller } from '../sessions.ts'

export interface ProjectRow {
  id: string
  lead: string
  /** The session that leads it, and hears of its Work and its verdict. */
  session_id: string | null
  title: string
  goal: string
  done_when: string
  status: ProjectStatus
  updated_at: string
}

export interface SeatRow {
  project_id: string
  home: string
  address: string
  responsibility: string
}

export interface ClaimRow {
  id: string
  project_id: string
  evidence: string
  decision_id: string
  verdict: string | null
  submitted_at: string
}

const HINTS: Record<ProjectStatus, string> = {
  open: 'It has no claim to take back.',
  awaiting_acceptance: 'Wait for the person, or take the claim back with the action "rework".',
  accepted: 'It takes no more changes. Create a new Project.',
}

export function projectRow({ ledger }: Team, id: string | null): ProjectRow | undefined {
  return id === null ? undefined : ledger.get<ProjectRow>('SELECT * FROM projects WHERE id = ?', cleanId(id))
}

export function doneWhenOf(project: ProjectRow): string[] {
  return JSON.parse(project.done_when) as string[]
}

export function seatsOf({ ledger }: Team, { id }: ProjectRow): SeatRow[] {
  return ledger.all<SeatRow>('SELECT * FROM seats WHERE project_id = ? ORDER BY rowid', id)
}

export function seatAt({ ledger }: Team, address: string): SeatRow | undefined {
  return ledger.get<SeatRow>('SELECT * FROM seats WHERE address = ?', address)
}

/** The newest first. */
export function claimsOf({ ledger }: Team, { id }: ProjectRow): ClaimRow[] {
  return ledger.all<ClaimRow>('SELECT * FROM claims WHERE project_id = ? ORDER BY seq DESC', id)
}

export function takesPart(team: Team, project: ProjectRow, address: string): boolean {
  return (
    [PERSON, project.lead].includes(address) || seatsOf(team, project).some(({ home }) => home === address)
  )
}

export function findProject(team: Team, reader: string, id: string): ProjectRow {
  const project = projectRow(team, id)
  if (project && takesPart(team, project, reader)) return project
  throw new WorkbenchError('not-found', `${reader} neither leads nor has a Seat in a Project ${id}.`)
}

/** From now on a chat's Work, mail and spending belong to the Project. Other sessions keep the one they were made for. */
export function joinSession({ ledger }: Team, { session }: Caller, project: ProjectRow): boolean {
  if (!session || session.project_id === project.id) return true
  const sql = "UPDATE team_sessions SET project_id = ? WHERE id = ? AND kind NOT IN ('project', 'worker')"
  return ledger.change(['team'], () => ledger.run(sql, project.id, session.id)) > 0
}

/** The one place where a Project changes state. */
export function moveProject(team: Team, project: ProjectRow, event: ProjectEvent): void {
  const status = nextState(PROJECT_STATES, project, event, HINTS)
  team.ledger.change(['team'], () =>
    team.ledger.run(
      'UPDATE projects SET status = ?, updated_at = ? WHERE id = ?',
      status,
      timestamp(team),
      project.id,
    ),
  )
}
