import { z } from 'zod'
import { prose } from './inputs.ts'

const MAX_TRIES = 100
export const DEFAULT_TIMEOUT_MS = 900_000

const list = (limit: number): z.ZodArray<z.ZodString> =>
  z.array(z.string().trim().min(1).max(1000)).max(limit)

/** The names are those of the `autoresearch` tool, which people have in their prompts. */
export const startResearchInput = z.object({
  objective: prose.min(1).max(4000),
  mutable_globs: list(100).min(1),
  evaluator_id: z.string().trim().min(1).max(100),
  run_tag: z.string().max(200).optional(),
  repository: z.string().max(5000).optional(),
  max_experiments: z.number().int().min(1).max(MAX_TRIES).optional(),
  max_minutes: z.number().positive().max(20_160).optional(),
  max_tokens: z.number().int().positive().optional(),
  timeout_ms: z.number().int().min(100).max(3_600_000).optional(),
  target: z.number().optional(),
  constraints: list(20).optional(),
})
export type StartResearchInput = z.infer<typeof startResearchInput>

export const researchWorkspace = z.object({ workspace: z.string().min(1).max(5000) })

export const CONTROL_ACTIONS = ['pause', 'resume', 'cancel', 'steer'] as const
export const steeringNote = z.string().trim().max(2000)
export const controlResearchInput = z.object({
  action: z.enum(CONTROL_ACTIONS),
  note: steeringNote.optional(),
})
export type ControlResearchInput = z.infer<typeof controlResearchInput>
