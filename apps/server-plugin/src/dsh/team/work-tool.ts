import { oneLine } from '@workbench/shared/inputs'
import { z } from 'zod'
import { cite } from '../../core/flows/citations.ts'
import { keyword } from '../../core/store/json-file.ts'
import { LIST_LIMIT, workList } from '../../core/team/briefing.ts'
import type { Team } from '../../core/team/context.ts'
import { copyOut } from '../../core/team/files.ts'
import { callerOf } from '../../core/team/sessions.ts'
import {
  acceptWork,
  cancelWork,
  deliverWork,
  dispatchWork,
  waitOn,
  workFor,
} from '../../core/team/work/ops.ts'
import { isBlocked, resultOf, waitsOf, type WorkRow } from '../../core/team/work/records.ts'
import { briefText, resultText, taskText } from '../../core/team/work/text.ts'
import { workOfHome } from '../../core/team/work/views.ts'
import { tool } from '../tool.ts'
import { id, linesOfText, list, needs, text } from './inputs.ts'

function outlook(team: Team, work: WorkRow): string {
  if (!work.starts_itself) return `${work.assignee} has another owner, so it begins only when they take it.`
  const start = isBlocked(team, work)
    ? 'once the Work that it waits on is delivered'
    : 'as soon as limits allow'
  return `A worker starts ${start}. The result will wake you, so do not poll.`
}

function readText(team: Team, work: WorkRow): string {
  const waits = workList('It waits on:', waitsOf(team, work.id))
  const body = work.result ? resultText(work, Infinity) : taskText(work)
  return [`${work.id} is ${work.status}, from ${work.requester} to ${work.assignee}.`, body, waits]
    .join('\n')
    .trim()
}

export const workTool = tool({
  name: 'team_work',
  description:
    'Work that another Home must deliver. dispatch: to, goal, criteria. deliver (once): body, files, runs (run or research ids). wait: after. fetch copies delivered files here.',
  input: z.object({
    action: keyword(['dispatch', 'list', 'read', 'fetch', 'accept', 'deliver', 'wait', 'cancel']),
    id,
    to: id,
    goal: oneLine.optional(),
    criteria: linesOfText,
    after: list.describe('Work ids to wait on'),
    project: id,
    key: id.describe('Same key, same Work'),
    subject: oneLine.optional(),
    body: text,
    files: list,
    runs: list,
    reason: text,
  }),
  aliases: {
    workId: 'id',
    toAddress: 'to',
    assignee: 'to',
    acceptanceCriteria: 'criteria',
    dependsOn: 'after',
    projectId: 'project',
    idempotencyKey: 'key',
    result: 'body',
    artifactRefs: 'files',
    evidence: 'runs',
  },
  writes: ({ action }) => action === 'fetch',
  async run({ workbench: { team, runs }, agent }, input) {
    const caller = callerOf(team, agent)
    switch (input.action) {
      case 'dispatch': {
        const { work, created } = dispatchWork(team, agent, {
          ...input,
          ...needs(input, 'to', 'goal', 'criteria'),
        })
        return created
          ? `Dispatched ${work.id} to ${work.assignee}. ${outlook(team, work)}`
          : `That is ${work.id}, which exists already and is ${work.status}. For separate Work, give a new key.`
      }
      case 'list':
        return workList('Work:', workOfHome(team, caller.address, LIST_LIMIT)) || 'Your Home has no Work.'
      case 'read':
        return readText(team, workFor(team, caller, input.id))
      case 'fetch': {
        const work = workFor(team, caller, input.id)
        return copyOut(team, agent, work.id, resultOf(work)?.files ?? [])
      }
      case 'accept':
        return briefText(team, acceptWork(team, agent, input.id))
      case 'deliver': {
        const cited = await cite(runs, agent, input.runs)
        const work = deliverWork(team, agent, { ...input, ...needs(input, 'body'), cited })
        return `Delivered ${work.id} with ${resultOf(work)!.files.length} frozen file(s). End your turn.`
      }
      case 'wait':
        return `${waitOn(team, agent, input.id, input.after).id} now waits on ${input.after.join(', ')}.`
      case 'cancel': {
        const given = needs(input, 'id', 'reason')
        cancelWork(team, agent, given.id, given.reason)
        return 'Cancelled.'
      }
    }
  },
})
