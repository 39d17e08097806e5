import { WorkbenchError } from '@workbench/shared/errors'
import type { MailKind } from '@workbench/shared/team'
import type { ThreadRow } from './records.ts'

export const MAX_HOPS = 6
export const MAX_MESSAGES = 12
const WARNING_HOPS = 4
const WARNING_MESSAGES = 9

export type Topic = Pick<ThreadRow, 'hops' | 'spent' | 'closed'>

const WAYS_OUT =
  'kind "conclusion" (with a file that holds the outcome) or kind "escalation" (to "user", with due and request)'

export function isAtLimit({ hops, spent }: Topic): boolean {
  return hops >= MAX_HOPS || spent >= MAX_MESSAGES
}

/** The topic after an agent's message at `hop`. It throws if the topic can take no such message. */
export function afterAgentMessage(topic: Topic, kind: MailKind, hop: number): Topic {
  if (topic.closed)
    throw new WorkbenchError(
      'refused',
      'This topic is closed, and only the person can reopen it. End your turn.',
    )
  if (kind === 'ordinary' && isAtLimit(topic)) {
    throw new WorkbenchError(
      'refused',
      `This topic has reached its limit of ${MAX_HOPS} hops or ${MAX_MESSAGES} messages. It takes one more, of ${WAYS_OUT}.`,
    )
  }
  return { hops: Math.max(topic.hops, hop), spent: topic.spent + 1, closed: kind === 'ordinary' ? 0 : 1 }
}

/** A topic in which the person speaks is no loop, so its counts start again. */
export const AFTER_PERSON_MESSAGE: Topic = { hops: 0, spent: 0, closed: 0 }

export function topicWarning({ hops, spent, closed }: Topic): string {
  if (closed) return 'The topic is now closed.'
  if (hops < WARNING_HOPS && spent < WARNING_MESSAGES) return ''
  return `This topic has used ${hops} of ${MAX_HOPS} hops and ${spent} of ${MAX_MESSAGES} messages. End it with ${WAYS_OUT}.`
}
