import type { Context } from '@deepseek-ai/cordis'
import type { TokenUsage as Reported } from '@deepseek-ai/dsh-llm'
import type { SessionEvent, SessionId } from '@deepseek-ai/dsh-session'
import type { TokenUsage } from '../../core/host.ts'
import { eventsOf, need } from '../services.ts'
import { booted } from './agents.ts'

/** From DSH 0.1.3 on, a request that gave no message is one event, with its chunks inside. */
interface Attempt {
  stream: { chunk?: { usage?: Reported } }[]
}

/** The model request that an event reports on, and what the provider said it used. */
function reportIn(event: SessionEvent): [request: string, usage: Reported | undefined] | undefined {
  if (event.type === 'assistant/message') return [`${event.data.turn}:${event.data.step}`, event.data.usage]
  // A request that fails later has only this early report.
  if (event.type === 'assistant/chunk' && event.data.chunk.type === 'usage')
    return [`${event.data.turn}:${event.data.step}`, event.data.chunk.usage]
  if ((event.type as string) === 'assistant/attempt') {
    const { stream } = event.data as unknown as Attempt
    return [`attempt:${event.seq}`, stream.findLast(({ chunk }) => chunk?.usage)?.chunk?.usage]
  }
  // DSH's own total leaves compaction out.
  if ((event.type as string) === 'compaction/summary')
    return [`compaction:${event.seq}`, (event.data as { usage?: Reported }).usage]
  return undefined
}

export function usageIn(events: readonly SessionEvent[]): TokenUsage {
  const requests = new Map<string, Reported>()
  for (const event of events) {
    const [request = '', usage] = reportIn(event) ?? []
    if (usage) requests.set(request, usage)
  }
  let [input, cached, output] = [0, 0, 0]
  for (const usage of requests.values()) {
    input += usage.inputTokens + (usage.cacheWriteTokens ?? 0)
    cached += usage.cacheReadTokens ?? 0
    output += usage.outputTokens
  }
  return { input, cached, output, total: input + cached + output }
}

export async function sessionUsage(ctx: Context, sessionId: string): Promise<TokenUsage> {
  const id = sessionId as SessionId
  const live = ctx.agents.get(id)
  if (!live) await booted(ctx)
  return usageIn(live ? eventsOf(live.session) : (await need(ctx, 'sessionQuery').readSession(id)).events)
}
