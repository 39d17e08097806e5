import { type FrozenFile, type MailKind, PERSON } from '@workbench/shared/team'
import type { Team } from '../context.ts'
import { homeAt, isArchived, nameAt, sameOwner } from '../homes.ts'
import { queueStart } from '../sessions.ts'
import { nudgeTime, wakePolicyOf, wakeTime } from './policy.ts'
import { EVERYONE, type MailRow, mailScope } from './records.ts'
import type { Topic } from './topic.ts'

const REPLY_NUDGE_HOURS = 2

export interface Recipient {
  address: string
  cc: boolean
  /** The session that asked, which gets the message whatever its Home's policy. */
  sessionId?: string | null | undefined
}

/** A message that has passed every check. */
export interface Letter {
  id: string
  sender: string
  sessionId: string | null
  projectId: string | null
  recipients: Recipient[]
  subject: string
  body: string
  files?: FrozenFile[]
  kind?: MailKind
  urgent?: boolean
  due?: string | undefined
  request?: string | undefined
  /** Without it the message starts a thread. */
  thread?: { id: string; hop: number; topic: Topic }
  expectsAnswer?: boolean
}

interface Plan {
  sessionId: string | null
  wakeAt: string | null
  nudgeAt: string | null
}

const NO_WAKE: Plan = { sessionId: null, wakeAt: null, nudgeAt: null }

/** When, if ever, a delivery starts an agent. */
function planFor(team: Team, letter: Letter, { address, cc, sessionId }: Recipient): Plan {
  const home = homeAt(team, address)
  if (
    !home ||
    isArchived(home) ||
    cc ||
    address === letter.sender ||
    !sameOwner(team, letter.sender, address)
  )
    return NO_WAKE
  const now = team.host.now()
  if (sessionId)
    return { sessionId, wakeAt: null, nudgeAt: letter.due ?? nudgeTime(now.toISOString(), REPLY_NUDGE_HOURS) }
  const wakeAt = letter.urgent ? now.toISOString() : wakeTime(wakePolicyOf(team, home), now)
  return wakeAt ? { sessionId: null, wakeAt, nudgeAt: letter.due ?? nudgeTime(wakeAt) } : NO_WAKE
}

function deliver(team: Team, letter: Letter, mail: MailRow, recipient: Recipient): void {
  const { address, cc } = recipient
  const plan = planFor(team, letter, recipient)
  const asksPerson = address === PERSON && !cc && letter.sender !== PERSON
  team.ledger.run(
    'INSERT INTO deliveries VALUES (?, ?, ?, ?, ?, ?, ?, ?, 0)',
    mail.seq,
    address,
    Number(cc),
    isArchived(homeAt(team, address)) ? 'bounced' : 'delivered',
    plan.sessionId,
    letter.expectsAnswer && (asksPerson || plan.nudgeAt) ? letter.sessionId : null,
    plan.wakeAt,
    plan.nudgeAt,
  )
  if (plan.sessionId) queueStart(team, plan.sessionId, 'mail')
  if (!asksPerson) return
  team.decisions.ask({
    kind: 'mail',
    scope: mailScope(mail.id),
    title: mail.subject,
    origin: nameAt(team, mail.sender),
    sessionId: mail.session_id,
    payload: mail.id,
  })
}

/** Records a message with its thread, its deliveries and their wake-ups, as one change. */
export function post(team: Team, letter: Letter): MailRow {
  const { ledger } = team
  const { id, hop, topic } = letter.thread ?? {
    id: letter.id,
    hop: 1,
    topic: { hops: 1, spent: 1, closed: 0 },
  }
  return ledger.change(['team'], () => {
    ledger.run(
      `INSERT INTO mail_threads VALUES (?, ?, ?, ?, 1, ?) ON CONFLICT DO UPDATE
       SET hops = excluded.hops, spent = excluded.spent, closed = excluded.closed, messages = messages + 1`,
      id,
      letter.subject,
      topic.hops,
      topic.spent,
      topic.closed,
    )
    const mail = ledger.get<MailRow>(
      'INSERT INTO mail VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING *',
      letter.id,
      id,
      letter.sender,
      letter.sessionId,
      letter.projectId,
      letter.subject,
      letter.body,
      letter.kind ?? 'ordinary',
      Number(letter.urgent ?? false),
      letter.due ?? null,
      letter.request ?? null,
      JSON.stringify(letter.files ?? []),
      hop,
      team.host.now().toISOString(),
    )!
    for (const recipient of letter.recipients) deliver(team, letter, mail, recipient)
    for (const party of new Set([
      EVERYONE,
      letter.sender,
      ...letter.recipients.map(({ address }) => address),
    ])) {
      ledger.run(
        'INSERT INTO mail_parties VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET last_seq = excluded.last_seq',
        id,
        party,
        mail.seq,
      )
    }
    return mail
  })
}
