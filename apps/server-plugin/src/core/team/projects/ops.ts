import { WorkbenchError } from '@workbench/shared/errors'
import { PERSON } from '@workbench/shared/team'
import type { ProjectInput } from '@workbench/shared/team-inputs'
import { type Actor, type Agent, requirePerson } from '../../actor.ts'
import { fenced, sha256 } from '../../store/text.ts'
import type { Team } from '../context.ts'
import { isArchived, resolveHome, sameOwner } from '../homes.ts'
import { post } from '../mail/post.ts'
import { keyReused, recordId, timestamp } from '../records.ts'
import { type Caller, callerOf, openSession, planSession, queueStart, type SessionRow } from '../sessions.ts'
import { numbered, parsePoints } from './points.ts'
import {
  doneWhenOf,
  findProject,
  joinSession,
  moveProject,
  type ProjectRow,
  projectRow,
  type SeatRow,
  seatAt,
} from './records.ts'

export const LEADING =
  'Hand out its parts with team_work (dispatch) and end your turn: each result wakes you. When all is delivered, call team_project (submit). Only the person accepts.'

export function projectText(project: ProjectRow): string {
  const { title, goal } = project
  return fenced(`Title: ${title}\nGoal: ${goal}\nDone when:\n${numbered(doneWhenOf(project))}`, 'project')
}

function projectChat(team: Team, project: ProjectRow): SessionRow {
  const known = team.ledger.get<SessionRow>(
    "SELECT * FROM team_sessions WHERE kind = 'project' AND project_id = ?",
    project.id,
  )
  return known ?? planSession(team, 'project', project.lead, project.title, project.id)
}

export function setLeadSession({ ledger }: Team, project: ProjectRow, sessionId: string): void {
  ledger.run('UPDATE projects SET session_id = ? WHERE id = ?', sessionId, project.id)
}

/** An agent leads its own Project from where it is. One that the person creates starts in its Project chat. */
export function createProject(team: Team, actor: Actor, input: ProjectInput): ProjectRow {
  const caller = callerOf(team, actor)
  const { address, session } = caller
  const { title, goal } = input
  const doneWhen = JSON.stringify(parsePoints(input.doneWhen))
  if (!session && !input.lead) throw new WorkbenchError('invalid', 'Choose the Home that leads it.')
  const lead = resolveHome(team, address, session?.home ?? input.lead!)
  if (isArchived(lead)) throw new WorkbenchError('refused', `${lead.address} is archived, and leads nothing.`)
  const id = recordId('p', address, input.key ?? (session && [session.id, title, goal, doneWhen].join('\n')))
  return team.ledger.change(['team'], () => {
    const earlier = projectRow(team, id)
    if (earlier && (earlier.title !== title || earlier.goal !== goal || earlier.done_when !== doneWhen))
      throw keyReused(id)
    if (earlier) return earlier
    const project = team.ledger.get<ProjectRow>(
      "INSERT INTO projects VALUES (NULL, ?, ?, ?, ?, ?, ?, 'open', ?) RETURNING *",
      id,
      lead.address,
      session?.id ?? null,
      title,
      goal,
      doneWhen,
      timestamp(team),
    )!
    if (session) {
      // A worker or another Project's chat would otherwise get a fresh budget with each Project it made.
      if (!joinSession(team, caller, project))
        throw new WorkbenchError(
          'refused',
          'A worker or a Project chat cannot create a Project. Hand out Work instead.',
        )
    } else if (sameOwner(team, PERSON, lead.address)) {
      const chat = projectChat(team, project)
      setLeadSession(team, project, chat.id)
      queueStart(team, chat.id, 'note', `The person asks you to lead Project ${id}. ${LEADING}`)
    }
    return project
  })
}

export function openProjectChat(team: Team, actor: Actor, id: string): Promise<string> {
  requirePerson(actor, 'open a Project chat')
  return openSession(team, projectChat(team, findProject(team, PERSON, id)))
}

/** The Project that is named, or else the one that the session has joined. */
export function projectFor(team: Team, { address, session }: Caller, id: string | undefined): ProjectRow {
  const wanted = id ?? session?.project_id
  if (!wanted) throw new WorkbenchError('invalid', 'This session has joined no Project, so give its id.')
  return findProject(team, address, wanted)
}

export function ledProject(team: Team, caller: Caller, id: string | undefined): ProjectRow {
  const project = projectFor(team, caller, id)
  if ([PERSON, project.lead].includes(caller.address)) return project
  throw new WorkbenchError('forbidden', `Only its lead, ${project.lead}, can do that to ${project.id}.`)
}

export function joinProject(team: Team, agent: Agent, id: string | undefined): ProjectRow {
  const caller = callerOf(team, agent)
  const project = projectFor(team, caller, id)
  if (project.status === 'accepted')
    throw new WorkbenchError('conflict', `${project.id} is accepted, and over.`)
  if (joinSession(team, caller, project)) return project
  throw new WorkbenchError('refused', 'This session was started for other Work, and stays with it.')
}

export function invite(
  team: Team,
  actor: Actor,
  id: string | undefined,
  home: string,
  responsibility: string,
): SeatRow {
  const caller = callerOf(team, actor)
  return team.ledger.change([], () => {
    const project = ledProject(team, caller, id)
    const guest = resolveHome(team, project.lead, home)
    if (guest.type === 'personal')
      throw new WorkbenchError(
        'refused',
        `${guest.address} is personal, and holds no Seat. Hand it Work instead.`,
      )
    moveProject(team, project, 'change')
    const address = `seat:${project.id}:seat-${sha256(guest.address).slice(0, 20)}`
    if (seatAt(team, address)?.responsibility !== responsibility) {
      team.ledger.run(
        'INSERT OR REPLACE INTO seats VALUES (?, ?, ?, ?)',
        project.id,
        guest.address,
        address,
        responsibility,
      )
      post(team, {
        id: recordId('m', caller.address),
        sender: caller.address,
        sessionId: caller.session?.id ?? null,
        projectId: project.id,
        // News of a Seat is not worth a session.
        recipients: [{ address: guest.address, cc: true }],
        subject: `A Seat in ${project.title}`,
        body: `You have a Seat in Project ${project.id}, with this responsibility: ${responsibility}`,
      })
    }
    return seatAt(team, address)!
  })
}

/** The lead or the holder gives up a Seat. */
export function releaseSeat(team: Team, actor: Actor, id: string | undefined, given: string): void {
  const caller = callerOf(team, actor)
  team.ledger.change([], () => {
    const home = seatAt(team, given)?.home ?? resolveHome(team, caller.address, given).address
    const project = home === caller.address ? projectFor(team, caller, id) : ledProject(team, caller, id)
    moveProject(team, project, 'change')
    if (team.ledger.run('DELETE FROM seats WHERE project_id = ? AND home = ?', project.id, home) === 0)
      throw new WorkbenchError('not-found', `${home} has no Seat in ${project.id}.`)
    if (home !== project.lead) leaveProject(team, project, home)
  })
}

/** Frees the chats that had joined the Project: those of one Home, or all. */
export function leaveProject({ ledger }: Team, project: ProjectRow, home: string | null): void {
  ledger.run(
    `UPDATE team_sessions SET project_id = NULL
     WHERE project_id = ? AND kind IN ('chat', 'principal') AND home = coalesce(?, home)`,
    project.id,
    home,
  )
}
