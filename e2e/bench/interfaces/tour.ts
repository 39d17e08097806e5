import type { Stage } from './stage.ts'
import type { Stopwatch } from './stopwatch.ts'

/** Prepares what it needs, makes one call through the stopwatch, and may clear up. */
export type Case = (time: Stopwatch) => Promise<unknown>

/**
 * Cases that run in order, and may pass state on. A name is a route as in `GET /api/runs`, a tool with its action, a
 * verb as in `dsh-workbench runs lint`, or `view NAME`. Words after a comma tell the cases of one interface apart.
 */
export interface Tour {
  /** How often it is made. The first time is reported apart, since it loads code and fills indexes. */
  rounds: number
  cases(stage: Stage, round: number): Record<string, Case>
}

export function interfaceOf(caseName: string): string {
  return caseName.split(',', 1)[0]!
}
