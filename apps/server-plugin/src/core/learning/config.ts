import { messageOf } from '@workbench/shared/errors'
import { z } from 'zod'
import { parseAddress } from './homes/address.ts'

const address = z.string().transform((given, context) => {
  try {
    return parseAddress(given).address
  } catch (error) {
    context.addIssue({ code: 'custom', message: messageOf(error) })
    return z.NEVER
  }
})

/** The `learning` key of the plugin's configuration. */
export const learningConfig = z
  .strictObject({
    owner: z.string().trim().min(1).optional(),
    defaultHome: address.default('personal:default'),
    /** Folder to address. */
    workspaceHomes: z.record(z.string(), address).default({}),
    workRoot: z.string().optional(),
    identityChars: z.number().int().min(0).max(50_000).default(6000),
    lessonChars: z.number().int().min(0).max(50_000).default(4000),
    corrections: z.boolean().default(true),
    /** For learning reviews and training. DSH's default model when left out. */
    provider: z.string().optional(),
    model: z.string().optional(),
    training: z
      .strictObject({
        useModel: z.boolean().default(true),
        minRuns: z.number().int().min(1).default(3),
      })
      .prefault({}),
  })
  .prefault({})

export type LearningConfig = z.infer<typeof learningConfig>
