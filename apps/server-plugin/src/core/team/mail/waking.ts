import type { Team } from '../context.ts'
import { nameAt } from '../homes.ts'
import { timestamp } from '../records.ts'
import { planSession, queueStart, type SessionRow } from '../sessions.ts'
import { type MailRow, threadRow, toMessage } from './records.ts'
import { MAIL_RULES, mailText } from './text.ts'
import { topicWarning } from './topic.ts'

const MESSAGES_A_WAKE = 20
const CHARS_A_WAKE = 24_000

interface Due {
  mail_seq: number
  recipient: string
  project_id: string | null
  is_nudge: number
}

/** Mail that waits for one Home shares a session until that session starts. */
function inboxSession(team: Team, { recipient, project_id: project }: Due): SessionRow {
  const planned = team.ledger.get<SessionRow>(
    "SELECT * FROM team_sessions WHERE opened = 0 AND home = ? AND kind = 'inbox' AND project_id IS ?",
    recipient,
    project,
  )
  return planned ?? planSession(team, 'inbox', recipient, nameAt(team, recipient), project)
}

/** Queues a session for each Home with mail whose wake-up or nudge has come. */
export function queueDueMail(team: Team): void {
  const { ledger } = team
  const due = ledger.all<Due>(
    `SELECT mail_seq, recipient, project_id, is_nudge FROM (
       SELECT mail_seq, recipient, 0 AS is_nudge FROM deliveries WHERE wake_at <= ?1 UNION ALL
       SELECT mail_seq, recipient, 1 FROM deliveries WHERE nudge_at <= ?1
     ) CROSS JOIN mail ON seq = mail_seq`,
    timestamp(team),
  )
  if (due.length === 0) return
  ledger.change(['team'], () => {
    for (const delivery of due) {
      const { id } = inboxSession(team, delivery)
      // After the nudge, nobody waits for an answer any longer.
      const nudge = delivery.is_nudge ? ', nudge_at = NULL, asker = NULL, nudged = 1' : ''
      ledger.run(
        `UPDATE deliveries SET session_id = coalesce(session_id, ?), wake_at = NULL${nudge}
         WHERE mail_seq = ? AND recipient = ?`,
        id,
        delivery.mail_seq,
        delivery.recipient,
      )
      queueStart(team, id, 'mail')
    }
  })
}

export function nextMailTime({ ledger }: Team): string | null {
  return ledger.get<{ at: string | null }>(
    `SELECT min(at) AS at FROM (
       SELECT min(wake_at) AS at FROM deliveries WHERE wake_at IS NOT NULL UNION ALL
       SELECT min(nudge_at) FROM deliveries WHERE nudge_at IS NOT NULL)`,
  )!.at
}

export function hasMailToShow({ ledger }: Team, sessionId: string): boolean {
  return ledger.get('SELECT 1 FROM deliveries WHERE session_id = ?', sessionId) !== undefined
}

export function awaitsAnswer({ ledger }: Team, sessionId: string): boolean {
  return ledger.get('SELECT 1 FROM deliveries WHERE asker = ?', sessionId) !== undefined
}

/** Takes the mail that a session is to be shown, and puts the session in the most worn of its topics. */
export function takeMail(team: Team, session: SessionRow): string {
  const { ledger } = team
  const rows = ledger.all<MailRow & { nudged: number }>(
    `SELECT mail.*, nudged FROM deliveries JOIN mail ON seq = mail_seq WHERE deliveries.session_id = ?
     ORDER BY mail_seq LIMIT ?`,
    session.id,
    MESSAGES_A_WAKE,
  )
  if (rows.length === 0) return ''
  ledger.run(
    'UPDATE deliveries SET session_id = NULL WHERE session_id = ? AND mail_seq <= ?',
    session.id,
    rows.at(-1)!.seq,
  )
  if (hasMailToShow(team, session.id)) queueStart(team, session.id, 'mail')
  const thread = [session.thread_id, ...rows.map((row) => row.thread_id)]
    .flatMap((id) => threadRow(team, id) ?? [])
    .reduce((worn, each) => (each.hops > worn.hops ? each : worn))
  ledger.run('UPDATE team_sessions SET thread_id = ? WHERE id = ?', thread.id, session.id)
  const shown = rows.map(
    (row) =>
      `${row.nudged ? 'Reminder, still unhandled: ' : ''}${mailText(toMessage(team, row), CHARS_A_WAKE / rows.length)}`,
  )
  return [`Mail for ${session.home}. ${MAIL_RULES}`, ...shown, topicWarning(thread)]
    .filter(Boolean)
    .join('\n\n')
}

/** The session cannot be started. Replies meant for it go to a new one; other mail waits for the digest. */
export function releaseMail(team: Team, session: SessionRow): void {
  team.ledger.run(
    'UPDATE deliveries SET session_id = NULL, wake_at = ? WHERE session_id = ?',
    session.opened ? timestamp(team) : null,
    session.id,
  )
}
