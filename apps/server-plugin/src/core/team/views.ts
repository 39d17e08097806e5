import { PERSON, type SessionKind, type SessionTeam, type TeamOverview } from '@workbench/shared/team'
import { boundHome, getHome, listHomes } from '../learning/index.ts'
import { LIST_LIMIT } from './briefing.ts'
import type { Team } from './context.ts'
import { isArchived, partyAt } from './homes.ts'
import { allOrganizations } from './organizations/records.ts'
import { projectRow } from './projects/records.ts'
import { projectsOfHome, projectSummary } from './projects/views.ts'
import { countOf } from './records.ts'
import { runtimeOf, sessionRow } from './sessions.ts'
import { awakeIn } from './spending/limits.ts'
import { unfinishedCount } from './work/records.ts'
import { workOfSession, workSummary } from './work/views.ts'

const SIDEBAR_ROWS = 500

export function teamOverview(team: Team): TeamOverview {
  // The default Home is made on first use, and can be handed Work before any session has run.
  getHome(team, team.settings.defaultHome)
  return {
    organizations: allOrganizations(team),
    homes: listHomes(team)
      .filter((home) => !isArchived(home))
      .map(({ address, displayName: name, type, organization }) => ({
        address,
        name,
        type,
        organizationId: organization,
        running: awakeIn(team, address),
        unhandled: countOf(team, `unhandled ${address}`),
        unfinished: unfinishedCount(team, address),
      })),
    myInbox: countOf(team, `unhandled ${PERSON}`),
  }
}

/** Null for a session that is not bound to a Home yet. */
export function sessionTeam(team: Team, id: string): SessionTeam | null {
  const session = sessionRow(team, id)
  const home = session?.home ?? boundHome(team, id)?.address
  if (!home) return null
  const work = workOfSession(team, id, LIST_LIMIT)
  const projects = [
    ...[session?.project_id ?? null, ...work.map((row) => row.project_id)].flatMap(
      (each) => projectRow(team, each) ?? [],
    ),
    ...projectsOfHome(team, home, LIST_LIMIT),
  ]
  return {
    kind: session?.kind ?? 'chat',
    home: partyAt(team, home),
    runtime: session ? runtimeOf(team, id) : null,
    work: work.map((row) => workSummary(team, row)),
    projects: [...new Map(projects.map((row) => [row.id, row])).values()].map((row) =>
      projectSummary(team, row),
    ),
    unhandled: countOf(team, `unhandled ${home}`),
  }
}

/** The kind of each recent session that the team made, for the sidebar. */
export function sessionKinds({ ledger }: Team): Record<string, SessionKind> {
  const rows = ledger.all<{ id: string; kind: SessionKind }>(
    "SELECT id, kind FROM team_sessions WHERE kind != 'chat' ORDER BY rowid DESC LIMIT ?",
    SIDEBAR_ROWS,
  )
  return Object.fromEntries(rows.map(({ id, kind }) => [id, kind]))
}
