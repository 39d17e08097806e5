import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { DecisionDetail, DecisionKind, DecisionSummary } from '@workbench/shared/decisions'
import type { Page } from '@workbench/shared/page'
import type { WorkDetail } from '@workbench/shared/team'
import { Agent } from './agent.ts'
import type { Dsh } from './dsh.ts'
import { until } from './until.ts'

export const LEAD = 'personal:sample-shop.growth-lead'
export const ANALYST = 'personal:sample-shop.data-analyst'
export const METRICS = 'capability:sample-shop.metrics'

export interface ListedSession {
  sessionId: string
  cwd: string
}

/** The first id of a message (m), Work (w) or Project (p) in a text. */
export function idIn(text: string, prefix: 'm' | 'w' | 'p'): string {
  const id = new RegExp(`\\b${prefix}-[0-9a-f]{12}\\b`).exec(text)?.[0]
  if (!id) throw new Error(`No ${prefix}- id in: ${text}`)
  return id
}

/** The sample team, driven as the person drives it. */
export class Shop {
  readonly #dsh: Dsh

  constructor(dsh: Dsh) {
    this.#dsh = dsh
  }

  static async create(dsh: Dsh): Promise<Shop> {
    await dsh.api('/team/sample', { method: 'POST' })
    return new Shop(dsh)
  }

  async chat(home: string): Promise<Agent> {
    const { sessionId } = await this.#dsh.api<{ sessionId: string }>('/team/chat', { body: { home } })
    return new Agent(this.#dsh.model, this.#dsh.rpc, sessionId)
  }

  async handOut(goal: string, more: object = {}): Promise<string> {
    const body = { to: ANALYST, goal, criteria: 'The figure is exact.', ...more }
    return (await this.#dsh.api<{ id: string }>('/team/work', { body })).id
  }

  work(id: string): Promise<WorkDetail> {
    return this.#dsh.api(`/team/work/${id}`)
  }

  workerOf(id: string): Promise<Agent> {
    return this.#dsh.nextSession(({ text }) => text.includes(`You are the worker for Work ${id}`))
  }

  async sessions(): Promise<ListedSession[]> {
    return (await this.#dsh.rpc<{ items: ListedSession[] }>('session.list', {})).items
  }

  async folderOf({ id }: Agent): Promise<string> {
    return (await this.sessions()).find(({ sessionId }) => sessionId === id)!.cwd
  }

  /** Stands in for a tool that would make the file. */
  async put(agent: Agent, name: string, content: string | Buffer): Promise<void> {
    writeFileSync(join(await this.folderOf(agent), name), content)
  }

  decision(kind: DecisionKind): Promise<DecisionSummary> {
    return until(`a decision of kind ${kind}`, async () =>
      (await this.#dsh.api<Page<DecisionSummary>>('/decisions')).items.find((each) => each.kind === kind),
    )
  }

  async answer(kind: DecisionKind, option: string, note = ''): Promise<void> {
    const path = `/decisions/${(await this.decision(kind)).id}`
    const { hash } = await this.#dsh.api<DecisionDetail>(path)
    await this.#dsh.api(path, { body: { option, note, seen: hash } })
  }
}
