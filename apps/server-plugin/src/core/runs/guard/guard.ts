import { join, resolve } from 'node:path'
import { type Page, type PageQuery, toPage } from '@workbench/shared/page'
import type { GuardEvent, GuardMode } from '@workbench/shared/runs'
import type { Agent } from '../../actor.ts'
import { realPath } from '../../store/files.ts'
import type { ToolCall } from '../../tool-call.ts'
import type { Runs } from '../context.ts'
import type { Run } from '../registry.ts'
import { POLICY_PATH, strictestRuling } from './policy.ts'
import { type Violation, violationByRemoval, violationByWrite } from './protected.ts'
import { guardModes, readPolicy } from './settings.ts'
import { shellWrites } from './shell-writes.ts'
import { strayWrite } from './stray-write.ts'

export interface GuardVerdict {
  /** `warn` lets the call run and tells the agent; `ask` leaves it to DSH's approval prompt. */
  outcome: 'allow' | 'warn' | 'ask' | 'deny'
  message: string
  violation?: Violation
}

const ALLOW: GuardVerdict = { outcome: 'allow', message: '' }
const MAX_SCRIPT_CHARS = 200_000

function violations(runs: Runs, agent: Agent, call: ToolCall): Violation[] {
  const { workspace } = agent
  if (call.kind === 'write')
    return [
      violationByWrite(runs, workspace, call.path, call.text),
      strayWrite(runs, agent, call.path),
    ].filter((found) => found !== undefined)
  if (
    call.kind !== 'shell' ||
    !/\.recursive/i.test(call.script + call.cwd) ||
    call.script.length > MAX_SCRIPT_CHARS
  )
    return []
  return shellWrites(call.script, call.cwd).flatMap(
    ({ path, whole }) =>
      (whole ? violationByRemoval : violationByWrite)(runs, workspace, realPath(path)) ?? [],
  )
}

/** What the guard would do with a tool call. It changes nothing in the run. */
export function judgeCall(runs: Runs, agent: Agent, call: ToolCall): GuardVerdict {
  const policy = readPolicy(runs, agent.workspace)
  if (policy.invalid) {
    const mends =
      call.kind === 'read' ||
      (call.kind === 'write' && call.path === resolve(join(agent.workspace, POLICY_PATH)))
    if (!mends)
      return {
        outcome: 'deny',
        message: `${POLICY_PATH} is not valid (${policy.invalid}), so every tool is denied except to read files and to mend that one.`,
      }
  }
  const found = violations(runs, agent, call)
  let verdict = ALLOW
  if (found.length > 0) {
    const modes = guardModes(runs, agent.workspace, policy)
    const applying = (violation: Violation): GuardMode[] => [
      modes[violation.rule],
      ...(call.kind === 'shell' ? [modes['shell-write']] : []),
    ]
    const live = found.filter((violation) => !applying(violation).includes('off'))
    const denied = live.find((violation) => !applying(violation).includes('advisory'))
    const violation = denied ?? live[0]
    if (violation) {
      const message = `${denied ? 'Denied by' : 'Warning from'} guard rule "${violation.rule}": ${violation.message}`
      verdict = { outcome: denied ? 'deny' : 'warn', message, violation }
    }
  }
  const ruling = strictestRuling([policy.accepted, policy.present], call.tool)
  if (verdict.outcome === 'deny' || ruling.verdict === 'allow') return verdict
  return {
    outcome: ruling.verdict,
    message: `${POLICY_PATH} says ${ruling.verdict} for ${call.tool}: ${ruling.reason}.`,
  }
}

/** Judges a call that is about to run, and records a refusal or a warning on the run that it concerns. */
export function guardCall(runs: Runs, agent: Agent, call: ToolCall): GuardVerdict {
  const verdict = judgeCall(runs, agent, call)
  const { outcome, message, violation } = verdict
  if (outcome === 'allow' || outcome === 'ask') return verdict
  const own = runs.ledger.get<{ id: string }>(
    'SELECT id FROM runs WHERE session_id = ? AND NOT finished ORDER BY updated_at DESC',
    agent.sessionId,
  )
  const runId = violation?.runId ?? own?.id
  const event: Omit<GuardEvent, 'id'> = {
    at: runs.host.now().toISOString(),
    sessionId: agent.sessionId,
    tool: call.tool,
    rule: violation?.rule ?? 'policy',
    file: violation?.file ?? '',
    outcome: outcome === 'deny' ? 'denied' : 'warned',
    message,
  }
  if (runId) {
    runs.ledger.change(['runs'], () =>
      runs.ledger.run(
        'INSERT INTO guard_events (workspace, run_id, record) VALUES (?, ?, ?)',
        agent.workspace,
        runId,
        JSON.stringify(event),
      ),
    )
  }
  return verdict
}

export function guardEvents(runs: Runs, { workspace, id }: Run, query: PageQuery): Page<GuardEvent> {
  const from = 'FROM guard_events WHERE workspace = ? AND run_id = ?'
  const rows = runs.ledger.all<{ id: number; record: string }>(
    `SELECT id, record ${from} ORDER BY id DESC LIMIT ? OFFSET ?`,
    workspace,
    id,
    query.limit,
    query.offset,
  )
  const total = runs.ledger.get<{ n: number }>(`SELECT count(*) AS n ${from}`, workspace, id)!.n
  return toPage(
    rows.map((row) => ({ ...(JSON.parse(row.record) as GuardEvent), id: row.id })),
    total,
    query,
  )
}
