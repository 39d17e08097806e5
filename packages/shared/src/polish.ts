import type { DiffFile } from './evidence.ts'

export const MODES = ['instant', 'smart', 'collect'] as const
export type Mode = (typeof MODES)[number]

/** What a page keeps besides anchors and words. */
export const PROFILES = ['anchors_transcript_only', 'default', 'full'] as const
export type Profile = (typeof PROFILES)[number]

/** The same three, as a replay names them. */
export const REPLAY_PROFILES = ['anchors_transcript_only', 'strokes_composite', 'everything'] as const
export type ReplayProfile = (typeof REPLAY_PROFILES)[number]

export const UNIT_STATUSES = [
  'initial',
  'triaging',
  'accepted',
  'needs_info',
  'working',
  'applied',
  'blocked',
  'withdrawn',
] as const
export type UnitStatus = (typeof UNIT_STATUSES)[number]

export const POLISH_PHASES = ['open', 'finishing', 'ended'] as const
export type Phase = (typeof POLISH_PHASES)[number]
export type ServerState = 'starting' | 'running' | 'stopped' | 'failed'
export type AgentState = 'listening' | 'working' | 'away'

/** A unit whose statement starts so asks for lessons, not for an edit. */
export const COMPOUND_PREFIX = '/ce-compound:'
export const MAX_STATEMENT_CHARS = 4000
export const MAX_BRIEF_CHARS = 3000

/** One requested change, as both boards show it. */
export interface UnitSummary {
  id: string
  /** Counts from 1 in a session. */
  number: number
  statement: string
  status: UnitStatus
  /** Each thing that was pointed at: `file:line` where that is known, else its selector. */
  places: string[]
  note: string
  guess: string
  question: string
  /** Whether it has edits in the files now. */
  undoable: boolean
}

export interface UnitDetail extends UnitSummary {
  route: string
  said: string
  answers: { question: string; text: string }[]
  /** Console errors and failed requests from around the time of the request. */
  problems: string[]
  /** Hashes of frozen pictures. */
  before: string | null
  after: string | null
  /** The hash of its recording, in the `full` profile. */
  clip: string | null
  files: DiffFile[]
}

/** How a session ended. */
export interface Outcome {
  commit: string | null
  /** Why edits that are in the files are not in the commit. */
  uncommitted: string[]
  /** What was asked and not done, as Markdown. */
  residual: string
}

export interface PolishSummary {
  id: string
  workspace: string
  /** The dev server's name, or the URL that was attached to. */
  name: string
  phase: Phase
  server: ServerState
  startedAt: string
  units: number
  applied: number
}

export interface PolishDetail extends PolishSummary {
  agentId: string
  agent: AgentState
  mode: Mode
  /** Null for a server that the person runs. */
  command: string | null
  appUrl: string | null
  /** The proxy's port, which is the one to tunnel. */
  port: number | null
  publicUrl: string | null
  /** What an app that keeps its own origin must add to its page. */
  scriptTag: string | null
  failure: string | null
  /** The idle limit, if that is what stopped it. */
  idleMinutes: number | null
  brief: string
  pages: number
  board: UnitSummary[]
  outcome: Outcome | null
}

/** The speech services that the host can reach. The browser's own is for the page to find. */
export interface VoiceServices {
  dsh: { local: boolean } | null
  url: { host: string } | null
  interviewer: { host: string; model: string } | null
}

export interface StartOptions {
  servers: { name: string; command: string; source: string; cwd: string }[]
  /** The name of the server that was last polished here, or in the checkout around a worktree. */
  last: string | null
  passedOver: string[]
  voice: VoiceServices
}

/** What the consent screen needs in order to say what goes where. */
export interface Consent {
  project: string
  brief: string
  mode: Mode
  profile: Profile
  voice: VoiceServices
  language: string | null
  publicUrl: string | null
}

/** What the interviewer calls as tools, and what DSH's model makes of an utterance. */
export type VoiceAction =
  | { name: 'record_unit'; statement: string; anchors: string[]; transcript_excerpt?: string }
  | { name: 'update_unit'; unit_id: string; statement?: string; anchors_add?: string[] }
  | { name: 'withdraw_unit'; unit_id: string; reason?: string }
  | { name: 'relay_answer'; unit_id: string; answer_text: string }

/** The names and sizes of `live/1` that a page needs without its schemas. */
export const LIVE = {
  version: 'live/1',
  sessionHeader: 'X-Riffrec-Session',
  tokenKey: 'riffrec_live',
  maxBytes: 64 * 1024,
  frameMaxBytes: 2 * 1024 * 1024,
} as const
