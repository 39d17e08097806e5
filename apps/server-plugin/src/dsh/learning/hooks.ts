import type { Context } from '@deepseek-ai/cordis'
import type { Agent as DshAgent } from '@deepseek-ai/dsh-agent'
import type { UserMessage } from '@deepseek-ai/dsh-llm'
import type { SessionEvent } from '@deepseek-ai/dsh-session'
import { messageOf } from '@workbench/shared/errors'
import type { Agent } from '../../core/actor.ts'
import { isCorrection } from '../../core/learning/corrections.ts'
import { recordTurn, turnReceiptsOf } from '../../core/learning/history/turns.ts'
import { briefingFor, correctionPrompt } from '../../core/learning/session-context.ts'
import type { Workbench } from '../../core/workbench.ts'
import { linesIn, textIn } from '../ports/transcript.ts'
import { actorOf, eventsOf, pluginMessage } from '../services.ts'
import { isOffered } from '../tool-access.ts'

export const MEMORY_TOOL = 'memory'
const TASKS_AFTER_COMPACTION = 3

const isFromPerson = ({ source }: UserMessage): boolean => source.kind === 'user'
const isTask = (message: UserMessage): boolean => isFromPerson(message) || 'wakeId' in message.source
const textOf = (messages: UserMessage[]): string => messages.map(({ content }) => textIn(content)).join('\n')

function messagesIn(events: readonly (SessionEvent | undefined)[]): UserMessage[] {
  return events.flatMap((event) => (event?.type === 'user/message' ? [event.data] : []))
}

export function currentTurn(events: readonly SessionEvent[]): {
  turn: number
  events: readonly SessionEvent[]
} {
  const start = events.findLast((event) => event.type === 'turn/start')
  return { turn: start?.data.turn ?? 0, events: events.slice(start?.seq ?? 0) }
}

/** Gives sessions their identity and lessons, follows a correction with one step, and logs each turn. */
export function installLearningHooks(ctx: Context, { learning, problems }: Workbench): void {
  const corrections = new WeakMap<DshAgent, { turn: number; said: string }>()
  const looked = new WeakMap<DshAgent, number>()

  // A reviewer or a proposer is not offered the tool. It judges or works from its brief alone.
  const learnerOf = (agent: DshAgent): Agent | undefined =>
    isOffered(ctx, agent, MEMORY_TOOL) ? actorOf(ctx, agent) : undefined
  const report = (error: unknown): void => void problems.set('learning', messageOf(error))

  async function brief(agent: DshAgent, actor: Agent, incoming: UserMessage[]): Promise<UserMessage[]> {
    const events = eventsOf(agent.session)
    const compacted = events
      .slice(looked.get(agent) ?? 0)
      .some(({ type }) => (type as string) === 'compaction/end')
    looked.set(agent, events.length)
    const held = messagesIn(agent.session.surface.nodes.map((seq) => events[seq])).flatMap(({ source }) =>
      'briefing' in source ? String(source.briefing).split(' ') : [],
    )
    const earlier = compacted
      ? messagesIn(events).filter(isTask).slice(-TASKS_AFTER_COMPACTION).toReversed()
      : []
    const { text, keys } = briefingFor(learning, actor, {
      held: new Set(held),
      task: textOf([...incoming.filter(isTask), ...earlier]),
      said: textOf(incoming.filter(isFromPerson)),
    })
    return text ? [pluginMessage(text, { briefing: keys.join(' ') })] : []
  }

  ctx.on('agent/pre-step', async ({ agent, turn }, next) => {
    const decision = await next()
    const actor = learnerOf(agent)
    if (decision.kind !== 'enter' || !actor) return decision
    try {
      const said = textOf(decision.messages.filter(isFromPerson))
      if (learning.settings.corrections && actor.sessionId === agent.id && isCorrection(said))
        corrections.set(agent, { turn, said })
      const briefing = await brief(agent, actor, decision.messages)
      problems.delete('learning')
      return { ...decision, messages: [...decision.messages, ...briefing] }
    } catch (error) {
      // A turn without its lessons is better than no turn.
      report(error)
      return decision
    }
  })

  ctx.on('agent/turn-stopping', ({ agent, turn }) => {
    const correction = corrections.get(agent)
    corrections.delete(agent)
    if (correction?.turn !== turn) return
    const stored = turnReceiptsOf(learning, agent.id).filter((receipt) => receipt.turn === turn)
    if (!stored.some(({ action }) => ['saved', 'revised', 'proposed'].includes(action)))
      agent.steer(pluginMessage(correctionPrompt(correction.said)))
  })

  ctx.on('session/event', (session, event) => {
    const agent = event.type === 'turn/end' ? ctx.agents.get(session.id) : undefined
    const actor = agent && learnerOf(agent)
    if (event.type !== 'turn/end' || actor?.sessionId !== session.id) return
    const { turn, events } = currentTurn(eventsOf(session))
    const replies = events.flatMap((each) => (each.type === 'assistant/message' ? [each.data.message] : []))
    const messageId = replies.findLast(({ content }) => textIn(content).trim())?.id ?? ''
    const ended = {
      turn,
      messageId,
      lines: linesIn(events),
      completed: event.data.reason.kind === 'completed',
    }
    learning.background
      .run(`turn:${session.id}:${turn}`, () => recordTurn(learning, actor, ended))
      .catch(report)
  })
}
