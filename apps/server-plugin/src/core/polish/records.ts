import { basename, join } from 'node:path'
import { WorkbenchError } from '@workbench/shared/errors'
import type { Origin } from '@workbench/shared/learning'
import { phrase } from '@workbench/shared/phrases'
import type { Mode, Outcome, Phase } from '@workbench/shared/polish'
import type { LaunchCandidate } from '@workbench/shared/polish-launch'
import type { Ledger } from '../store/ledger.ts'

export interface Session {
  id: string
  workspace: string
  /** Where `workspace` is a run's worktree, the workspace of that run, whose settings hold for it. */
  mainWorkspace?: string
  phase: Phase
  mode: Mode
  startedAt: string
  /** When a page or the person last did something. */
  activeAt: string
  /** The first is the session's own agent. The others work beside it in Instant. */
  agentIds: [string, ...string[]]
  /** The agents that have been told the rules. */
  briefed: string[]
  app: { candidate: LaunchCandidate } | { url: string }
  ownOrigin: boolean
  publicUrl: string | null
  /** The proxy's last port. An open page can only come back to that one. */
  port: number | null
  /** False once the person or a failure has stopped it. The idle limit leaves it true. */
  wanted: boolean
  failure: string | null
  /** The hash of the server's output, once it has stopped. */
  log: string | null
  branch: string
  brief: string
  /** The lessons that have been given, each as its agent's id and its own. */
  lessons: string[]
  /** The size of what its pages have sent. */
  bytes: number
  outcome: Outcome | null
}

export function sessionsWhere(ledger: Ledger, condition: string, ...values: (string | number)[]): Session[] {
  return ledger
    .all<{ data: string }>(`SELECT data FROM polish_sessions WHERE ${condition}`, ...values)
    .map(({ data }) => JSON.parse(data) as Session)
}

export function findSession(ledger: Ledger, id: string): Session {
  const [session] = sessionsWhere(ledger, 'id = ?', id)
  if (!session) throw new WorkbenchError('not-found', `There is no polish session ${id}.`)
  return session
}

export function openSessionIn(ledger: Ledger, workspace: string): Session | undefined {
  return sessionsWhere(ledger, "workspace = ? AND phase != 'ended'", workspace)[0]
}

/** The unfinished session that an agent works for. */
export function sessionOfAgent(ledger: Ledger, agentId: string): Session | undefined {
  const condition = "id = (SELECT polish_id FROM polish_agents WHERE agent_id = ?) AND phase != 'ended'"
  return sessionsWhere(ledger, condition, agentId)[0]
}

export function saveSession(ledger: Ledger, session: Session): Session {
  ledger.change(['polish'], () =>
    ledger.run(
      `INSERT INTO polish_sessions (id, workspace, phase, data) VALUES (?, ?, ?, ?)
       ON CONFLICT (id) DO UPDATE SET phase = excluded.phase, data = excluded.data`,
      session.id,
      session.workspace,
      session.phase,
      JSON.stringify(session),
    ),
  )
  return session
}

export function updateSession(ledger: Ledger, id: string, change: Partial<Session>): Session {
  return ledger.change([], () => saveSession(ledger, { ...findSession(ledger, id), ...change }))
}

/** Makes an agent work for a session, which gives it the report tool and holds it to the edit surface. */
export function enlist(ledger: Ledger, polishId: string, agentId: string): void {
  ledger.run('INSERT OR REPLACE INTO polish_agents VALUES (?, ?)', agentId, polishId)
  ledger.run("INSERT OR IGNORE INTO session_areas (session_id, area) VALUES (?, 'polish')", agentId)
}

export function logDirOf({ home }: Ledger, polishId: string): string {
  return join(home, 'polish', polishId)
}

/** How a lesson names the session that it came from or was given in. */
export function originOf({ id, workspace }: Session): Origin {
  return {
    type: 'polish',
    id,
    label: phrase('name.polish', { workspace: basename(workspace) }),
    path: ['polish', id],
  }
}

export function requireUnfinished({ phase }: Session): void {
  if (phase === 'ended')
    throw new WorkbenchError('conflict', 'This polish session has ended. Start a new one.')
}
