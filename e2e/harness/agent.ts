import { Conversation } from './conversation.ts'
import type { ModelRequest } from './model-request.ts'
import type { ScriptedModel } from './model.ts'
import type { Rpc } from './rpc.ts'
import { until } from './until.ts'

export interface SessionEvent {
  type: string
  seq: number
  time: number
  data: Record<string, unknown>
}

export interface CommandResult {
  kind: 'success' | 'error'
  text?: string
}

interface ToolResultBlock {
  toolCallId: string
  isError?: boolean
  content: { text?: string }[]
}

const ALL_MESSAGES = 100_000
/** Enough to see whether a turn has ended. That is asked often, and a whole log keeps DSH busy. */
const LATEST_MESSAGES = 8

function toolResultOf({ type, data }: SessionEvent): ToolResultBlock | undefined {
  return type === 'tool/result' ? (data.message as { content: ToolResultBlock[] }).content[0] : undefined
}

/** A session of DSH Web. The test plays both the person who types and the model. */
export class Agent extends Conversation {
  readonly #rpc: Rpc

  constructor(model: ScriptedModel, rpc: Rpc, sessionId: string) {
    super(model, sessionId)
    this.#rpc = rpc
  }

  /** Sends the person's message without waiting for the model to be asked. */
  async prompt(text: string): Promise<void> {
    await this.#rpc('session.prompt', {
      sessionId: this.id,
      mode: 'queue',
      content: [{ type: 'text', text }],
    })
  }

  /** Sends the person's message and returns the model request that follows. */
  async say(text: string): Promise<ModelRequest> {
    await this.prompt(text)
    return this.next()
  }

  /** Runs a slash command, given with its slash. */
  async command(line: string): Promise<CommandResult> {
    const args = { agentId: this.id, line, images: [] }
    const execution = await this.#rpc<{ result: CommandResult } | undefined>('commands/execute', { args })
    if (!execution) throw new Error(`DSH knows no such command: ${line}`)
    return execution.result
  }

  /** Presses Stop. DSH 0.1.0-rc.8 logs no `turn/end` when this interrupts an unanswered model request. */
  async cancel(): Promise<void> {
    await this.#rpc('session.cancel', { sessionId: this.id })
    await until(`${this.id} to hang up`, () => !this.pending || undefined)
  }

  async history(maxMessages = ALL_MESSAGES): Promise<SessionEvent[]> {
    const page = { sessionId: this.id, maxMessages }
    const { events } = await this.#rpc<{ events: { event: SessionEvent }[] }>('session.history', page)
    return events.map(({ event }) => event)
  }

  /** How long each tool call took by DSH's own log, for a session that calls one tool at a time. */
  async toolCalls(): Promise<{ ms: number; failed: boolean }[]> {
    const events = await this.history()
    const calls = events.filter(({ type }) => type === 'tool/call')
    return events.filter(toolResultOf).map((result, n) => ({
      ms: result.time - calls[n]!.time,
      failed: toolResultOf(result)!.isError === true,
    }))
  }

  /** Waits until the latest turn is over and returns why it ended, such as `completed` or `error`. */
  turnEnd(): Promise<string> {
    return until(`the turn of ${this.id} to end`, async () => {
      const edge = (await this.history(LATEST_MESSAGES)).findLast(
        ({ type }) => type === 'turn/start' || type === 'turn/end',
      )
      return edge?.type === 'turn/end' ? (edge.data.reason as { kind: string }).kind : undefined
    })
  }

  protected async lastTurnEnd(): Promise<number> {
    return (await this.history(LATEST_MESSAGES)).findLast(({ type }) => type === 'turn/end')?.seq ?? 0
  }

  protected async finalResult(callId: string): Promise<string | undefined> {
    if ((await this.lastTurnEnd()) === 0) return undefined
    const events = await this.history()
    const lastEnd = events.findLastIndex(({ type }) => type === 'turn/end')
    const results = events.slice(0, lastEnd + 1).map(toolResultOf)
    const result = results.find((block) => block?.toolCallId === callId)
    return result?.content.map((part) => part.text ?? '').join('')
  }
}
