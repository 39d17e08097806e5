import { join } from 'node:path'
import { configSchema } from '../../../apps/server-plugin/src/core/config.ts'
import { Decisions } from '../../../apps/server-plugin/src/core/decisions/decisions.ts'
import { Wakeups } from '../../../apps/server-plugin/src/core/decisions/wakeups.ts'
import { CodeTrees } from '../../../apps/server-plugin/src/core/git/code-trees.ts'
import type { Host } from '../../../apps/server-plugin/src/core/host.ts'
import { closeLibrary } from '../../../apps/server-plugin/src/core/learning/context.ts'
import { openLearning } from '../../../apps/server-plugin/src/core/learning/lifecycle.ts'
import { Leadership } from '../../../apps/server-plugin/src/core/store/leadership.ts'
import { Ledger } from '../../../apps/server-plugin/src/core/store/ledger.ts'
import { type Team, teamContext } from '../../../apps/server-plugin/src/core/team/context.ts'
import { registerTeamDecisions } from '../../../apps/server-plugin/src/core/team/decision-handlers.ts'

const HISTORY_MS = 365 * 86_400_000
const HOUR_MS = 3_600_000

export const PERSON = { kind: 'person', id: 'browser', name: 'Test browser' } as const

/** The product's own core on a home whose DSH is down, with a clock that runs through the past year. */
export class Grower {
  readonly core: Team
  readonly #end = Date.now() - HOUR_MS
  #now = this.#end - HISTORY_MS

  constructor(home: string) {
    const ledger = new Ledger(home)
    ledger.run('PRAGMA synchronous = OFF')
    const host = { now: () => new Date(this.#now), addWorkspace: async () => {} } as unknown as Host
    const leadership = new Leadership(home)
    const wakeups = new Wakeups(ledger, host.agents, leadership)
    const decisions = new Decisions(ledger, wakeups, host.now)
    const trees = new CodeTrees(join(home, 'trees'))
    const config = configSchema.parse({})
    const learning = openLearning({ config, host, ledger, leadership, decisions, wakeups, trees })
    this.core = teamContext(learning, new Map())
    registerTeamDecisions(this.core)
  }

  get now(): string {
    return new Date(this.#now).toISOString()
  }

  /** Counts from 0, and spreads the steps over the year. */
  *steps(count: number): Generator<number> {
    for (let n = 0; n < count; n++) {
      this.#now = this.#end - HISTORY_MS * (1 - (n + 1) / count)
      yield n
    }
  }

  /** Makes `count` records in one transaction. */
  make<Made>(count: number, make: (n: number) => Made): Made[] {
    return this.core.ledger.change([], () => this.steps(count).map(make).toArray())
  }

  async answer(id: string, option: string): Promise<void> {
    const { decisions } = this.core
    const { hash } = await decisions.detail(id)
    await decisions.decide(PERSON, id, { option, seen: hash, note: 'Looked at it.', comments: [] })
  }

  [Symbol.dispose](): void {
    closeLibrary(this.core)
    this.core.ledger.close()
  }
}
