import type { DecisionSummary } from './decisions.ts'
import type { Check } from './evidence.ts'
import type { LineComment } from './inputs.ts'
import type { PhaseFile, Track } from './phases.ts'

export type ArtifactState = 'missing' | 'draft' | 'locked' | 'skipped' | 'stale' | 'tampered'
export type RunState = 'complete' | 'in-progress' | 'broken'
export type Profile = 'recursive-mode-audit-v2' | 'recursive-mode-audit-v1' | 'memory-phase8' | 'legacy'

export interface Finding {
  /** A path within the run folder, or from the workspace root when it starts with `.recursive/`. */
  file: string
  line?: number
  rule: string
  severity: 'error' | 'warning'
  /** What is wrong, then what mends it. */
  message: string
}

export interface ArtifactStatus {
  /** A phase file, or `addenda/<name>.md`. */
  file: string
  state: ArtifactState
  lockedAt?: string
  /** Why it is skipped, stale or tampered. */
  reason?: string
}

export type NextKind =
  | 'write'
  | 'relock'
  | 'recheck'
  | 'sign-again'
  | 'decide'
  | 'repair'
  | 'none-complete'
  | 'none-abandoned'

export interface NextAction {
  kind: NextKind
  file?: string
  /** The instruction as the agent is given it. */
  text: string
}

export interface RunSummary {
  id: string
  workspace: string
  title: string
  state: RunState
  /** Null for a run that was made without the workbench and has not been continued in it. */
  track: Track | null
  unattended: boolean
  abandoned: boolean
  /** The first phase that is not locked. */
  phase: PhaseFile | null
  /** The twelve phases, in order. */
  artifacts: ArtifactStatus[]
  /** The branch of the run's own worktree, while it has one. */
  worktree: string | null
  /** Who did the code review, once there has been one. */
  reviewTier: Tier | null
  openDecisions: number
  next: NextAction
  updatedAt: string
}

/** The `.recursive/` format's lock receipt. */
export interface Receipt {
  artifact: string
  artifact_path: string
  artifact_hash: string
  locked_at: string
  prerequisite_hashes: Record<string, string>
  previous_receipt_hash: string | null
  receipt_hash: string
}

export interface SignedDecision {
  id: string
  kind: string
  option: string
  by: string
  at: string
}

/** The half of a receipt that the format has no keys for: what the host saw when it locked. */
export interface Witness {
  artifact: string
  artifactHash: string
  tree: string
  unattended: boolean
  checks: Check[]
  decisions: SignedDecision[]
  review: { role: string; tier: Tier; passedOver: PassedOver[]; rounds: number; tree: string } | null
}

export const TIERS = ['native', 'external-cli', 'local-controller', 'self-audit'] as const
export type Tier = (typeof TIERS)[number]
export type Verdict = 'APPROVE' | 'REVISE' | 'REJECT'

export interface PassedOver {
  tier: Tier
  reason: string
}

export interface ReviewFinding {
  severity: 'blocker' | 'major' | 'minor'
  title: string
  detail: string
  file?: string
  line?: number
}

export interface ReviewRound {
  number: number
  tier: Tier
  passedOver: PassedOver[]
  /** The reviewer's DSH session, for the native tier. */
  sessionId: string | null
  model: string | null
  /** The artifact that was reviewed, and the hash of its text, which `/frozen` serves. */
  artifact: string
  artifactText: string
  /** The hash of that artifact without its audit bookkeeping, to which an approval is bound. */
  substance: string
  tree: string
  startedAt: string
  /** Null while the round runs. */
  endedAt: string | null
  verdict: Verdict | null
  summary: string
  findings: ReviewFinding[]
  failure: { stage: 'never-started' | 'ran-and-failed'; reason: string } | null
  /** The action record's path within the run folder. */
  actionRecord: string | null
}

export interface Review {
  phase: PhaseFile
  role: string
  rounds: ReviewRound[]
  /** `outdated` is an approval of an artifact or code that has changed since. */
  standing: 'running' | 'approved' | 'outdated' | 'not-approved'
}

export type Standing = 'witnessed' | 'stale' | 'claimed'

export interface EvidenceItem {
  /** `stale`: the host saw it, on other code. `claimed`: only the agent says so. */
  standing: Standing
  kind: 'check' | 'command' | 'screenshot' | 'file'
  /** The command, or the file's path within the run folder. */
  label: string
  /** The path within the run folder that `/file` serves. */
  file?: string
  check?: Check
}

export const GUARD_RULES = [
  'locked-artifact',
  'host-record',
  'self-lock',
  'phase-order',
  'outside-worktree',
  'shell-write',
  'tamper',
] as const
export type GuardRule = (typeof GUARD_RULES)[number]
export const GUARD_MODES = ['strict', 'advisory', 'off'] as const
export type GuardMode = (typeof GUARD_MODES)[number]

export interface GuardEvent {
  id: number
  at: string
  sessionId: string
  tool: string
  rule: string
  file: string
  outcome: 'denied' | 'warned'
  message: string
}

export interface WorkspaceSettings {
  guard: Record<GuardRule, GuardMode>
  /** Exact commands that the person lets run outside the sandbox in this workspace. */
  unsandboxed: string[]
}

export interface Reopening {
  file: string
  reason: string
  by: string
  at: string
  /** The old version's path within the run folder. */
  kept: string
}

export interface RunComment extends LineComment {
  id: number
  by: string
  at: string
}

export interface RunDetail extends RunSummary {
  /** The folder that holds the run's code: the workspace, or the run's worktree. */
  root: string
  profile: Profile
  /** The session that last worked on the run. */
  sessionId: string | null
  /** True when the person approves requirements and plan before they lock. */
  approvals: boolean
  addenda: ArtifactStatus[]
  findings: Finding[]
  /** By artifact. A run made by another tool may have neither half. */
  receipts: Record<string, { receipt: Receipt | null; witness: Witness | null }>
  /** Newest first. */
  evidence: EvidenceItem[]
  /** The command of the check that runs now. */
  runningCheck: string | null
  reviews: Review[]
  reopenings: Reopening[]
  comments: RunComment[]
  decisions: RunDecisionSummary[]
}

export interface ArtifactText {
  file: string
  text: string
}

export interface RunDecisionSummary extends DecisionSummary {
  /** The artifact that it is about; empty when it is about the whole run. */
  file: string
}
