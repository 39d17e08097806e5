import { z } from 'zod'
import { oneLine, pageQuery, prose } from './inputs.ts'
import { ASSET_KINDS, ASSET_STATUSES } from './learning.ts'

const words = z.array(z.string().trim().min(1).max(300)).max(50)
const address = z.string().max(300)
const identity = z.string().max(50_000)

export const lessonEdit = z.object({ title: oneLine, body: prose.min(1) })

export const homeQuery = z.object({ home: address })
export const newHomeInput = z.object({
  address,
  displayName: z.string().max(200).optional(),
  identity: identity.optional(),
})
export const homeEditInput = homeQuery.extend({
  displayName: oneLine.optional(),
  status: z.enum(['active', 'archived']).optional(),
  /** `was` is the text that the editor started from. */
  identity: z.object({ was: z.string(), text: identity }).optional(),
})

export const searchQuery = pageQuery.extend({ home: address, query: z.string().max(4000).default('') })
export const ledgerQuery = searchQuery.extend({
  kind: z.enum(ASSET_KINDS).optional(),
  status: z.enum(ASSET_STATUSES).optional(),
})
export type LedgerQuery = z.infer<typeof ledgerQuery>

export const assetQuery = homeQuery.extend({ id: z.string().max(1000) })
export const revisionQuery = assetQuery.extend({ revision: z.coerce.number().int().min(1) })
export const restoreInput = revisionQuery.extend({ from: z.number().int().min(1) })

const lessonFields = lessonEdit.extend({
  kind: z.enum(ASSET_KINDS),
  tags: words,
  /** The workspace that it holds for; null for a general lesson. */
  workspace: z.string().max(4000).nullable(),
})
export const newAssetInput = homeQuery.extend(lessonFields.shape)
export const assetEditInput = revisionQuery.extend({
  ...lessonFields.partial().shape,
  status: z.enum(['active', 'retired']).optional(),
})
export type AssetEditInput = z.infer<typeof assetEditInput>

export const recallQuery = homeQuery.extend({
  task: z.string().max(4000),
  workspace: z.string().max(4000).optional(),
  paths: z.string().max(4000).default(''),
})

export const sessionQuery = z.object({
  session: z.string().max(200),
  workspace: z.string().max(4000).optional(),
})
export const frameInput = homeQuery.extend({ session: z.string().max(200), open: z.boolean() })
export const transcriptQuery = z.object({
  session: z.string().max(200),
  from: z.coerce.number().int().min(0).default(0),
  to: z.coerce.number().int().min(0).optional(),
})

const reviewSchedule = z.object({
  cron: z.string().trim().min(1).max(100),
  timeZone: z.string().trim().min(1).max(100),
  dailyLimit: z.number().int().min(1).max(24),
})
export type ReviewSchedule = z.infer<typeof reviewSchedule>
export const scheduleInput = homeQuery.extend({ schedule: reviewSchedule.nullable() })
