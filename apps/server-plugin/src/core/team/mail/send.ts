import { WorkbenchError } from '@workbench/shared/errors'
import { type MailKind, type Message, PERSON } from '@workbench/shared/team'
import { type MailInput, MAX_RECIPIENTS } from '@workbench/shared/team-inputs'
import type { Actor } from '../../actor.ts'
import { parseDeadline } from '../calendar.ts'
import type { Team } from '../context.ts'
import { freeze } from '../files.ts'
import { resolveHome } from '../homes.ts'
import { seatAt } from '../projects/records.ts'
import { keyReused, recordId } from '../records.ts'
import { type Caller, callerOf } from '../sessions.ts'
import { workOfWorker } from '../work/records.ts'
import { type Letter, post, type Recipient } from './post.ts'
import {
  deliveriesOf,
  findMail,
  type MailRow,
  mailRow,
  markHandled,
  threadRow,
  toMessage,
} from './records.ts'
import { AFTER_PERSON_MESSAGE, afterAgentMessage, isAtLimit, topicWarning } from './topic.ts'

/** More than a person will read. It keeps one confused agent from burying Review. */
const MAX_WAITING_FOR_PERSON = 50
const PERSON_NAMES = /^(?:user(?::.*)?|(?:the )?(?:person|human|owner))$/i

export interface Draft extends MailInput {
  kind?: MailKind
  request?: string | undefined
  files?: string[]
}

export interface Sent {
  message: Message
  warning: string
}

function recipientsOf(team: Team, caller: Caller, draft: Draft, parent: MailRow | undefined): Recipient[] {
  const resolve = (given: string): string => {
    if (PERSON_NAMES.test(given)) return PERSON
    if (given === parent?.sender) return given
    return seatAt(team, given)?.home ?? resolveHome(team, caller.address, given).address
  }
  let to = draft.to.map(resolve)
  if (to.length === 0 && draft.kind === 'escalation') to = [PERSON]
  if (to.length === 0 && parent) {
    const others = deliveriesOf(team, parent).flatMap(({ recipient, cc }) => (cc ? [] : [recipient]))
    to = parent.sender === caller.address ? others : [parent.sender]
  }
  if (to.length === 0)
    throw new WorkbenchError('invalid', 'Say whom it is for: a Home\'s address, or "user".')
  const all = [...new Set([...to, ...draft.cc.map(resolve)])]
  if (all.length > MAX_RECIPIENTS)
    throw new WorkbenchError('too-large', `A message can have at most ${MAX_RECIPIENTS} recipients.`)

  // A worker's question belongs with the session that handed out its Work.
  const work = caller.session && workOfWorker(team, caller.session.id)
  const askers = new Map([
    [work?.requester, work?.requester_session],
    [parent?.sender, parent?.session_id],
  ])
  return all.map((address) => ({ address, cc: !to.includes(address), sessionId: askers.get(address) }))
}

function checkKind({ kind, files = [], due, request }: Draft, recipients: Recipient[]): void {
  if (kind === 'conclusion' && files.length === 0)
    throw new WorkbenchError('invalid', 'A conclusion needs files: write the outcome to a file and name it.')
  if (
    kind === 'escalation' &&
    !(due && request && recipients.some(({ address, cc }) => address === PERSON && !cc))
  )
    throw new WorkbenchError(
      'invalid',
      'An escalation goes to "user", with due and request (what they should do).',
    )
}

function checkRoomWithPerson({ ledger }: Team, sender: string): void {
  const { n } = ledger.get<{ n: number }>(
    `SELECT count(*) AS n FROM deliveries JOIN mail ON seq = mail_seq
     WHERE recipient = ? AND state = 'delivered' AND cc = 0 AND sender = ?`,
    PERSON,
    sender,
  )!
  if (n >= MAX_WAITING_FOR_PERSON)
    throw new WorkbenchError(
      'rate-limited',
      `${n} messages from ${sender} already wait for the person. Wait for an answer.`,
    )
}

/** Mail from a woken session stays in the topic that woke it, so leaving out `replyTo` escapes no limit. */
function placeOf(
  team: Team,
  { session }: Caller,
  letter: Pick<Letter, 'id' | 'recipients'> & { kind: MailKind },
  parent: MailRow | undefined,
): NonNullable<Letter['thread']> {
  if (!session) return { id: parent?.thread_id ?? letter.id, hop: 0, topic: AFTER_PERSON_MESSAGE }
  let thread = threadRow(team, parent?.thread_id ?? session.thread_id)
  // The person can always be written to, since no loop runs through them.
  const forPersonAlone = letter.recipients.every(({ address }) => address === PERSON)
  if (thread && forPersonAlone && (thread.closed || (isAtLimit(thread) && letter.kind === 'ordinary')))
    thread = undefined
  // A hop from before the person's last message no longer counts.
  const hop = thread ? Math.min(parent?.hop ?? thread.hops, thread.hops) + 1 : 1
  return {
    id: thread?.id ?? letter.id,
    hop,
    topic: afterAgentMessage(thread ?? AFTER_PERSON_MESSAGE, letter.kind, hop),
  }
}

export function sendMail(team: Team, actor: Actor, draft: Draft): Sent {
  const caller = callerOf(team, actor)
  const { address: sender, session, agent } = caller
  const id = recordId('m', sender, draft.key)
  const { kind = 'ordinary', body, urgent, request } = draft
  return team.ledger.change([], () => {
    const earlier = mailRow(team, id)
    if (earlier && earlier.body !== body) throw keyReused(id)
    if (earlier) return { message: toMessage(team, earlier), warning: '' }

    const parent = draft.replyTo === undefined ? undefined : findMail(team, sender, draft.replyTo)
    const subject = draft.subject ?? (parent && `Re: ${parent.subject.replace(/^Re: /, '')}`)
    if (!subject) throw new WorkbenchError('invalid', 'A new message needs a subject.')
    const recipients = recipientsOf(team, caller, draft, parent)
    checkKind(draft, recipients)
    if (agent && recipients.some(({ address }) => address === PERSON)) checkRoomWithPerson(team, sender)
    const thread = placeOf(team, caller, { id, recipients, kind }, parent)
    const seat = draft.to.map((given) => seatAt(team, given)).find(Boolean)

    if (parent) markHandled(team, sender, parent)
    const mail = post(team, {
      id,
      sender,
      sessionId: session?.id ?? null,
      projectId: seat?.project_id ?? parent?.project_id ?? session?.project_id ?? null,
      recipients,
      subject,
      body,
      kind,
      urgent,
      request,
      due: draft.due ? parseDeadline(team, draft.due) : undefined,
      files: agent ? freeze(team, agent, draft.files ?? []) : [],
      thread,
      expectsAnswer: kind !== 'conclusion',
    })
    return { message: toMessage(team, mail), warning: topicWarning(thread.topic) }
  })
}

export function handleMail(team: Team, actor: Actor, id: string): void {
  const { address } = callerOf(team, actor)
  const mail = findMail(team, address, id)
  if (!deliveriesOf(team, mail).some(({ recipient }) => recipient === address))
    throw new WorkbenchError(
      'forbidden',
      `${mail.id} was not sent to ${address}. Only a recipient can handle it.`,
    )
  markHandled(team, address, mail)
}
