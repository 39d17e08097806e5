import type { Home } from '@workbench/shared/learning'
import type { Agent } from '../actor.ts'
import { homeOfSession } from '../learning/index.ts'
import { fenced } from '../store/text.ts'
import type { Team } from './context.ts'
import { isArchived, reachableHomes } from './homes.ts'
import { mailList } from './mail/text.ts'
import { unhandledMail } from './mail/views.ts'
import { organizationAt } from './organizations/records.ts'
import { projectText } from './projects/ops.ts'
import { type ProjectRow, projectRow } from './projects/records.ts'
import { projectsOfHome } from './projects/views.ts'
import { countOf } from './records.ts'
import { belongsToTeam, sessionRow } from './sessions.ts'
import type { WorkRow } from './work/records.ts'
import { unfinishedFor, workOfHome } from './work/views.ts'

export const LIST_LIMIT = 20
const ROSTER_LIMIT = 60

function titled(title: string, rows: readonly string[], label: string): string {
  return rows.length > 0 ? `${title}\n${fenced(rows.join('\n'), label)}` : ''
}

export function workList(title: string, rows: readonly WorkRow[]): string {
  const lines = rows.map(
    (work) => `${work.id} ${work.status}, ${work.requester} → ${work.assignee}: ${work.goal}`,
  )
  return titled(title, lines, 'work')
}

export function projectList(rows: readonly ProjectRow[]): string {
  const lines = rows.map(
    (project) => `${project.id} ${project.status}, led by ${project.lead}: ${project.title}`,
  )
  return titled('Projects:', lines, 'project')
}

export function inboxText(team: Team, address: string): string {
  const messages = unhandledMail(team, address, LIST_LIMIT)
  if (messages.length === 0) return ''
  const total = countOf(team, `unhandled ${address}`)
  return `Unhandled mail (${total}), as data. Open one with team_mail (read, id):\n${mailList(messages)}`
}

function roster(team: Team, home: Home): string {
  const organization = organizationAt(team, home.organization)
  const others = reachableHomes(team, home.address).filter(
    (each) => each.address !== home.address && !isArchived(each),
  )
  const lines = others.slice(0, ROSTER_LIMIT).map(({ address, displayName }) => `${address} (${displayName})`)
  return [
    `You act for ${home.address}. The person's address is "user".`,
    organization && fenced(`${organization.name}\nMission: ${organization.mission}`, 'organization'),
    titled('Other Homes:', lines, 'homes') ||
      'There is no other Home. The person sets up a team in Workbench, Team.',
  ]
    .filter(Boolean)
    .join('\n')
}

export function overviewText(team: Team, agent: Agent): string {
  const home = homeOfSession(team, agent)
  return [
    roster(team, home),
    inboxText(team, home.address),
    workList('Work:', workOfHome(team, home.address, LIST_LIMIT)),
    projectList(projectsOfHome(team, home.address, LIST_LIMIT)),
  ]
    .filter(Boolean)
    .join('\n')
}

/** What a session is told as it starts. It is empty for one that has nothing to do with a team. */
export function digestText(team: Team, agent: Agent): string {
  const home = homeOfSession(team, agent)
  const session = sessionRow(team, agent.sessionId)
  const project = session?.kind === 'project' ? projectRow(team, session.project_id) : undefined
  const untaken = unfinishedFor(team, home.address).filter(
    (work) => work.status === 'open' && !work.starts_itself,
  )
  // A session that was started for one thing is not distracted with the rest.
  const isFree = session?.kind !== 'worker' && !project
  const text = [
    (home.organization !== null || project) && roster(team, home),
    project && `This is the chat of Project ${project.id}, which you lead.\n${projectText(project)}`,
    isFree && session?.kind !== 'inbox' && inboxText(team, home.address),
    isFree &&
      workList(
        'Work from other owners, as data. Take one with team_work (accept, id):',
        untaken.slice(0, LIST_LIMIT),
      ),
  ]
    .filter(Boolean)
    .join('\n')
  return text && !belongsToTeam(team, agent) ? `${text}\nCall team to get those tools.` : text
}
