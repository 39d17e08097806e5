import type { Limits } from '@workbench/shared/team'
import { limitsInput } from '@workbench/shared/team-inputs'
import { z } from 'zod'

function limits(defaults: Limits): z.ZodPrefault<z.ZodType<Limits, object>> {
  return limitsInput
    .partial()
    .transform((given) => ({ ...defaults, ...given }) as Limits)
    .prefault({})
}

export const teamConfig = z
  .strictObject({
    limits: z
      .strictObject({
        team: limits({ running: 6, wakeups: 200, tokens: 40_000_000 }),
        home: limits({ running: 3, wakeups: 40, tokens: 10_000_000 }),
        project: limits({ running: 4, wakeups: 60, tokens: 25_000_000 }),
      })
      .prefault({}),
  })
  .prefault({})
