import { randomUUID } from 'node:crypto'
import type { Context } from '@deepseek-ai/cordis'
import type { SessionId } from '@deepseek-ai/dsh-session'
import { WorkbenchError } from '@workbench/shared/errors'
import { oneLine, prose } from '@workbench/shared/inputs'
import { type Asset, ASSET_KINDS, WORKLOG_STATUSES } from '@workbench/shared/learning'
import type { TurnReceipt } from '@workbench/shared/learning-views'
import { z } from 'zod'
import { creditTeachers } from '../../core/flows/lesson-links.ts'
import { readMemory, searchMemory } from '../../core/learning/agent-reading.ts'
import { type Act, changeOwn, ownLesson, proposeTo, remember } from '../../core/learning/agent-writing.ts'
import { titleFrom } from '../../core/learning/assets/asset-file.ts'
import { lessonPlace } from '../../core/learning/assets/records.ts'
import { addTurnReceipt, sessionEvidence } from '../../core/learning/history/turns.ts'
import { recordWorklog } from '../../core/learning/history/worklogs.ts'
import { homeOfSession } from '../../core/learning/index.ts'
import { addReceipt } from '../../core/learning/lessons/receipts.ts'
import { closeFrame, framableHomes, framesOf, openFrame } from '../../core/learning/sharing/frames.ts'
import { keyword } from '../../core/store/json-file.ts'
import { linesIn } from '../ports/transcript.ts'
import { eventsOf } from '../services.ts'
import { type AnyTool, type Call, tool } from '../tool.ts'
import { currentTurn, MEMORY_TOOL } from './hooks.ts'

const ALIASES = {
  asset_id: 'id',
  content: 'body',
  text: 'body',
  lesson: 'body',
  description: 'title',
  name: 'title',
}

const id = z.string().trim().max(1000).optional()
const draft = { title: oneLine.optional(), body: prose.optional(), kind: keyword(ASSET_KINDS).optional() }

type Receipted = Act & {
  receipt(action: TurnReceipt['action'], title: string, path: string[]): void
  credit(asset: Asset): void
}

function needed<Value>(value: Value | undefined, action: string, name: string): Value {
  if (value === undefined || value === '')
    throw new WorkbenchError('invalid', `Action "${action}" needs ${name}.`)
  return value
}

async function actOf(ctx: Context, { workbench, agent, callId = randomUUID() }: Call): Promise<Receipted> {
  const session = ctx.agents.get(agent.sessionId as SessionId)?.session
  const { turn, events } = currentTurn(session ? eventsOf(session) : [])
  // Some providers number their calls from the start in every step.
  const step = events.findLast(({ type }) => type === 'assistant/message')?.seq
  const cause = `${agent.sessionId}:${step}:${callId}`
  const lines = linesIn(events)
  return {
    agent,
    cause,
    evidence: sessionEvidence(agent.sessionId, lines),
    credit: (asset) => creditTeachers(workbench.runs, agent.sessionId, lines, asset),
    receipt: (action, title, path) =>
      addTurnReceipt(workbench.learning, agent.sessionId, cause, { turn, action, title, path }),
  }
}

function told(act: Receipted, action: TurnReceipt['action'], asset: Asset): string {
  if (action === 'saved' || action === 'revised') act.credit(asset)
  act.receipt(action, asset.title, lessonPlace(asset).path)
  const scope = asset.repository ? 'for this repository' : 'general'
  const replaced = asset.supersedes && asset.status === 'active' ? ` It supersedes ${asset.supersedes}.` : ''
  return `${action[0]!.toUpperCase()}${action.slice(1)} ${asset.id}: revision ${asset.revision}, ${asset.status}, ${scope}.${replaced}`
}

async function save(
  ctx: Context,
  call: Call,
  input: Omit<Parameters<typeof remember>[2], 'title'> & { title?: string | undefined },
): Promise<string> {
  const act = await actOf(ctx, call)
  const saved = remember(call.workbench.learning, act, {
    ...input,
    title: input.title ?? titleFrom(input.body),
  })
  if (saved.outcome === 'saved') return told(act, 'saved', saved.asset)
  const { id: earlier, title, status } = saved.lesson
  const why =
    saved.outcome === 'duplicate'
      ? `${earlier} (${status}) says this already`
      : `this repeats ${earlier}, which you were given`
  return `Not saved: ${why}: "${title}". To change or confirm it, use memory_change.`
}

export function memoryTool(ctx: Context): AnyTool {
  return tool({
    name: MEMORY_TOOL,
    description: 'Search (query), read (id) or save (title, body) lessons. Saving with an id supersedes it.',
    input: z.object({
      action: keyword(['search', 'read', 'save']),
      query: z.string().max(4000).optional(),
      id,
      ...draft,
      general: z.boolean().optional().describe('holds outside this repository'),
    }),
    aliases: { ...ALIASES, supersedes: 'id', q: 'query' },
    writes: () => false,
    async run(call, { action, query, id: given, body, ...rest }) {
      const { learning } = call.workbench
      if (action === 'search')
        return searchMemory(learning, call.agent, needed(query ?? body ?? rest.title, action, 'a query'))
      if (action === 'read') return readMemory(learning, call.agent, needed(given, action, 'an id'))
      return save(ctx, call, { ...rest, body: needed(body, action, 'a body'), supersedes: given })
    },
  })
}

