import { timeZone } from '@workbench/shared/team-inputs'
import { z } from 'zod'
import { learningConfig } from './learning/config.ts'
import { polishConfig } from './polish/config.ts'
import { researchConfig } from './research/config.ts'
import { teamConfig } from './team/config.ts'

/** The plugin's row in DSH's `cordis.patch.yml`. */
export const configSchema = z.strictObject({
  trustedHosts: z.array(z.string()).default([]),
  checks: z.strictObject({ timeoutSeconds: z.number().positive().max(86_400).default(1800) }).prefault({}),
  quick: z
    .strictObject({
      maxFiles: z.number().int().positive().default(6),
      maxLines: z.number().int().positive().default(120),
    })
    .prefault({}),
  review: z
    .strictObject({
      native: z.boolean().default(true),
      provider: z.string().optional(),
      model: z.string().optional(),
      maxRounds: z.number().int().min(1).max(20).default(3),
      timeoutSeconds: z.number().positive().max(86_400).default(900),
    })
    .prefault({}),
  /** For schedules, deadlines and daily limits. The system's when left out. */
  timeZone: timeZone.optional(),
  learning: learningConfig,
  team: teamConfig,
  polish: polishConfig,
  ...researchConfig,
})

export type Config = z.infer<typeof configSchema>
