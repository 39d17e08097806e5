import { randomUUID } from 'node:crypto'
import { PERSON, type Runtime, type SessionKind, type SessionRef } from '@workbench/shared/team'
import { type Actor, type Agent, requirePerson } from '../actor.ts'
import { boundHome, homeOfFolder, homeOfSession } from '../learning/index.ts'
import type { Team } from './context.ts'
import { nameAt, resolveHome, showWorkspace } from './homes.ts'

export interface SessionRow {
  id: string
  kind: SessionKind
  home: string
  title: string
  project_id: string | null
  /** 0 while it is only planned, and DSH has no such session. */
  opened: number
  woken_by: string | null
  /** The topic of the mail that woke it. */
  thread_id: string | null
  tokens_charged: number
}

/** Who acts: the person, or a session for its Home. */
export interface Caller {
  address: string
  session?: SessionRow
  agent?: Agent
}

/** A title is all that DSH 0.1 lets a plugin put in a sidebar row, so it names the kind. */
const TITLE_PREFIXES = { principal: 'Chat', project: 'Project', worker: 'Work', inbox: 'Inbox' }

export function sessionRow({ ledger }: Team, id: string | null): SessionRow | undefined {
  return ledger.get<SessionRow>('SELECT * FROM team_sessions WHERE id = ?', id)
}

/** Whether a session has the team's tools from its start. */
export function belongsToTeam(team: Team, { sessionId, workspace }: Agent): boolean {
  if (sessionRow(team, sessionId)) return true
  return (boundHome(team, sessionId) ?? homeOfFolder(team, workspace)).organization !== null
}

export function callerOf(team: Team, actor: Actor): Caller {
  if (actor.kind !== 'agent') {
    requirePerson(actor, 'act for the team')
    return { address: PERSON }
  }
  if (!sessionRow(team, actor.sessionId)) {
    team.ledger.run(
      "INSERT OR IGNORE INTO team_sessions (id, kind, home, title, opened) VALUES (?, 'chat', ?, '', 1)",
      actor.sessionId,
      homeOfSession(team, actor).address,
    )
  }
  const session = sessionRow(team, actor.sessionId)!
  return { address: session.home, session, agent: actor }
}

/** Records a session before DSH has it, so that a crash cannot lead to a second one. */
export function planSession(
  team: Team,
  kind: keyof typeof TITLE_PREFIXES,
  home: string,
  about: string,
  projectId: string | null,
): SessionRow {
  return team.ledger.get<SessionRow>(
    'INSERT INTO team_sessions (id, kind, home, title, project_id, opened) VALUES (?, ?, ?, ?, ?, 0) RETURNING *',
    `session-${randomUUID()}`,
    kind,
    home,
    `${TITLE_PREFIXES[kind]} · ${about}`,
    projectId,
  )!
}

/** Makes a planned session real, in its Home's folder. It starts no turn. */
export async function openSession(team: Team, session: SessionRow): Promise<string> {
  if (session.opened) return session.id
  const workspace = await showWorkspace(team, session.home)
  await team.host.agents.open({ sessionId: session.id, workspace, title: session.title })
  team.ledger.change(['team'], () =>
    team.ledger.run('UPDATE team_sessions SET opened = 1 WHERE id = ?', session.id),
  )
  return session.id
}

/** A Home's one long-term chat. */
export function openPrincipal(team: Team, actor: Actor, given: string): Promise<string> {
  requirePerson(actor, "open a Home's chat")
  const home = resolveHome(team, PERSON, given).address
  const known = team.ledger.get<SessionRow>(
    "SELECT * FROM team_sessions WHERE kind = 'principal' AND home = ?",
    home,
  )
  return openSession(team, known ?? planSession(team, 'principal', home, nameAt(team, home), null))
}

/** `mail` and `work` are put into words when they are admitted, since things change while they wait. */
export type StartCause = 'mail' | 'work' | 'note'

/** Queues a turn. The scheduler hands it on when the pause switch and the limits allow. */
export function queueStart(team: Team, sessionId: string, cause: StartCause, text = ''): void {
  team.ledger.change(['team'], () =>
    team.ledger.run(
      `INSERT INTO team_starts (id, session_id, cause, text) SELECT ?1, ?2, ?3, ?4 WHERE NOT EXISTS
         (SELECT 1 FROM team_starts WHERE session_id = ?2 AND sent = 0 AND cause = ?3 AND text = ?4)`,
      randomUUID(),
      sessionId,
      cause,
      text,
    ),
  )
}

/** From here until its turn ends, the session holds a place and its tokens are charged. */
export function markAwake(
  { ledger }: Team,
  sessionId: string,
  schedulerId: string,
  tokensSoFar: number,
): void {
  const sql = 'UPDATE team_sessions SET woken_by = ?, tokens_charged = ? WHERE id = ? AND woken_by IS NULL'
  ledger.run(sql, schedulerId, tokensSoFar, sessionId)
}

export function dropQueuedStarts({ ledger }: Team, sessionId: string | null): void {
  ledger.run('DELETE FROM team_starts WHERE session_id = ? AND sent = 0', sessionId)
}

export function runtimeOf({ host, ledger }: Team, id: string): Runtime {
  if (host.agents.isRunning(id)) return 'running'
  if (ledger.get('SELECT 1 FROM team_starts WHERE session_id = ?', id)) return 'queued'
  return host.agents.isLive(id) ? 'idle' : 'unloaded'
}

/** Null also for a session that was planned and is no longer going to start. */
export function sessionRef(team: Team, id: string | null): SessionRef | null {
  const session = sessionRow(team, id)
  if (!session) return null
  const runtime = runtimeOf(team, session.id)
  return session.opened || runtime === 'queued'
    ? { id: session.id, opened: session.opened === 1, runtime }
    : null
}
