import { WorkbenchError } from '@workbench/shared/errors'
import { phrase } from '@workbench/shared/phrases'
import {
  type DeliveryState,
  type FrozenFile,
  type MailKind,
  type Message,
  PERSON,
} from '@workbench/shared/team'
import type { Team } from '../context.ts'
import { partyAt } from '../homes.ts'
import { cleanId } from '../records.ts'

/** The party of `mail_parties` that is in every thread. */
export const EVERYONE = '*'

export interface MailRow {
  seq: number
  id: string
  thread_id: string
  sender: string
  session_id: string | null
  project_id: string | null
  subject: string
  body: string
  kind: MailKind
  urgent: number
  due: string | null
  request: string | null
  files: string
  hop: number
  sent_at: string
}

export interface DeliveryRow {
  mail_seq: number
  recipient: string
  cc: number
  state: DeliveryState
  wake_at: string | null
  nudged: number
}

export interface ThreadRow {
  id: string
  subject: string
  hops: number
  spent: number
  messages: number
  closed: number
}

export function threadRow({ ledger }: Team, id: string | null): ThreadRow | undefined {
  return ledger.get<ThreadRow>('SELECT * FROM mail_threads WHERE id = ?', id)
}

export function mailRow({ ledger }: Team, id: string): MailRow | undefined {
  return ledger.get<MailRow>('SELECT * FROM mail WHERE id = ?', cleanId(id))
}

export function deliveriesOf({ ledger }: Team, { seq }: MailRow): DeliveryRow[] {
  return ledger.all<DeliveryRow>('SELECT * FROM deliveries WHERE mail_seq = ? ORDER BY cc', seq)
}

function mayRead(team: Team, reader: string, mail: MailRow): boolean {
  return (
    [PERSON, mail.sender].includes(reader) ||
    deliveriesOf(team, mail).some(({ recipient }) => recipient === reader)
  )
}

/** Mail of others is answered like mail that does not exist. */
export function findMail(team: Team, reader: string, id: string): MailRow {
  const mail = mailRow(team, id)
  if (mail && mayRead(team, reader, mail)) return mail
  throw new WorkbenchError('not-found', `${reader} has no message ${id}. List the inbox for its ids.`)
}

export function toMessage(team: Team, mail: MailRow): Message {
  return {
    id: mail.id,
    threadId: mail.thread_id,
    from: partyAt(team, mail.sender),
    sessionId: mail.session_id,
    subject: mail.subject,
    body: mail.body,
    kind: mail.kind,
    urgent: mail.urgent === 1,
    due: mail.due,
    request: mail.request,
    files: JSON.parse(mail.files) as FrozenFile[],
    deliveries: deliveriesOf(team, mail).map((row) => ({
      to: partyAt(team, row.recipient),
      cc: row.cc === 1,
      state: row.state,
      wakeAt: row.wake_at,
      nudged: row.nudged === 1,
    })),
    sentAt: mail.sent_at,
  }
}

export function mailScope(id: string): string {
  return `team:mail:${id}`
}

/** Ends a delivery, with its wake-up, its nudge and, for the person, its place in Review. */
export function markHandled(team: Team, recipient: string, mail: MailRow): void {
  team.ledger.change(['team'], () => {
    team.ledger.run(
      `UPDATE deliveries SET state = 'handled', session_id = NULL, asker = NULL, wake_at = NULL, nudge_at = NULL
       WHERE mail_seq = ? AND recipient = ? AND state = 'delivered'`,
      mail.seq,
      recipient,
    )
    if (recipient !== PERSON) return
    for (const { id } of team.decisions.openIn(mailScope(mail.id)))
      team.decisions.close(id, phrase('closed.handled'))
  })
}
