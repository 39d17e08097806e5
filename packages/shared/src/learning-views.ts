import type { ReviewSchedule } from './learning-inputs.ts'
import type { Asset, AssetKind, AssetStatus, Home, Origin, Receipt, WorklogStatus } from './learning.ts'

export interface FileProblem {
  file: string
  problem: string
}

export interface HomeSummary extends Home {
  counts: { kind: AssetKind; status: AssetStatus; count: number }[]
  proposals: number
}

export const REVIEW_STATES = ['running', 'completed', 'failed', 'stopped'] as const

export interface LearningReview {
  id: number
  scheduled: boolean
  state: (typeof REVIEW_STATES)[number]
  sessions: number
  reviewed: number
  proposed: number
  error: string | null
  at: string
}

export interface HomeDetail extends HomeSummary {
  identity: string
  folder: string
  problems: FileProblem[]
  unreviewed: number
  schedule: (ReviewSchedule & { next: string | null }) | null
  reviews: LearningReview[]
}

export type AssetLine = Pick<Asset, 'id' | 'kind' | 'status' | 'title' | 'body' | 'repository' | 'updatedAt'>

export interface AssetDetail {
  asset: Asset
  file: string
  revisions: { revision: number; author: string; reason: string; at: string }[]
  receipts: Receipt[]
  uses: { place: Origin; phase: string; outcome: 'applied' | 'unlocked' | null; at: string }[]
}

export interface RecallLine {
  id: string
  shelf: string
  kind: string
  title: string
  score: number
  parts: Record<'text' | 'related' | 'paths' | 'phase' | 'feedback', number>
  matched: string[]
  /** A session with this task would be given it. */
  given: boolean
}

export interface Worklog {
  id: string
  home: string
  sessionId: string
  title: string
  body: string
  status: WorklogStatus
  files: { path: string; hash: string; bytes: number }[]
  /** The host wrote it at the end of a turn. */
  automatic: boolean
  repository: string | null
  remote: string | null
  at: string
}

/** One event of a session, as a person would read it. */
export interface SessionLine {
  seq: number
  /** A `brief` is what the workbench woke the session with, such as Work or a decision's answer. */
  role: 'person' | 'brief' | 'agent' | 'call' | 'result'
  text: string
}

/** Something that a tool call of a turn did save. */
export interface TurnReceipt {
  turn: number
  /** The message that closed the turn, once it has ended. */
  messageId?: string
  action: 'saved' | 'revised' | 'published' | 'retired' | 'rated' | 'proposed' | 'logged'
  title: string
  path: string[]
}

export interface SessionLearning {
  home: HomeSummary
  frames: Home[]
  receipts: TurnReceipt[]
  given: { shelf: string; id: string; title: string }[]
}

export interface Training {
  workspace: string
  /** `INSUFFICIENT_EVIDENCE` and `EXTRACTOR_UNAVAILABLE` are refusals. */
  code:
    | 'RUNNING'
    | 'PROPOSED'
    | 'NOTHING_NEW'
    | 'INSUFFICIENT_EVIDENCE'
    | 'EXTRACTOR_UNAVAILABLE'
    | 'EXTRACTOR_FAILED'
  message: string
  at: string
}
