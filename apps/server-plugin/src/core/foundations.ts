import type { Config } from './config.ts'
import type { Decisions } from './decisions/decisions.ts'
import type { Wakeups } from './decisions/wakeups.ts'
import type { CodeTrees } from './git/code-trees.ts'
import type { Host } from './host.ts'
import type { Leadership } from './store/leadership.ts'
import type { Ledger } from './store/ledger.ts'

/** What every area is built on. */
export interface Foundations {
  config: Config
  host: Host
  ledger: Ledger
  leadership: Leadership
  decisions: Decisions
  wakeups: Wakeups
  trees: CodeTrees
}
