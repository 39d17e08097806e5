import type { DecisionSummary } from './decisions.ts'
import type { FileProblem } from './learning-views.ts'
import type { VoiceServices } from './polish.ts'
import type { Problem } from './status.ts'
import type { Meter } from './team.ts'

export type RecordKind =
  | 'decision'
  | 'run'
  | 'home'
  | 'lesson'
  | 'worklog'
  | 'work'
  | 'project'
  | 'mail'
  | 'polish'
  | 'unit'
  | 'research'
  | 'try'

/** The areas' many states, as far as a list across them tells them apart. */
export type Standing = 'active' | 'waiting' | 'stopped' | 'done' | 'ended'

/** A record of any area, as one line that leads to it. */
export interface RecordLine {
  kind: RecordKind
  title: string
  /** The workspace, Home or sender. */
  place: string
  standing: Standing | null
  at: string
  /** The panel's path to it, as segments. */
  path: string[]
  /** A decision's line shows its kind and its answer, as Review does. */
  decision?: DecisionSummary
}

export interface RunningLine extends RecordLine {
  /** Null when one of its sessions cannot be read. */
  tokens: number | null
  tokenBudget: number | null
}

export interface Overview {
  at: string
  running: { items: RunningLine[]; total: number }
  changed: { items: RecordLine[]; total: number }
  team: Meter[]
}

export interface Found {
  items: RecordLine[]
  more: boolean
}

export interface NewDecisions {
  /** What to pass as `after` next time. */
  cursor: number
  items: DecisionSummary[]
}

export interface Health {
  at: string
  problems: Problem[]
  files: FileProblem[]
}

export interface Allowances {
  team: Meter[]
  voice: VoiceServices
}
