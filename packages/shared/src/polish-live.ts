import { z } from 'zod'
import { LIVE, MAX_STATEMENT_CHARS, MODES } from './polish.ts'

const id = z.string().min(1).max(100)
const words = z.string().max(MAX_STATEMENT_CHARS)
const statement = words.trim().min(1)
const rect = z.looseObject({ x: z.number(), y: z.number(), width: z.number(), height: z.number() })
const confirmed = z.looseObject({ element: z.boolean(), change: z.boolean() })
const ids = z.array(id).max(100).default([])

const anchor = z.looseObject({
  route: words,
  selector: words,
  component: words.nullish(),
  rect,
  t: z.number(),
})
const anchors = z.array(anchor).max(20)
export type LiveAnchor = z.infer<typeof anchor>

const TELEMETRY = {
  click: z.looseObject({ element: z.looseObject({ selector: words }) }),
  navigation: z.looseObject({ from: words, to: words }),
  network_request: z.looseObject({ url: words, method: words, status: z.number() }),
  console_error: z.looseObject({ message: words }),
}

/** The payload of each type of envelope. Unknown fields pass, so that either side can add some. */
export const PAYLOADS = {
  unit: z.looseObject({
    id,
    statement,
    transcript_excerpt: words.default(''),
    /** Says where a unit without anchors was made. */
    route: words.default(''),
    anchors,
    evidence: z
      .looseObject({
        frame_ids: ids,
        annotation_ids: ids,
        audio_clip_id: id.optional(),
        telemetry_window: z
          .looseObject({ events: z.array(z.looseObject({ type: z.string() })).max(200) })
          .optional(),
      })
      .prefault({}),
    confirmed: confirmed.optional(),
  }),
  unit_update: z.looseObject({
    unit_id: id,
    statement: statement.optional(),
    anchors_add: anchors.optional(),
    confirmed: confirmed.optional(),
  }),
  unit_withdraw: z.looseObject({ unit_id: id, reason: words.optional() }),
  annotation: z.looseObject({
    id,
    kind: z.enum(['stroke', 'pin']),
    points: z.array(z.looseObject({ x: z.number(), y: z.number() })),
    bbox: rect,
    anchor,
    text: words.optional(),
    unit_id: id.optional(),
  }),
  transcript: z.looseObject({
    id,
    role: z.enum(['riffer', 'interviewer']),
    text: words,
    t_start: z.number(),
    t_end: z.number(),
    final: z.boolean(),
  }),
  checkpoint: z.looseObject({
    id,
    trigger: z.enum(['silence', 'page_change', 'send', 'final']),
    mode: z.enum(MODES),
  }),
  answer: z.looseObject({ unit_id: id, text: statement }),
  frame: z.looseObject({
    id,
    t: z.number(),
    route: words,
    kind: z.enum(['gesture', 'periodic', 'composite']),
    jpeg_base64: z.base64(),
    dropped: z.enum(['quota', 'oversize']).optional(),
    /** The units whose result this shows. */
    after_units: z.array(id).max(100).optional(),
  }),
  mic: z.looseObject({ state: z.enum(['granted', 'denied', 'muted', 'unmuted']) }),
  mode: z.looseObject({ mode: z.enum(MODES) }),
  stream_state: z.looseObject({
    state: z.enum(['streaming', 'buffering', 'unloading']),
    /** The overlay outlives a crash of the app, so it says when an edit has caused one. */
    broken: z.object({ unit_ids: z.array(id).max(100), message: words }).optional(),
  }),
  ...TELEMETRY,
}

export type EnvelopeType = keyof typeof PAYLOADS
export type Payload<Type extends EnvelopeType> = z.infer<(typeof PAYLOADS)[Type]>
export type Envelope = {
  [Type in EnvelopeType]: {
    schema_version: typeof LIVE.version
    session_id: string
    seq: number
    t: number
    type: Type
    payload: Payload<Type>
  }
}[EnvelopeType]
