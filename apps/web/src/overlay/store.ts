import type { AgentState, Consent, Mode, Outcome, Profile, UnitSummary } from '@workbench/shared/polish'
import type { Envelope } from '@workbench/shared/polish-live'
import type { Mark } from './marks.ts'
import type { Heard } from './voice/utterances.ts'

export type VoiceChoice = 'none' | 'dsh' | 'url' | 'browser' | 'browser-cloud' | 'interviewer'
export type Tool = 'pick' | 'pin' | 'draw'

/** What outlives a reload. It is in the tab's session storage, so no other tab or bookmark has the token. */
export interface Kept {
  token: string
  streamId: string
  startedAt: number
  seq: number
  /** The envelopes that the host has not acknowledged. */
  outbox: Envelope[]
  /** Null until the person has consented. */
  choices: { voice: VoiceChoice; profile: Profile; readAloud: boolean; language: string } | null
  mode: Mode
  muted: boolean
  greeted: boolean
  text: string
  route: string
  collapsed: boolean
  left: boolean
  /** Utterances that have not become units yet. */
  heard: Heard[]
  /** The units whose result this page has yet to look at, and those that it has seen break it. */
  awaited: string[]
  blamed: string[]
  reloaded: boolean
}

export interface State extends Kept {
  consent: Consent | null
  units: UnitSummary[]
  agent: AgentState
  online: boolean
  notice: string
  /** Why this page can do nothing more. */
  fatal: string
  tool: Tool | null
  marks: Mark[]
  mic: 'off' | 'listening' | 'speaking'
  caption: string
  confirming: boolean
  finishing: boolean
  outcome: Outcome | null
}

const KEY = 'dsh-workbench-polish'

function freshlyKept(token: string): Kept {
  return {
    token,
    streamId: newId('s'),
    startedAt: Date.now(),
    seq: 0,
    outbox: [],
    choices: null,
    mode: 'smart',
    muted: false,
    greeted: false,
    text: '',
    route: currentRoute(),
    collapsed: false,
    left: false,
    heard: [],
    awaited: [],
    blamed: [],
    reloaded: false,
  }
}

const KEPT = Object.keys(freshlyKept(''))
const listeners = new Set<() => void>()

export const state: State = {
  ...freshlyKept(''),
  consent: null,
  units: [],
  agent: 'listening',
  online: true,
  notice: '',
  fatal: '',
  tool: null,
  marks: [],
  mic: 'off',
  caption: '',
  confirming: false,
  finishing: false,
  outcome: null,
}

/** `randomUUID` is missing from a page that is served over plain HTTP. */
export function newId(prefix: string): string {
  return `${prefix}_${crypto.getRandomValues(new BigUint64Array(1))[0]!.toString(36)}`
}

export function currentRoute(): string {
  return location.pathname + (location.hash.startsWith('#/') ? location.hash.split('?')[0] : '')
}

/** Milliseconds from the session's start. */
export function now(): number {
  return Math.max(0, Date.now() - state.startedAt)
}

export function withoutImage(envelope: Envelope, dropped: 'quota' | 'oversize'): Envelope {
  return envelope.type === 'frame'
    ? { ...envelope, payload: { ...envelope.payload, jpeg_base64: '', dropped } }
    : envelope
}

function withoutElements(_key: string, value: unknown): unknown {
  return (value as Partial<Node> | null)?.nodeType ? undefined : value
}

function keep(): void {
  const kept = Object.fromEntries(Object.entries(state).filter(([key]) => KEPT.includes(key)))
  for (const outbox of [state.outbox, state.outbox.map((each) => withoutImage(each, 'quota'))]) {
    try {
      return sessionStorage.setItem(KEY, JSON.stringify({ ...kept, outbox }, withoutElements))
    } catch {
      // The storage is full. Pictures go first; without any room, the page works until it reloads.
    }
  }
}

export function update(change: Partial<State>): void {
  Object.assign(state, change)
  if (state.token && Object.keys(change).some((key) => KEPT.includes(key))) keep()
  for (const listener of listeners) listener()
}

export function subscribe(listener: () => void): void {
  listeners.add(listener)
}

/** Takes up the session of `token`, or without one the session that this tab was in. */
export function restore(token: string | null): void {
  const kept = JSON.parse(sessionStorage.getItem(KEY) ?? 'null') as Kept | null
  if (token && token !== kept?.token) update(freshlyKept(token))
  else Object.assign(state, kept)
}

export function forget(): void {
  state.token = ''
  sessionStorage.removeItem(KEY)
}

export function pause(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms))
}
