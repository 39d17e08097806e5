import type { Context } from '@deepseek-ai/cordis'
import type { SessionEvent, SessionId } from '@deepseek-ai/dsh-session'
import type { SessionLine } from '@workbench/shared/learning-views'
import { eventsOf, need } from '../services.ts'
import { booted } from './agents.ts'

interface Block {
  type: string
  text?: string
  content?: readonly Block[]
}

export function textIn(blocks: readonly Block[]): string {
  return blocks
    .map(({ type, text = '', content = [] }) => (type === 'text' ? text : textIn(content)))
    .join('')
}

function lineOf(event: SessionEvent): Omit<SessionLine, 'seq'> | undefined {
  if (event.type === 'user/message' && event.data.source.kind === 'user')
    return { role: 'person', text: textIn(event.data.content) }
  if (event.type === 'user/message' && 'wakeId' in event.data.source)
    return { role: 'brief', text: textIn(event.data.content) }
  if (event.type === 'assistant/message') return { role: 'agent', text: textIn(event.data.message.content) }
  if (event.type === 'tool/call') return { role: 'call', text: `${event.data.name} ${event.data.arguments}` }
  if (event.type === 'tool/result') return { role: 'result', text: textIn(event.data.message.content) }
  return undefined
}

function callIdOf(event: SessionEvent): string | undefined {
  if (event.type === 'tool/call') return event.data.callId
  return event.type === 'tool/result' ? event.data.message.source.callId : undefined
}

/** What was said and done. Injected context and the memory tools are left out: what was recalled is no evidence. */
export function linesIn(events: readonly SessionEvent[]): SessionLine[] {
  const ofMemory = new Set<string | undefined>()
  return events.flatMap((event) => {
    if (event.type === 'tool/call')
      ofMemory[/^memory(_|$)/.test(event.data.name) ? 'add' : 'delete'](event.data.callId)
    const line = ofMemory.has(callIdOf(event)) ? undefined : lineOf(event)
    return line?.text.trim() ? { ...line, seq: event.seq } : []
  })
}

export async function sessionTranscript(ctx: Context, sessionId: string): Promise<SessionLine[] | undefined> {
  const live = ctx.agents.get(sessionId as SessionId)
  if (live) return linesIn(eventsOf(live.session))
  await booted(ctx)
  try {
    return linesIn((await need(ctx, 'sessionQuery').readSession(sessionId as SessionId)).events)
  } catch (error) {
    if (/NOT_FOUND/.test(String((error as { code?: string }).code))) return undefined
    throw error
  }
}
