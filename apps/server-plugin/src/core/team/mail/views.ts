import { WorkbenchError } from '@workbench/shared/errors'
import { type Page, type PageQuery, toPage } from '@workbench/shared/page'
import { type Message, PERSON, type ThreadDetail, type ThreadSummary } from '@workbench/shared/team'
import type { Team } from '../context.ts'
import { countOf } from '../records.ts'
import { EVERYONE, findMail, type MailRow, mailRow, threadRow, toMessage } from './records.ts'
import { isAtLimit } from './topic.ts'

const MAX_HITS = 200
const PREVIEW_CHARS = 200

function summaryAt(team: Team, mail: MailRow): ThreadSummary {
  const { id, subject, messages, closed } = threadRow(team, mail.thread_id)!
  const { from, deliveries, body, sentAt } = toMessage(team, mail)
  const waiting = team.ledger.get(
    "SELECT 1 FROM mail CROSS JOIN deliveries ON mail_seq = seq WHERE thread_id = ? AND recipient = ? AND state = 'delivered'",
    id,
    PERSON,
  )
  return {
    id,
    subject,
    messages,
    closed: closed === 1,
    needsPerson: waiting !== undefined,
    preview: { from, to: deliveries.map(({ to }) => to), text: body.slice(0, PREVIEW_CHARS), sentAt },
  }
}

function latestOfThreads({ ledger }: Team, party: string, { limit, offset }: PageQuery): MailRow[] {
  return ledger.all<MailRow>(
    `SELECT mail.* FROM (SELECT last_seq FROM mail_parties WHERE party = ? ORDER BY last_seq DESC LIMIT ? OFFSET ?)
     CROSS JOIN mail ON seq = last_seq ORDER BY last_seq DESC`,
    party,
    limit,
    offset,
  )
}

export async function threadPage(
  team: Team,
  query: PageQuery & { party?: string | undefined; q: string },
): Promise<Page<ThreadSummary>> {
  if (!query.q) {
    const party = query.party ?? EVERYONE
    const items = latestOfThreads(team, party, query).map((mail) => summaryAt(team, mail))
    return toPage(items, countOf(team, `threads ${party}`), query)
  }
  const hits = (await team.mailSearch.find(query.q, query.party, MAX_HITS)).map((id) => mailRow(team, id)!)
  const best = [...Map.groupBy(hits, (mail) => mail.thread_id).values()].map(([mail]) => mail!)
  const items = best.slice(query.offset, query.offset + query.limit).map((mail) => summaryAt(team, mail))
  return toPage(items, best.length, query)
}

export function threadDetail(team: Team, id: string): ThreadDetail {
  const thread = threadRow(team, id)
  if (!thread) throw new WorkbenchError('not-found', `There is no thread ${id}.`)
  const rows = team.ledger.all<MailRow>('SELECT * FROM mail WHERE thread_id = ? ORDER BY seq', id)
  return {
    id,
    subject: thread.subject,
    closed: thread.closed === 1,
    atLimit: isAtLimit(thread),
    messages: rows.map((row) => toMessage(team, row)),
  }
}

/** The newest first. */
export function unhandledMail(team: Team, address: string, limit: number): Message[] {
  return team.ledger
    .all<MailRow>(
      `SELECT mail.* FROM deliveries CROSS JOIN mail ON seq = mail_seq WHERE recipient = ? AND state = 'delivered'
       ORDER BY mail_seq DESC LIMIT ?`,
      address,
      limit,
    )
    .map((row) => toMessage(team, row))
}

/** The best matches, or without a query the latest message of each recent thread. */
export async function searchMail(
  team: Team,
  address: string,
  text: string,
  limit: number,
): Promise<Message[]> {
  const rows = text
    ? (await team.mailSearch.find(text, address, limit)).map((id) => mailRow(team, id)!)
    : latestOfThreads(team, address, { offset: 0, limit })
  return rows.map((row) => toMessage(team, row))
}

/** Mail that a session of its Home has read needs no other session started for it. */
export function readMail(team: Team, address: string, id: string): Message {
  const mail = findMail(team, address, id)
  team.ledger.change(['team'], () =>
    team.ledger.run(
      'UPDATE deliveries SET wake_at = NULL WHERE mail_seq = ? AND recipient = ?',
      mail.seq,
      address,
    ),
  )
  return toMessage(team, mail)
}
