/** What an event says has changed. Each is the first element of the query keys that it invalidates. */
export const TOPICS = [
  'status',
  'pairing',
  'decisions',
  'runs',
  'learning',
  'team',
  'polish',
  'polish-log',
  'research',
  'links',
  'tokens',
] as const
export type Topic = (typeof TOPICS)[number]

export interface Problem {
  /** The part that does not work, such as `ledger` or the name of a DSH service. */
  name: string
  message: string
}

export interface Status {
  /** The name of the browser or script that asks. */
  caller: string
  openDecisions: number
  /** True while nothing may start an agent by itself. */
  paused: boolean
  problems: Problem[]
}

export interface Workspace {
  path: string
  title: string
  lastRunAt?: string | undefined
}

export interface PairedClient {
  id: string
  kind: 'person' | 'script'
  name: string
  createdAt: string
  current: boolean
}
