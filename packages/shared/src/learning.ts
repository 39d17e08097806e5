import type { Diff } from './evidence.ts'

export const HOME_TYPES = ['personal', 'line', 'business', 'role', 'capability'] as const
export const ASSET_KINDS = ['memory', 'insight', 'knowledge', 'method'] as const
export const ASSET_STATUSES = ['active', 'candidate', 'superseded', 'retired'] as const
export const EVIDENCE_TYPES = ['session', 'check', 'file', 'worklog', 'asset', 'person'] as const
export const WORKLOG_STATUSES = ['completed', 'ongoing', 'blocked', 'failed'] as const

/** What each receipt adds to a lesson's fitness. That a lesson was applied proves nothing. */
export const SIGNAL_WEIGHTS = { confirmed: 0.2, contradicted: -0.3, failed: -0.3, applied: 0 } as const

export type HomeType = (typeof HOME_TYPES)[number]
export type AssetKind = (typeof ASSET_KINDS)[number]
export type AssetStatus = (typeof ASSET_STATUSES)[number]
export type WorklogStatus = (typeof WORKLOG_STATUSES)[number]
export type Signal = keyof typeof SIGNAL_WEIGHTS

export interface Home {
  /** `type:id`. Letter case is kept as it was created and ignored in look-ups. */
  address: string
  /** The name of its folders. */
  id: string
  type: HomeType
  displayName: string
  owner: string
  /** Null for a Home outside every organization. */
  organization: string | null
  status: 'active' | 'archived'
  createdAt: string
}

/** What a lesson rests on. */
export interface Evidence {
  type: (typeof EVIDENCE_TYPES)[number]
  /** One line that names it, such as a command or a file. */
  label: string
  /** Quoted, so that it outlives its source. */
  excerpt?: string | undefined
  sessionId?: string | undefined
  fromSeq?: number | undefined
  toSeq?: number | undefined
  /** Names frozen bytes, such as a check's log or a copy of a file. */
  hash?: string | undefined
}

/** Where a lesson comes from, or where it was given. */
export interface Origin {
  type: 'session' | 'run' | 'review' | 'polish' | 'research' | 'work'
  /** Identifies it among those of its type. */
  id: string
  label: string
  /** The panel's path to it, as segments. */
  path?: string[] | undefined
}

/** The part of an asset that its author writes. */
export interface AssetContent {
  kind: AssetKind
  title: string
  body: string
  tags: string[]
  /** Files, folders or globs that it is about. */
  paths: string[]
  phases: string[]
  /** The main checkout of the repository that it holds for; null for a general lesson. */
  repository: string | null
  /** That repository's `origin`, by which a moved or fresh clone is known. */
  remote: string | null
  evidence: Evidence[]
}

export interface AssetFields extends AssetContent {
  id: string
  status: AssetStatus
  supersedes: string | null
  supersededBy: string | null
}

export interface Asset extends AssetFields {
  home: string
  revision: number
  /** From -1 to 1, by its receipts. */
  fitness: number
  createdAt: string
  updatedAt: string
}

export interface Receipt {
  signal: Signal
  note: string
  author: string
  at: string
}

export interface LearningSubjects {
  /** A lesson that has misled twice. */
  'lesson-review': { asset: Asset; receipts: Receipt[] }
  /** Shards drawn from a repository's finished runs. */
  training: { workspace: string; runs: string[]; diff: Diff }
  proposal: {
    home: Home
    from: Origin
    lesson: AssetContent
    /** The asset that it would revise, as it is now, and the revision that the proposer saw. */
    target: { id: string; title: string; revision: number; proposedAt: number } | null
    conflict: boolean
    diff: Diff
  }
}
