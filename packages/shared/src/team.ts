import type { Citation } from './links.ts'
/** The person's mail address. There is one person, so every `user:<id>` means this. */
export const PERSON = 'user'

/** For each state, the events that it takes and where each leads. */
export type StateTable<State extends string, Event extends string> = Record<
  State,
  Partial<Record<Event, State>>
>

export const WORK_STATUSES = ['open', 'accepted', 'stalled', 'completed', 'cancelled'] as const
export type WorkStatus = (typeof WORK_STATUSES)[number]
export type WorkEvent = 'accept' | 'stall' | 'retry' | 'deliver' | 'cancel'

/** A result is reserved and recorded in one transaction, so no state lies between the two. */
export const WORK_STATES: StateTable<WorkStatus, WorkEvent> = {
  open: { accept: 'accepted', stall: 'stalled', cancel: 'cancelled' },
  accepted: { deliver: 'completed', stall: 'stalled', cancel: 'cancelled' },
  stalled: { retry: 'open', deliver: 'completed', cancel: 'cancelled' },
  completed: {},
  cancelled: {},
}

export type ProjectStatus = 'open' | 'awaiting_acceptance' | 'accepted'
export type ProjectEvent = 'change' | 'submit' | 'rework' | 'accept'

/** `change` is new Work or a new Seat. */
export const PROJECT_STATES: StateTable<ProjectStatus, ProjectEvent> = {
  open: { change: 'open', submit: 'awaiting_acceptance' },
  awaiting_acceptance: { rework: 'open', accept: 'accepted' },
  accepted: {},
}

export const WAKE_POLICIES = ['immediate', 'batch', 'scheduled', 'carried'] as const

export interface WakePolicy {
  policy: (typeof WAKE_POLICIES)[number]
  batchMinutes: number
  cron?: string | undefined
  timeZone: string
}

export const LIMIT_NAMES = ['running', 'wakeups', 'tokens'] as const
export type LimitName = (typeof LIMIT_NAMES)[number]
export type Limits = Record<LimitName, number>

/** What a budget belongs to: the whole team, a Home's address or a Project's id. */
export const WHOLE_TEAM = 'team'

export interface Meter {
  name: LimitName
  used: number
  /** As it is set. */
  limit: number
  /** The limit and what the person has granted on top of it. */
  allowed: number
  /** False for a Project's tokens, which are counted over its whole life. */
  daily: boolean
}

/** A Home or the person. */
export interface Party {
  address: string
  name: string
}

export interface FrozenFile {
  name: string
  hash: string
  bytes: number
}

export const SESSION_KINDS = ['chat', 'principal', 'project', 'worker', 'inbox'] as const
export type SessionKind = (typeof SESSION_KINDS)[number]

/** What an agent is doing now. It says nothing of what it has delivered. */
export type Runtime = 'running' | 'queued' | 'idle' | 'unloaded'

export interface SessionRef {
  id: string
  /** False until its first start, before which DSH cannot show it. */
  opened: boolean
  runtime: Runtime
}

interface ProjectRef {
  id: string
  title: string
  status: ProjectStatus
}

export interface WorkRef {
  id: string
  goal: string
  status: WorkStatus
}

/** Why Work stopped without a result. */
export type StallReason = 'no-result' | 'stopped' | 'dependency' | 'never-started'

export interface WorkSummary extends WorkRef {
  from: Party
  to: Party
  project: ProjectRef | null
  worker: SessionRef | null
  waitsOn: WorkRef[]
  /** False when the two Homes have different owners. */
  startsItself: boolean
  stalledBecause: StallReason | null
  updatedAt: string
}

export interface WorkResult {
  subject: string
  body: string
  files: FrozenFile[]
  /** Left out when there are none. */
  cited?: Citation[]
}

export interface WorkDetail extends WorkSummary {
  criteria: string
  blocks: WorkRef[]
  result: WorkResult | null
  /** Why it was cancelled, or its worker's last error. */
  note: string | null
}

