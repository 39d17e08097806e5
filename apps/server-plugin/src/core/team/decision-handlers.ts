import { PERSON } from '@workbench/shared/team'
import type { Answer } from '@workbench/shared/decisions'
import type { Person } from '../actor.ts'
import type { DecisionHandler } from '../decisions/decisions.ts'
import { renderFeedback } from '../decisions/feedback.ts'
import type { Team } from './context.ts'
import { partyAt } from './homes.ts'
import { mailRow, markHandled, toMessage } from './mail/records.ts'
import { sendMail } from './mail/send.ts'
import { claimHandler } from './projects/claims.ts'
import { queueStart } from './sessions.ts'
import { limitHandler } from './spending/questions.ts'
import { cancelWork, startWork } from './work/ops.ts'
import { findWork } from './work/records.ts'
import { workRef } from './work/views.ts'

/** The queue has already made sure that the person gave the answer. */
function authorOf({ by }: Answer): Person {
  return { kind: 'person', id: '', name: by }
}

function mailHandler(team: Team): DecisionHandler<'mail', string> {
  return {
    async subject({ payload }) {
      const mail = mailRow(team, payload)
      if (!mail) return undefined
      const { deliveries: _changing, ...message } = toMessage(team, mail)
      return { subject: { message } }
    },
    async apply({ id, payload }, answer) {
      const body = [answer.note, renderFeedback({ ...answer, note: '' })].filter(Boolean).join('\n\n')
      if (answer.option === 'reply')
        sendMail(team, authorOf(answer), { to: [], cc: [], urgent: false, replyTo: payload, body, key: id })
      else markHandled(team, PERSON, mailRow(team, payload)!)
      return undefined
    },
  }
}

function stalledHandler(team: Team): DecisionHandler<'work-stalled', string> {
  return {
    async subject({ payload }) {
      const work = findWork(team, PERSON, payload)
      const { stalled_because: because, criteria, note } = work
      return because
        ? { subject: { work: workRef(work), to: partyAt(team, work.assignee), criteria, because, note } }
        : undefined
    },
    async apply({ payload }, answer) {
      team.ledger.change([], () => {
        if (findWork(team, PERSON, payload).status !== 'stalled') return
        if (answer.option === 'cancel')
          return cancelWork(team, authorOf(answer), payload, answer.note || 'It had stalled.')
        startWork(team, authorOf(answer), payload)
        const { session_id: worker } = findWork(team, PERSON, payload)
        if (worker && answer.note)
          queueStart(team, worker, 'note', `The person had this tried again. ${renderFeedback(answer)}`)
      })
      return undefined
    },
  }
}

export function registerTeamDecisions(team: Team): void {
  team.decisions.handle('project-claim', claimHandler(team))
  team.decisions.handle('mail', mailHandler(team))
  team.decisions.handle('work-stalled', stalledHandler(team))
  team.decisions.handle('limit-reached', limitHandler(team))
}
