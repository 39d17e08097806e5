import { globSync } from 'node:fs'
import { join } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import { isDeepStrictEqual } from 'node:util'
import type { DecisionDetail } from '@workbench/shared/decisions'
import type { Health } from '@workbench/shared/overview'
import { Agent } from '../harness/agent.ts'
import type { Dsh } from '../harness/dsh.ts'
import type { ToolCall } from '../harness/model-request.ts'
import { Repo } from '../harness/repo.ts'
import { scratchDir } from '../harness/scratch.ts'
import { until } from '../harness/until.ts'

/** One operation of the product, at which a fault can be aimed. */
export interface Step {
  name: string
  /** What follows `SELECT count(*) FROM`. The operation adds exactly one to that count. */
  records: string
  /** Brings its caller to the point of calling. It runs again after a fault. */
  prepare?(): Promise<unknown>
  /** Resolves once the product has acknowledged it. */
  act(): Promise<unknown>
  /** A second call is a second operation, so a caller who got no answer looks before repeating it. */
  looksFirst?: boolean
}

/** Carries a step out to its end, with a fault on the way or not. */
export type Perform = (step: Step, stage: Stage) => Promise<void>

/** One piece of real work in an area, from its start to its end. */
export type Job = (stage: Stage) => Promise<void>

export const BREACHES = ['lost', 'doubled', 'disagreeing', 'processesLeft', 'stuck'] as const

/** A broken promise of the product. */
export class Breach extends Error {
  readonly kind: (typeof BREACHES)[number]

  constructor(kind: Breach['kind'], message: string) {
    super(`${kind}: ${message}`)
    this.kind = kind
  }
}

export function requireOnce(count: number, what: string): void {
  if (count !== 1) throw new Breach(count < 1 ? 'lost' : 'doubled', `${what}, ${count} times`)
}

export function requireEqual(found: unknown, wanted: unknown, what: string): void {
  if (!isDeepStrictEqual(found, wanted))
    throw new Breach('disagreeing', `${what}: ${JSON.stringify(found)}, not ${JSON.stringify(wanted)}`)
}

export function dataFolder({ env, home }: Dsh): string {
  return env.WORKBENCH_HOME ?? join(home, 'workbench')
}

export const undisturbed: Perform = async (step) => {
  await step.prepare?.()
  await step.act()
}

/** Where a job plays: a DSH, the faults that await its steps, and the means to see what came of them. */
export class Stage {
  readonly dsh: Dsh
  readonly #perform: Perform
  readonly #newFolder: (name: string) => string
  readonly #repos: Repo[] = []

  constructor(dsh: Dsh, perform = undisturbed, newFolder = scratchDir) {
    this.dsh = dsh
    this.#perform = perform
    this.#newFolder = newFolder
  }

  async repo(sample: string): Promise<Repo> {
    const repo = new Repo(sample, this.#newFolder(sample))
    this.#repos.push(repo)
    await this.dsh.workspace(repo)
    return repo
  }

  /** The first column of the first row. Read-only, so that it does none of DSH's recovery. */
  value<Value = string>(sql: string): Value {
    using ledger = new DatabaseSync(join(dataFolder(this.dsh), 'ledger.db'), {
      readOnly: true,
      timeout: 10_000,
    })
    return Object.values(ledger.prepare(sql).get() ?? {})[0] as Value
  }

  count(records: string): number {
    return this.value(`SELECT count(*) FROM ${records}`)
  }

  /** The session whose id a query gives, once it gives one. */
  async agent(sql: string): Promise<Agent> {
    return new Agent(this.dsh.model, this.dsh.rpc, await until(sql, () => this.value(sql) ?? undefined))
  }

  async step(step: Step): Promise<void> {
    const before = this.count(step.records)
    await this.#perform(step, this)
    requireOnce(this.count(step.records) - before, `"${step.name}" was recorded`)
  }

  /** A step that is a tool call. It is acknowledged by a result that matches `answer`. */
  call(step: Omit<Step, 'act'>, agent: Agent, [tool, args]: ToolCall, answer: RegExp): Promise<void> {
    return this.step({
      prepare: () => inTurn(agent),
      ...step,
      async act() {
        const result = await agent.call(tool, args)
        if (!answer.test(result)) throw new Error(`${tool} answered: ${result}`)
      },
    })
  }

  /** A step that is a POST by the person. */
  post(step: Omit<Step, 'act'>, path: string, body: object = {}): Promise<void> {
    return this.step({ ...step, act: () => this.dsh.api(path, { body }) })
  }

  /** A step that answers the newest decision of a kind. Returns the decision's id. */
  async decide(kind: string, option: string): Promise<string> {
    const id = this.value(`SELECT id FROM decisions WHERE kind = '${kind}' ORDER BY seq DESC`)
    const { hash } = await this.dsh.api<DecisionDetail>(`/decisions/${id}`)
    const records = `decisions WHERE id = '${id}' AND status = 'decided'`
    await this.post({ name: `decide ${kind}`, records }, `/decisions/${id}`, { option, seen: hash })
    await until(
      `${id} to be carried out`,
      () => this.count(`${records} AND applying_pid IS NULL`) || undefined,
    )
    return id
  }

  /** A step that makes a run of another area's outcome. */
  async becomeRun(area: 'research' | 'polish', id: string, { path }: Repo): Promise<void> {
    await this.post({ name: 'become a run', records: "links WHERE kind = 'became'" }, '/flows/run', {
      area,
      id,
    })
    const runs = `runs WHERE workspace = '${path}'`
    requireOnce(this.count(runs), 'A run was started')
    await this.requireToldOnce(await this.agent(`SELECT session_id FROM ${runs}`), 'The person started run')
  }

  /** Ends the agent's turns, and requires that its stored log holds one message with the text. */
  async requireToldOnce(agent: Agent, text: string): Promise<void> {
    const times = async (): Promise<number> => {
      const messages = (await agent.history()).filter(({ type }) => type === 'user/message')
      return JSON.stringify(messages.map(({ data }) => data.content)).split(text).length - 1
    }
    const owed = `(SELECT session_id FROM wakeups UNION ALL SELECT session_id FROM team_starts) WHERE session_id = '${agent.id}'`
    await until(`${agent.id} to be told "${text}"`, async () => {
      if (agent.pending) return void (await agent.reply('Noted.'))
      return (this.count(owed) === 0 && (await times())) || undefined
    }).catch(() => undefined)
    requireOnce(await times(), `The agent was told "${text}"`)
  }

  /** Requires that the files are as the ledger says, with no draft left beside them. */
  async requireSound(): Promise<void> {
    const { problems, files } = await this.dsh.api<Health>('/health')
    requireEqual([...problems, ...files], [], 'The Health page')
    requireEqual(this.count('pending_files'), 0, 'Files that are owed')
    const drafts = [join(dataFolder(this.dsh), 'homes'), ...this.#repos.map(({ path }) => path)].flatMap(
      (cwd) => globSync(['**/.*.tmp', '{.recursive,.worktrees/*/.recursive}/**/.*.tmp'], { cwd }),
    )
    requireEqual(drafts, [], 'Half-written files')
  }
}

/** Has the model asked, as a person would whose agent has stopped. */
export async function inTurn(agent: Agent): Promise<void> {
  if (!agent.pending) await agent.say('Go on.')
}
