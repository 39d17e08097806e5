import { EventEmitter, once } from 'node:events'
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { json } from 'node:stream/consumers'
import { type CompletionBody, ModelRequest } from './model-request.ts'
import { until } from './until.ts'

const QUIET_MS = 100

type Match = (request: ModelRequest) => boolean

/** An OpenAI-style endpoint that says nothing of its own: the test answers each request. */
export class ScriptedModel {
  /** Every request since the last `reset`, oldest first. */
  requests: ModelRequest[] = []
  #oneOffAnswer: ((request: ModelRequest) => string) | undefined
  readonly #arrivals = new EventEmitter().setMaxListeners(0)
  readonly #server = createServer((incoming, response) => {
    this.#receive(incoming, response).catch(() => response.destroy())
  })

  static async start(): Promise<ScriptedModel> {
    const model = new ScriptedModel()
    await once(model.#server.listen(0, '127.0.0.1'), 'listening')
    return model
  }

  /** The variables that point DSH at this model. */
  get env(): NodeJS.ProcessEnv {
    const { port } = this.#server.address() as AddressInfo
    return { DEEPSEEK_BASE_URL: `http://127.0.0.1:${port}`, DEEPSEEK_API_KEY: 'scripted' }
  }

  pending(match: Match): ModelRequest | undefined {
    return this.requests.find((request) => request.isPending && match(request))
  }

  /** Resolves as soon as a request arrives, or after a short quiet spell. */
  async activity(): Promise<void> {
    await once(this.#arrivals, 'request', { signal: AbortSignal.timeout(QUIET_MS) }).catch(() => {})
  }

  next(what: string, match: Match): Promise<ModelRequest> {
    return until(
      what,
      () => this.pending(match),
      () => this.activity(),
    )
  }

  /** Waits for a call that belongs to no session. */
  nextOneOff(): Promise<ModelRequest> {
    return this.next('a one-off model call', (request) => !request.sessionId)
  }

  /** Answers every later call that belongs to no session. */
  answerOneOffs(answer: (request: ModelRequest) => string): void {
    this.#oneOffAnswer = answer
  }

  /** Fails the turns that still wait and forgets all requests. */
  reset(): void {
    for (const request of this.requests) if (request.isPending) request.fail(400, 'The test is over')
    this.requests = []
    this.#oneOffAnswer = undefined
  }

  async stop(): Promise<void> {
    this.#server.closeAllConnections()
    await this.#server[Symbol.asyncDispose]()
  }

  async #receive(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const request = new ModelRequest(incoming.headers, (await json(incoming)) as CompletionBody, response)
    this.requests.push(request)
    if (!request.sessionId && this.#oneOffAnswer) request.reply(this.#oneOffAnswer(request))
    this.#arrivals.emit('request')
  }
}
