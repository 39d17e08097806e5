import { z } from 'zod'
import { MAX_BRIEF_CHARS, MAX_STATEMENT_CHARS } from './polish.ts'

const workspace = z.string().min(1).max(5000)
const line = z.string().trim().max(2000).default('')

export const polishWorkspaceQuery = z.object({ workspace })

export const startPolishInput = z.object({
  workspace,
  /** A dev server's name, or its number in the list. It may be left out when only one fits. */
  server: line,
  /** A running app, in place of a server to start. */
  url: line,
  save: z.boolean().default(false),
  /** The app loads the overlay with a script tag instead of through the proxy. */
  ownOrigin: z.boolean().default(false),
  /** The HTTPS origin of a tunnel to the proxy. */
  publicUrl: line,
})
export type StartPolishInput = z.infer<typeof startPolishInput>

export const briefInput = z.object({ brief: z.string().max(MAX_BRIEF_CHARS) })
export const tunnelInput = z.object({ publicUrl: line })
export const finishInput = z.object({ now: z.boolean().default(false) })
export const answerInput = z.object({ text: z.string().trim().min(1).max(MAX_STATEMENT_CHARS) })

export const utteranceInput = z.object({
  text: z.string().trim().min(1).max(MAX_STATEMENT_CHARS),
  /** What the person pointed at, oldest first. `at` is in seconds from the first word. */
  pointed: z.array(z.object({ id: z.string().max(100), what: z.string().max(500), at: z.number() })).max(20),
  seconds: z.number().min(0).default(0),
})
export type Utterance = z.infer<typeof utteranceInput>

export const transcribeQuery = z.object({
  service: z.enum(['dsh', 'url']),
  /** Keeps the sound under this id. */
  clip: z.string().max(100).default(''),
})

export const callInput = z.object({ client_secret: z.string().regex(/^\S{1,2000}$/), sdp: z.string() })
