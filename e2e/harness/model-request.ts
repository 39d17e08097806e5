import { randomUUID } from 'node:crypto'
import type { IncomingHttpHeaders, ServerResponse } from 'node:http'

export interface Message {
  role: 'system' | 'user' | 'assistant' | 'tool'
  content: string | { type: string; text?: string }[]
  tool_call_id?: string
}

export interface ToolSchema {
  name: string
  description: string
  parameters: Record<string, unknown>
}

export interface CompletionBody {
  model: string
  messages: Message[]
  tools?: { function: ToolSchema }[]
}

/** A string is sent as it is, which is how a test sends malformed arguments. */
export type ToolArguments = Record<string, unknown> | string
export type ToolCall = [name: string, args?: ToolArguments]

function textOf({ content }: Message): string {
  return typeof content === 'string' ? content : content.map((part) => part.text ?? '').join('')
}

/** One call from DSH to the model. It hangs until the test answers it. */
export class ModelRequest {
  /** Absent on a one-off call, which compaction is too. */
  readonly sessionId: string | undefined
  readonly model: string
  readonly messages: Message[]
  readonly tools: ToolSchema[]
  /** What the answer will report. Change it before answering to test a budget. */
  usage = { prompt_tokens: 100, completion_tokens: 10 }
  readonly #response: ServerResponse

  constructor(headers: IncomingHttpHeaders, body: CompletionBody, response: ServerResponse) {
    const isCompaction = 'x-deepseek-harness-compact' in headers
    this.sessionId = isCompaction ? undefined : headers['x-deepseek-harness-session-id']?.toString()
    this.model = body.model
    this.messages = body.messages
    this.tools = body.tools?.map((tool) => tool.function) ?? []
    this.#response = response
  }

  /** False once it is answered, or DSH has hung up. */
  get isPending(): boolean {
    return !this.#response.writableEnded && !this.#response.destroyed
  }

  get toolNames(): string[] {
    return this.tools.map((tool) => tool.name)
  }

  get system(): string {
    return this.messages
      .filter((message) => message.role === 'system')
      .map(textOf)
      .join('\n')
  }

  /** The whole conversation, without the system prompt. */
  get text(): string {
    return this.messages
      .filter((message) => message.role !== 'system')
      .map(textOf)
      .join('\n')
  }

  /** What came after the model last spoke: a prompt, a wake-up, tool results, injected context. */
  get newText(): string {
    const spokeAt = this.messages.findLastIndex(({ role }) => role === 'assistant' || role === 'system')
    return this.messages
      .slice(spokeAt + 1)
      .map(textOf)
      .join('\n')
  }

  toolResult(callId: string): string | undefined {
    const message = this.messages.findLast((each) => each.tool_call_id === callId)
    return message && textOf(message)
  }

  reply(text: string): void {
    this.#stream({ content: text }, 'stop')
  }

  /** Answers with tool calls and returns their ids. */
  callTools(calls: ToolCall[]): string[] {
    const toolCalls = calls.map(([name, args = {}], index) => ({
      index,
      id: `call_${randomUUID()}`,
      type: 'function',
      function: { name, arguments: typeof args === 'string' ? args : JSON.stringify(args) },
    }))
    this.#stream({ tool_calls: toolCalls }, 'tool_calls')
    return toolCalls.map((call) => call.id)
  }

  /** Answers with an HTTP error. DSH retries 429 and 5xx; 400 fails the turn. */
  fail(status: number, message = 'The scripted model failed'): void {
    this.#response.writeHead(status, { 'content-type': 'application/json' })
    this.#response.end(JSON.stringify({ error: { message } }))
  }

  #stream(delta: object, finishReason: string): void {
    const chunks = [
      { choices: [{ index: 0, delta: { role: 'assistant', ...delta } }] },
      { choices: [{ index: 0, delta: {}, finish_reason: finishReason }], usage: this.usage },
    ]
    const events = [...chunks.map((chunk) => JSON.stringify(chunk)), '[DONE]']
    this.#response.writeHead(200, { 'content-type': 'text/event-stream' })
    this.#response.end(events.map((data) => `data: ${data}\n\n`).join(''))
  }
}
