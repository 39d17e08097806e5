import { oneLine } from '@workbench/shared/inputs'
import { MAIL_KINDS, type Message, PERSON } from '@workbench/shared/team'
import { z } from 'zod'
import { keyword } from '../../core/store/json-file.ts'
import { inboxText, LIST_LIMIT } from '../../core/team/briefing.ts'
import { copyOut } from '../../core/team/files.ts'
import { handleMail, sendMail } from '../../core/team/mail/send.ts'
import { MAIL_RULES, mailList, mailText } from '../../core/team/mail/text.ts'
import { readMail, searchMail } from '../../core/team/mail/views.ts'
import { callerOf } from '../../core/team/sessions.ts'
import { tool } from '../tool.ts'
import { id, list, needs, text } from './inputs.ts'

function fateOf({ to, state, wakeAt }: Message['deliveries'][number]): string {
  if (state === 'bounced') return `${to.address} (bounced: it is archived)`
  if (to.address === PERSON) return 'the person'
  return wakeAt ? `${to.address} (woken at ${wakeAt})` : to.address
}

export const mailTool = tool({
  name: 'team_mail',
  description: 'Mail to Homes or "user". An answer wakes you, so end your turn to wait.',
  input: z.object({
    action: keyword(['send', 'inbox', 'read', 'fetch', 'handle', 'search']),
    id,
    to: list,
    cc: list,
    subject: oneLine.optional(),
    body: text,
    replyTo: id,
    priority: keyword(['normal', 'urgent']).optional(),
    due: z.string().max(100).optional(),
    kind: keyword(MAIL_KINDS).optional(),
    request: text,
    files: list,
    query: z.string().max(200).optional(),
    key: id,
  }),
  aliases: {
    messageId: 'id',
    message: 'body',
    deadline: 'due',
    contextRefs: 'files',
    humanAction: 'request',
    idempotencyKey: 'key',
    q: 'query',
  },
  writes: ({ action }) => action === 'fetch',
  async run({ workbench: { team }, agent, callId }, input) {
    const { address } = callerOf(team, agent)
    switch (input.action) {
      case 'send': {
        const { message, warning } = sendMail(team, agent, {
          ...input,
          ...needs(input, 'body'),
          replyTo: input.replyTo ?? input.id,
          urgent: input.priority === 'urgent',
          // Some providers number their calls afresh in each turn.
          key: input.key ?? (callId && JSON.stringify([agent.sessionId, callId, input])),
        })
        return `Sent ${message.id} to ${message.deliveries.map(fateOf).join(', ')}. ${warning}`.trim()
      }
      case 'inbox':
        return inboxText(team, address) || 'No unhandled mail. The action "search" finds older mail.'
      case 'read':
        return `${mailText(readMail(team, address, needs(input, 'id').id))}\n${MAIL_RULES}`
      case 'fetch': {
        const message = readMail(team, address, needs(input, 'id').id)
        return copyOut(team, agent, message.id, message.files)
      }
      case 'handle':
        handleMail(team, agent, needs(input, 'id').id)
        return 'Marked as handled.'
      case 'search': {
        const found = await searchMail(team, address, input.query ?? '', LIST_LIMIT)
        return found.length > 0 ? mailList(found) : 'No mail matches.'
      }
    }
  },
})
