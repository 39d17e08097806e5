import { z } from 'zod'
import { DECISION_OPTIONS, type DecisionKind } from './decisions.ts'

export const pageQuery = z.object({
  offset: z.coerce.number().int().min(0).default(0),
  limit: z.coerce.number().int().min(1).max(200).default(30),
})

export const prose = z.string().trim().max(20_000)
export const oneLine = z
  .string()
  .trim()
  .min(1)
  .max(200)
  .transform((text) => text.replace(/\s+/g, ' '))

const lineComment = z.object({
  /** A path in the code diff, or an artifact's file name. */
  file: z.string().min(1).max(1000),
  line: z.number().int().min(1),
  /** `old` marks a removed line of a diff. */
  side: z.enum(['old', 'new']).default('new'),
  quote: z.string().max(2000).default(''),
  body: prose.min(1),
})
export type LineComment = z.infer<typeof lineComment>

export const feedback = z.object({
  note: prose.default(''),
  comments: z.array(lineComment).max(200).default([]),
})
export type Feedback = z.infer<typeof feedback>

export const decideInput = feedback.extend({
  option: z.string().max(50),
  /** The hash of the subject that the person was shown. */
  seen: z.string().max(100),
  /** The person's own wording, for the options that take one. */
  edit: z.string().max(200_000).optional(),
})
export type DecideInput = z.infer<typeof decideInput>

export const filteredQuery = pageQuery.extend({ q: z.string().trim().max(200).default('') })

export const decisionsQuery = filteredQuery.extend({
  status: z.enum(['open', 'past']).default('open'),
  scope: z.string().max(5000).optional(),
  kind: z.enum(Object.keys(DECISION_OPTIONS) as DecisionKind[]).optional(),
  session: z.string().max(200).optional(),
})

export const pairInput = z.object({ code: z.string().max(200), name: oneLine })
export const tokenInput = z.object({ name: oneLine })
export const pauseInput = z.object({ paused: z.boolean() })
