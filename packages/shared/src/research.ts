import type { Diff, DiffFile } from './evidence.ts'

type Direction = 'minimize' | 'maximize'
export type Bounds = Record<string, { min?: number | undefined; max?: number | undefined }>

/** Each state of a run, with whether it can be resumed from there. `held` waits for the pause switch. */
export const RESUMABLE = {
  running: false,
  paused: true,
  held: true,
  interrupted: true,
  'baseline-blocked': true,
  blocked: true,
  'round-failed': true,
  'target-reached': false,
  'budget-limited': false,
  cancelled: false,
} as const
export type ResearchState = keyof typeof RESUMABLE

/** Whether a run has stopped in the middle, with no outcome yet. */
export function isSuspended(state: ResearchState): boolean {
  return state === 'paused' || state === 'held' || state === 'interrupted'
}

/** A `judged` try had its answer, a `failed` one had none, and a `free` one costs nothing of the budget. */
export const TRY_KINDS = {
  proposing: 'open',
  waiting: 'open',
  measuring: 'open',
  checking: 'open',
  confirming: 'open',
  baseline: 'free',
  superseded: 'free',
  cancelled: 'free',
  kept: 'judged',
  'no-gain': 'judged',
  unconfirmed: 'judged',
  'check-failed': 'judged',
  'out-of-bounds': 'judged',
  forbidden: 'failed',
  unchanged: 'failed',
  'bad-report': 'failed',
  crashed: 'failed',
  'timed-out': 'failed',
} as const
export type TryState = keyof typeof TRY_KINDS

/** An improvement in the metric's unit, positive when better, with its 95% interval. */
export interface Gain {
  value: number
  low: number
  high: number
}

/** Try 0 is the baseline. */
export interface Try {
  n: number
  state: TryState
  hypothesis: string
  summary: string
  reason: string
  /** The commit that it changes, and its own. */
  base: string
  commit: string | null
  files: string[]
  samples: number[]
  value: number | null
  /** The standard deviation of one measurement, for a try that became the best. */
  noise: number | null
  secondary: Record<string, number>
  gain: Gain | null
  /** Its own measurements, and those of the best that it was compared with. */
  measurements: number
  tokens: number
  startedAt: string
}

export interface Budget {
  tries: number
  minutes: number
  tokens: number
}

export const DEFAULT_BUDGET: Budget = { tries: 20, minutes: 720, tokens: 10_000_000 }

export interface EvaluatorView {
  id: string
  source: 'config' | 'approved'
  argv: string[]
  check: string[] | null
  metric: string
  direction: Direction
  bounds: Bounds
  files: string[]
  dataset: string[]
}

export interface ResearchSummary {
  id: string
  repository: string
  objective: string
  state: ResearchState
  reason: string
  metric: string
  direction: Direction
  baseline: number | null
  best: { n: number; commit: string; value: number } | null
  /** Of the best over the baseline. */
  gain: Gain | null
  budget: Budget
  spent: Budget
  createdAt: string
}

export interface SteeringNote {
  text: string
  by: string
  at: string
}

export interface ResearchDetail extends ResearchSummary {
  evaluator: EvaluatorView
  mutableGlobs: string[]
  constraints: string[]
  target: number | null
  /** Files that may change, and whose uncommitted edits the run did not start from. */
  uncommitted: string[]
  notes: SteeringNote[]
  tries: Try[]
  /** The folder that holds the best commit, until it is pruned. */
  worktree: string | null
  outcome: { decisionId: string; answer: string | null; branch: string } | null
}

/** Each is null once it has been pruned. */
export interface TryEvidence {
  diff: Diff | null
  log: string | null
}

export interface ResearchSubjects {
  evaluator: {
    repository: string
    evaluator: EvaluatorView
    files: DiffFile[]
    trial: { value: number; secondary: Record<string, number>; durationMs: number; log: string }
  }
  'research-outcome': { run: ResearchSummary; tries: Try[]; diff: Diff; branch: string }
}

/** A measured number for reading: four significant digits, or the whole of a large one. */
export function figure(value: number): string {
  return String(Math.abs(value) >= 1000 ? Math.round(value) : Number(value.toPrecision(4)))
}