const changeInput = z.object({
  action: keyword(['draft', 'revise', 'publish', 'retire', 'feedback', 'propose']),
  id,
  revision: z.number().int().optional().describe('the one you read'),
  ...draft,
  signal: keyword(['confirmed', 'contradicted', 'failed']).optional(),
  home: z.string().max(300).optional(),
})

async function propose(call: Call, act: Receipted, input: z.infer<typeof changeInput>): Promise<string> {
  const body = needed(input.body, 'propose', 'a body')
  const title = input.title ?? titleFrom(body)
  const proposed = proposeTo(call.workbench.learning, act, needed(input.home, 'propose', 'a home'), {
    title,
    body,
    kind: input.kind,
    revises: input.id ? { id: input.id, revision: input.revision } : undefined,
  })
  if (proposed.outcome === 'duplicate')
    return `Not proposed: ${proposed.home} says this already, in ${proposed.assetId}.`
  const { id: decision, answer } = proposed.decision
  if (answer) return `The person has already answered this proposal: ${answer.option}. ${answer.note}`.trim()
  act.receipt('proposed', title, ['review', decision])
  return `Proposed (${decision}). Only the person decides it, in Review; go on with your task.`
}

export function changeTool(ctx: Context): AnyTool {
  return tool({
    name: 'memory_change',
    description:
      'draft: save an unchecked lesson as a candidate. revise, publish, retire: need id and revision. feedback: id, signal and a reason in body, once you have seen a lesson hold or fail. propose: offer a lesson, or with id a revision, to another home, or to "shared"; the person decides.',
    input: changeInput,
    aliases: { ...ALIASES, expected_revision: 'revision', to: 'home', note: 'body', reason: 'body' },
    writes: () => false,
    async run(call, input) {
      const { action, title, body, kind } = input
      const { learning } = call.workbench
      if (action === 'draft')
        return save(ctx, call, { title, kind, body: needed(body, action, 'a body'), candidate: true })
      const act = await actOf(ctx, call)
      if (action === 'propose') return propose(call, act, input)
      const target = needed(input.id, action, 'an id')
      if (action === 'feedback') {
        const lesson = ownLesson(learning, call.agent, target, { orShard: true })
        const signal = needed(input.signal, action, 'a signal: confirmed, contradicted or failed')
        const asked = addReceipt(learning, call.agent, lesson, { signal, note: body ?? '' })
        if (lesson.kind !== 'shard')
          act.receipt('rated', lesson.title, ['learning', lesson.shelf, 'asset', target])
        return `Recorded: ${target} ${signal}.${asked ? ' The person is asked to review it.' : ''}`
      }
      const seen = {
        id: target,
        revision: needed(input.revision, action, 'the revision that memory read gave you'),
      }
      if (action === 'revise') needed(title ?? body, action, 'a title or a body')
      const done = ({ revise: 'revised', publish: 'published', retire: 'retired' } as const)[action]
      return told(act, done, changeOwn(learning, act, seen, done, { title, body }))
    },
  })
}

export const frameTool = tool({
  name: 'memory_frame',
  description: 'List the shared Homes, or open or close a read-only Frame on one, which memory then covers.',
  input: z.object({ action: keyword(['list', 'open', 'close']), home: z.string().max(300).optional() }),
  aliases: { address: 'home' },
  writes: () => false,
  async run({ workbench: { learning }, agent }, { action, home }) {
    const own = homeOfSession(learning, agent)
    const address = (): string => needed(home, action, 'a home').replace(/^@/, '')
    if (action === 'open') return `Opened ${openFrame(learning, agent.sessionId, own, address()).address}.`
    if (action === 'close')
      return closeFrame(learning, agent.sessionId, address()) ? 'Closed.' : 'It was not open.'
    const open = new Set(framesOf(learning, agent.sessionId).map((each) => each.address))
    const shared = framableHomes(learning, own).map(
      (each) => `${each.address}${open.has(each.address) ? ' (open)' : ''}`,
    )
    return `You are ${own.address}. Shared Homes: ${shared.join(', ') || 'none'}.`
  },
})

export function worklogTool(ctx: Context): AnyTool {
  return tool({
    name: 'memory_worklog',
    description: 'Record a result worth finding later, with exact copies of up to 10 workspace files.',
    input: z.object({
      title: oneLine,
      body: prose.min(1),
      status: keyword(WORKLOG_STATUSES).optional(),
      files: z.array(z.string().max(1000)).optional(),
    }),
    aliases: { content: 'body', description: 'title' },
    writes: () => false,
    async run(call, { title, body, status = 'completed', files = [] }) {
      const { cause, receipt } = await actOf(ctx, call)
      const given = { title, body, status, files, cause, automatic: false }
      const log = recordWorklog(call.workbench.learning, call.agent, given)
      receipt('logged', log.title, ['learning', log.home, 'worklogs', log.id])
      return `Recorded ${log.id}, with ${log.files.length} files kept.`
    },
  })
}
