import type { Feedback } from './inputs.ts'
import type { LearningSubjects } from './learning.ts'
import type { ResearchSubjects } from './research.ts'
import type { RunSubjects } from './run-decisions.ts'
import type { TeamSubjects } from './team.ts'

export type Subjects = RunSubjects & LearningSubjects & TeamSubjects & ResearchSubjects
export type DecisionKind = keyof Subjects

export interface DecisionOption {
  id: string
  tone: 'accept' | 'neutral' | 'refuse'
  /** The agent cannot act on this answer without a note or a comment. */
  needsFeedback?: true
}

const approve: DecisionOption = { id: 'approve', tone: 'accept' }
const sendBack: DecisionOption = { id: 'send-back', tone: 'refuse', needsFeedback: true }
const refuse: DecisionOption = { id: 'refuse', tone: 'refuse' }

/** The answers that each kind takes, the usual one first. */
export const DECISION_OPTIONS: Record<DecisionKind, readonly DecisionOption[]> = {
  'qa-signoff': [approve, sendBack],
  'phase-approval': [approve, sendBack],
  'tdd-mode': [
    { id: 'pragmatic', tone: 'accept' },
    { id: 'strict', tone: 'refuse' },
  ],
  'gate-block': [
    { id: 'fix', tone: 'accept' },
    { id: 'reopen', tone: 'neutral' },
    { id: 'abandon', tone: 'refuse' },
  ],
  reopen: [approve, refuse],
  'skip-review': [approve, refuse],
  'review-stuck': [
    { id: 'more-rounds', tone: 'accept' },
    { id: 'overrule', tone: 'neutral', needsFeedback: true },
    { id: 'abandon', tone: 'refuse' },
  ],
  tamper: [
    { id: 'restore', tone: 'accept' },
    { id: 'keep', tone: 'neutral' },
  ],
  config: [approve, refuse],
  'lesson-review': [
    { id: 'retire', tone: 'refuse' },
    { id: 'keep', tone: 'accept' },
  ],
  training: [
    { id: 'accept', tone: 'accept' },
    { id: 'reject', tone: 'refuse' },
  ],
  proposal: [
    { id: 'accept', tone: 'accept' },
    { id: 'reject', tone: 'refuse', needsFeedback: true },
  ],
  'project-claim': [
    { id: 'accept', tone: 'accept' },
    { id: 'rework', tone: 'refuse', needsFeedback: true },
  ],
  mail: [
    { id: 'reply', tone: 'accept', needsFeedback: true },
    { id: 'handled', tone: 'neutral' },
  ],
  'work-stalled': [
    { id: 'retry', tone: 'accept' },
    { id: 'cancel', tone: 'refuse' },
  ],
  'limit-reached': [
    { id: 'allow-more', tone: 'accept' },
    { id: 'keep', tone: 'neutral' },
  ],
  evaluator: [approve, sendBack, refuse],
  'research-outcome': [
    { id: 'take', tone: 'accept' },
    { id: 'drop', tone: 'refuse' },
  ],
}

/** `void` was decided, and then its subject changed. `withdrawn` stopped mattering before an answer. */
export const DECISION_STATUSES = ['open', 'decided', 'void', 'withdrawn'] as const
export type DecisionStatus = (typeof DECISION_STATUSES)[number]

export interface Answer extends Feedback {
  option: string
  edit?: string | undefined
  by: string
  at: string
  /** The hash of the subject that was decided. */
  seen: string
}

export interface DecisionSummary {
  id: string
  kind: DecisionKind
  status: DecisionStatus
  /** The record that it belongs to, such as one run. */
  scope: string
  title: string
  /** Where it comes from, in a few words: a workspace or a Home. */
  origin: string
  /** The session that is told the answer. */
  sessionId: string | null
  createdAt: string
  answer: Answer | null
  /** Why it is void or withdrawn. */
  closedBecause: string | null
}

/** An open decision has its subject as it is now; a decided one, as the person saw it. */
export type DecisionDetail = {
  [Kind in DecisionKind]: DecisionSummary & { kind: Kind; subject: Subjects[Kind] | null; hash: string }
}[DecisionKind]