interface Seat {
  address: string
  home: Party
  responsibility: string
}

export interface ClaimEvidence {
  summary: string
  body: string
  /** Each "done when" point with what the lead says of it. */
  points: { point: string; assessment: string }[]
  files: FrozenFile[]
  /** Left out when there are none. */
  cited?: Citation[]
  work: { id: string; goal: string; by: Party; result: WorkResult }[]
}

export interface Claim extends ClaimEvidence {
  id: string
  /** Of the evidence, which names each file by the hash of its bytes. */
  hash: string
  submittedAt: string
  decisionId: string
  verdict: { outcome: 'accepted' | 'rework'; by: string; note: string } | null
}

export interface ProjectSummary extends ProjectRef {
  lead: Party
  /** The session that last led it. */
  session: SessionRef | null
  work: { delivered: number; total: number }
  updatedAt: string
}

export interface ProjectDetail extends ProjectSummary {
  goal: string
  doneWhen: string[]
  seats: Seat[]
  /** The newest first. */
  claims: Claim[]
}

export const MAIL_KINDS = ['ordinary', 'conclusion', 'escalation'] as const
export type MailKind = (typeof MAIL_KINDS)[number]
export const DELIVERY_STATES = ['delivered', 'handled', 'bounced'] as const
export type DeliveryState = (typeof DELIVERY_STATES)[number]

export interface Delivery {
  to: Party
  cc: boolean
  state: DeliveryState
  /** When an agent will be started to read it. */
  wakeAt: string | null
  nudged: boolean
}

export interface Message {
  id: string
  threadId: string
  from: Party
  /** The session that sent it. */
  sessionId: string | null
  subject: string
  body: string
  kind: MailKind
  urgent: boolean
  due: string | null
  /** What an escalation asks the person to do. */
  request: string | null
  files: FrozenFile[]
  deliveries: Delivery[]
  sentAt: string
}

export interface ThreadSummary {
  id: string
  subject: string
  messages: number
  closed: boolean
  /** Some message in it waits for the person. */
  needsPerson: boolean
  /** The latest message, or in a search the one that matched. */
  preview: { from: Party; to: Party[]; text: string; sentAt: string }
}

export interface ThreadDetail {
  id: string
  subject: string
  closed: boolean
  /** Agents have used up its hops or messages. */
  atLimit: boolean
  messages: Message[]
}

export interface TeamHome extends Party {
  type: string
  organizationId: string | null
  running: number
  unhandled: number
  unfinished: number
}

export interface Organization {
  id: string
  name: string
  mission: string
  sample: boolean
  line: string | null
  business: string
  members: { home: string; role: string }[]
  /** Its capabilities, and any other Home of it that neither is nor fills a role. */
  units: string[]
}

export interface TeamOverview {
  organizations: Organization[]
  homes: TeamHome[]
  /** Messages that wait for the person. */
  myInbox: number
}

export interface SessionTeam {
  kind: SessionKind
  home: Party
  /** Null for a session that has had nothing to do with the team, whose turns are not followed. */
  runtime: Runtime | null
  work: WorkSummary[]
  projects: ProjectSummary[]
  unhandled: number
}

export interface TeamSubjects {
  'project-claim': {
    project: { id: string; title: string; goal: string }
    claim: ClaimEvidence
    /** Why the claim before this one was sent back. */
    reworkedFor: string | null
    /** Why the runs and research that it cites no longer hold. Left out when it cites none. */
    faults?: string[]
  }
  mail: { message: Omit<Message, 'deliveries'> }
  'work-stalled': { work: WorkRef; to: Party; criteria: string; because: StallReason; note: string | null }
  'limit-reached': {
    scope: string
    meter: Omit<Meter, 'used'>
    /** The title of the first session that it holds back. */
    waiting: string
  }
}
