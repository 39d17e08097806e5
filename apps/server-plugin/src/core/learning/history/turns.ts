import type { Evidence } from '@workbench/shared/learning'
import type { SessionLine, TurnReceipt } from '@workbench/shared/learning-views'
import { phrase } from '@workbench/shared/phrases'
import type { Agent } from '../../actor.ts'
import { titleFrom } from '../assets/asset-file.ts'
import type { Library } from '../context.ts'
import { homeOfSession } from '../homes/binding.ts'
import { redactedClip } from '../secrets.ts'
import { recordWorklog } from './worklogs.ts'

const MAX_RECEIPTS = 200
const QUOTED_LINES = 6
const SUBJECT = /^(?:(?:Title|Goal): (.+)|The person answered "(.+)" \(d-)/m

const isRequest = ({ role }: SessionLine): boolean => role === 'person' || role === 'brief'

/** A brief is worded for the agent, but names the Work, Project or decision that it is about. */
function subjectOf({ role, text }: SessionLine): string {
  const named = role === 'brief' ? SUBJECT.exec(text)?.slice(1).join('') : undefined
  return titleFrom(redactedClip(named ?? text, 200))
}

export function transcriptText(lines: readonly SessionLine[], charsPerLine: number): string {
  return lines.map(({ role, text }) => `${role}: ${redactedClip(text, charsPerLine)}`).join('\n')
}

/** Points at a stretch of a session, and quotes the last request and what followed. */
export function sessionEvidence(sessionId: string, lines: readonly SessionLine[]): Evidence {
  const asked = lines.findLast(isRequest)
  const after = lines.filter(({ seq }) => seq > (asked?.seq ?? -1)).slice(-QUOTED_LINES)
  const parts = [transcriptText(asked ? [asked] : [], 1500), transcriptText(after, 400)]
  return {
    type: 'session',
    label: asked ? subjectOf(asked) : phrase('name.session'),
    excerpt: parts.join('\n').trim(),
    sessionId,
    fromSeq: asked?.seq ?? lines[0]?.seq ?? 0,
    toSeq: lines.at(-1)?.seq ?? 0,
  }
}

/** Every turn pays for this, so it tells the panel only of what the panel shows. */
function markProgress(
  library: Library,
  agent: Agent,
  lastSeq: number,
  { turn, messageId }: { turn: number; messageId: string },
): void {
  const { ledger } = library
  const { sessionId, workspace } = agent
  ledger.changeUnsynced(() => {
    const wasUnreviewed = ledger.run(
      'UPDATE session_progress SET last_seq = ? WHERE session_id = ? AND last_seq > reviewed_seq',
      lastSeq,
      sessionId,
    )
    if (!wasUnreviewed) {
      const sql = `INSERT INTO session_progress (session_id, home, workspace, last_seq) VALUES (?, ?, ?, ?)
        ON CONFLICT DO UPDATE SET last_seq = excluded.last_seq`
      ledger.run(sql, sessionId, homeOfSession(library, agent).address, workspace, lastSeq)
    }
    const closed = ledger.run(
      "UPDATE turn_receipts SET data = json_set(data, '$.messageId', ?) WHERE session_id = ? AND data ->> 'turn' = ?",
      messageId,
      sessionId,
      turn,
    )
    if (!wasUnreviewed || closed) ledger.change(['learning'], () => undefined)
  })
}

/** Marks a session as having more to review, and keeps a Worklog of a turn that used tools. */
export async function recordTurn(
  library: Library,
  agent: Agent,
  {
    turn,
    lines,
    completed,
    messageId,
  }: { turn: number; lines: SessionLine[]; completed: boolean; messageId: string },
): Promise<void> {
  const last = lines.at(-1)
  if (!last) return
  markProgress(library, agent, last.seq, { turn, messageId })
  const calls = lines.filter(({ role }) => role === 'call').map(({ text }) => text.split(' ', 1)[0]!)
  if (calls.length === 0) return
  const asked = lines.find(isRequest)
  const answer = lines.findLast(({ role }) => role === 'agent')?.text ?? ''
  const tools = [...Map.groupBy(calls, (name) => name)].map(([name, all]) => `\`${name}\` × ${all.length}`)
  recordWorklog(library, agent, {
    cause: `turn ${turn}`,
    title:
      (asked ? subjectOf(asked) : titleFrom(redactedClip(answer, 200))) ||
      phrase('name.turn', { number: turn }),
    body: `${answer}\n\nTools: ${tools.join(', ')}`.trim(),
    status: completed ? 'completed' : 'failed',
    files: [],
    automatic: true,
  })
}

/** Called once a tool's effect is stored, so a call that failed leaves none. */
export function addTurnReceipt(
  { ledger }: Library,
  sessionId: string,
  callId: string,
  receipt: TurnReceipt,
): void {
  const sql = 'INSERT OR IGNORE INTO turn_receipts VALUES (?, ?, ?)'
  ledger.change(['learning'], () => ledger.run(sql, sessionId, callId, JSON.stringify(receipt)))
}

export function turnReceiptsOf({ ledger }: Library, sessionId: string): TurnReceipt[] {
  const sql = 'SELECT data FROM turn_receipts WHERE session_id = ? ORDER BY rowid DESC LIMIT ?'
  const rows = ledger.all<{ data: string }>(sql, sessionId, MAX_RECEIPTS)
  return rows.map(({ data }) => JSON.parse(data) as TurnReceipt).toReversed()
}
