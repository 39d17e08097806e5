import { z } from 'zod'

/** The `learning` key of the plugin's configuration. */
export const learningConfig = z
  .strictObject({
    owner: z.string().trim().min(1).optional(),
    defaultHome: z.string().default('personal:default'),
    /** Folder to address. */
    workspaceHomes: z.record(z.string(), z.string()).default({}),
    workRoot: z.string().optional(),
    identityChars: z.number().int().min(0).max(50_000).default(6000),
    lessonChars: z.number().int().min(0).max(50_000).default(4000),
  })
  .prefault({})

export type LearningConfig = z.infer<typeof learningConfig>
