import type { Agent } from '../../harness/agent.ts'
import { cli } from '../../harness/cli.ts'
import type { Stage } from './stage.ts'
import { interfaceOf } from './tour.ts'

export interface Sample {
  ms: number
  bytes: number
}

type Input = Record<string, unknown>

/** Makes the call that a case is named after, and refuses to count one that fails. */
export class Stopwatch {
  sample: Sample | undefined
  readonly #stage: Stage
  readonly #words: string[]

  constructor(stage: Stage, caseName: string) {
    this.#stage = stage
    this.#words = interfaceOf(caseName).split(' ')
  }

  /** `input` fills the path's parameters, and the rest is the query or the body. */
  async route<Result>(input: Input = {}): Promise<Result> {
    const { dsh } = this.#stage
    const [method, pattern] = this.#words as [string, string]
    const rest = { ...input }
    const path = pattern.replace(/:(\w+)/g, (_, name: string) => {
      delete rest[name]
      return encodeURIComponent(String(input[name]))
    })
    const pairs = Object.entries(rest).flatMap(([key, value]) =>
      [value].flat().map((each) => [key, String(each)]),
    )
    const token = await dsh.token()
    const text = await this.response(() =>
      method === 'GET'
        ? dsh.fetch(`${path}?${new URLSearchParams(pairs)}`, { token })
        : dsh.fetch(path, { method, body: rest, token }),
    )
    return (/^[[{]/.test(text) ? JSON.parse(text) : text) as Result
  }

  /** To the end of the body, or of a stream's first event. */
  async response(request: () => Promise<Response>): Promise<string> {
    const start = performance.now()
    const response = await request()
    const isStream = response.headers.get('content-type')?.includes('event-stream')
    const chunks: Uint8Array[] = []
    for await (const chunk of response.body ?? []) if (chunks.push(chunk) && isStream) break
    const body = Buffer.concat(chunks)
    this.sample = { ms: performance.now() - start, bytes: body.length }
    if (!response.ok) throw new Error(`It answered ${response.status}: ${body}`)
    return body.toString()
  }

  /** From the call to its result by DSH's own log, which leaves the model's part out. */
  async tool(agent: Agent, args: Input = {}): Promise<string> {
    const [name, action] = this.#words as [string, string?]
    const text = await agent.call(name, { action, ...args })
    const { ms, failed } = (await agent.toolCalls()).at(-1)!
    this.sample = { ms, bytes: Buffer.byteLength(text) }
    if (failed) throw new Error(`It failed: ${text}`)
    return text
  }

  /** The whole process. */
  async verb(args: string[] = [], env = this.#stage.dsh.env): Promise<string> {
    const start = performance.now()
    const { exitCode, stdout, stderr } = await cli([...this.#words.slice(1), ...args], { env })
    this.sample = { ms: performance.now() - start, bytes: Buffer.byteLength(stdout) }
    // 1 is a finding, which the runs that wait for the person have.
    if (exitCode !== 0 && !(exitCode === 1 && stdout))
      throw new Error(`It exited with ${exitCode}: ${stderr}`)
    return stdout
  }
}
