import type { ModelRequest, ToolArguments, ToolCall } from './model-request.ts'
import type { ScriptedModel } from './model.ts'
import { until } from './until.ts'

/** Plays the model's side of one session. Subclasses know how to tell that its turn is over. */
export abstract class Conversation {
  readonly id: string
  readonly #model: ScriptedModel

  constructor(model: ScriptedModel, sessionId: string) {
    this.#model = model
    this.id = sessionId
  }

  /** A number that is higher for each turn that ends. It is 0 when none has ended lately. */
  protected abstract lastTurnEnd(): Promise<number>

  /** The result of a tool call that no request followed, once its turn is over. */
  protected abstract finalResult(callId: string): Promise<string | undefined>

  /** The request that waits for an answer now, if any. */
  get pending(): ModelRequest | undefined {
    return this.#model.pending((request) => request.sessionId === this.id)
  }

  /** Waits for a request of this session and leaves it unanswered. */
  next(): Promise<ModelRequest> {
    return this.#model.next(`a model request of ${this.id}`, (request) => request.sessionId === this.id)
  }

  /** Has the model call a tool, and returns the text that the tool gave back. */
  async call(name: string, args?: ToolArguments): Promise<string> {
    const results = await this.callAll([[name, args]])
    return results.join('')
  }

  /** Has the model call several tools in one step. */
  async callAll(calls: ToolCall[]): Promise<string[]> {
    const callIds = (await this.next()).callTools(calls)
    const what = `the result of ${calls.map(([name]) => name).join(', ')}`
    return Promise.all(
      callIds.map((id) =>
        this.#settle(what, async () => this.pending?.toolResult(id) ?? this.finalResult(id)),
      ),
    )
  }

  bash(command: string): Promise<string> {
    return this.call('bash', { command, description: 'Run a command' })
  }

  /** Has the model answer in words. Resolves when the turn ends or the model is asked again. */
  reply(text: string): Promise<void> {
    return this.#finishWith((request) => request.reply(text))
  }

  /** Has the model answer with an HTTP error. Resolves when the turn ends or DSH tries again. */
  fail(status: number): Promise<void> {
    return this.#finishWith((request) => request.fail(status))
  }

  async #finishWith(answer: (request: ModelRequest) => void): Promise<void> {
    const request = await this.next()
    const before = await this.lastTurnEnd()
    answer(request)
    const what = `the turn of ${this.id} to end`
    await until(what, async () => this.pending ?? ((await this.lastTurnEnd()) > before || undefined))
  }

  /** Listens before it first asks DSH, so that polling adds nothing to a timed tool call. */
  async #settle<T>(what: string, probe: () => Promise<T | undefined>): Promise<T> {
    await this.#model.activity()
    return until(what, probe, () => this.#model.activity())
  }
}
