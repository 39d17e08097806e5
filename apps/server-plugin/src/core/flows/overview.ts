import type { NewDecisions, Overview, RecordKind, RunningLine } from '@workbench/shared/overview'
import { WHOLE_TEAM } from '@workbench/shared/team'
import { type DecisionRow, toSummary } from '../decisions/records.ts'
import type { Foundations } from '../foundations.ts'
import type { Ledger } from '../store/ledger.ts'
import type { Team } from '../team/context.ts'
import { metersOf } from '../team/spending/limits.ts'
import { columnsOf, type LineRow, newestFirst, SOURCES, toLine } from './catalogue.ts'

const SHOWN = 12
const NOTIFIED = 3
const MAX_CACHED = 1000

/** `cost` is SQL for a `Cost`. */
const RUNNING: { kind: RecordKind; where: string; cost: string }[] = [
  {
    kind: 'run',
    where: 'NOT finished',
    cost: `json_object('sessions', json((SELECT json_group_array(id) FROM (SELECT runs.session_id AS id
      UNION SELECT record ->> 'sessionId' FROM review_rounds WHERE run = runs.key))))`,
  },
  { kind: 'work', where: "status = 'accepted'", cost: "json_object('sessions', json_array(session_id))" },
  { kind: 'polish', where: "phase != 'ended'", cost: "json_object('sessions', data -> 'agentIds')" },
  {
    kind: 'research',
    where: "state = 'running'",
    cost: "json_object('tokens', record -> 'tokens', 'budget', record -> '$.budget.tokens')",
  },
]

/** Worklogs, units and tries are left out: each turn makes one, and they would bury the rest. */
const NEWS: RecordKind[] = ['decision', 'run', 'lesson', 'work', 'project', 'mail', 'polish', 'research']

interface Cost {
  sessions?: (string | null)[]
  tokens?: number
  budget?: number
}

interface Selection {
  kind: RecordKind
  where: string
  cost?: string
}

type Selected = LineRow & { kind: RecordKind; cost: string }

function newest(
  ledger: Ledger,
  parts: Selection[],
  ...values: string[]
): { rows: Selected[]; total: number } {
  let total = 0
  const rows = parts.flatMap(({ kind, where, cost = "'{}'" }) => {
    const { from, at } = SOURCES[kind]
    total += ledger.get<{ n: number }>(`SELECT count(*) AS n FROM ${from} WHERE ${where}`, ...values)!.n
    // The columns cost more than the choice of rows, so they are made only for the chosen ones.
    return ledger.all<Selected>(
      `SELECT '${kind}' AS kind, ${cost} AS cost, ${columnsOf(SOURCES[kind])} FROM ${from} WHERE rowid IN
       (SELECT rowid FROM ${from} WHERE ${where} ORDER BY ${at} DESC, rowid DESC LIMIT ${SHOWN})`,
      ...values,
    )
  })
  return { rows: rows.toSorted(newestFirst).slice(0, SHOWN), total }
}

const restingTokens = new Map<string, number>()

/** A session that is not loaded is read from disk, so its total is kept until its record changes. */
async function sessionTokens({ host }: Foundations, sessionId: string, changedAt: string): Promise<number> {
  const key = `${sessionId} ${changedAt}`
  if (host.agents.isLive(sessionId)) {
    restingTokens.delete(key)
    return (await host.agents.usage(sessionId)).total
  }
  const tokens = restingTokens.get(key) ?? (await host.agents.usage(sessionId)).total
  if (restingTokens.size >= MAX_CACHED) restingTokens.clear()
  restingTokens.set(key, tokens)
  return tokens
}

async function withCost(foundations: Foundations, row: Selected): Promise<RunningLine> {
  const { sessions = [], tokens = 0, budget = null } = JSON.parse(row.cost) as Cost
  const totals = sessions.filter((id) => id !== null).map((id) => sessionTokens(foundations, id, row.at))
  return {
    ...toLine(foundations.ledger, row.kind, row),
    tokens: await Promise.all(totals).then(
      (each) => each.reduce((sum, more) => sum + more, tokens),
      () => null,
    ),
    tokenBudget: budget,
  }
}

/** What is in progress in every area, and what has changed after the time `since`. */
export async function overviewOf(team: Team, since: Date): Promise<Overview> {
  const { ledger, host } = team
  const at = host.now().toISOString()
  const running = newest(ledger, RUNNING)
  const news = NEWS.map((kind) => ({
    kind,
    // Open decisions have a list of their own.
    where: kind === 'decision' ? "status != 'open' AND closed_at > ?" : `${SOURCES[kind].at} > ?`,
  }))
  const changed = newest(ledger, news, since.toISOString())
  return {
    at,
    running: {
      items: await Promise.all(running.rows.map((row) => withCost(team, row))),
      total: running.total,
    },
    changed: { items: changed.rows.map((row) => toLine(ledger, row.kind, row)), total: changed.total },
    team: metersOf(team, WHOLE_TEAM),
  }
}

/** The newest few open decisions that were raised after a cursor. With no cursor, none is new. */
export function newDecisions(ledger: Ledger, after: number | undefined): NewDecisions {
  const { cursor } = ledger.get<{ cursor: number }>('SELECT coalesce(max(seq), 0) AS cursor FROM decisions')!
  const rows = ledger.all<DecisionRow>(
    `SELECT * FROM decisions WHERE status = 'open' AND seq > ? AND seq <= ? ORDER BY seq DESC LIMIT ${NOTIFIED}`,
    after ?? cursor,
    cursor,
  )
  return { cursor, items: rows.map(toSummary).toReversed() }
}
