import { z } from 'zod'
import { filteredQuery, oneLine } from './inputs.ts'
import { WAKE_POLICIES, WORK_STATUSES } from './team.ts'

export const MAX_RECIPIENTS = 8
export const MAX_FILES = 10

export const reference = z.string().trim().min(1).max(200)
export const longText = z.string().trim().min(1).max(16_000)
const references = z.array(reference).max(50).default([])

export const timeZone = z.string().refine((name) => {
  try {
    return Boolean(new Intl.DateTimeFormat('en', { timeZone: name }))
  } catch {
    return false
  }
}, 'Not a time zone. Use a name such as Asia/Shanghai')

export const limitsInput = z.strictObject({
  running: z.number().int().min(0).max(100),
  wakeups: z.number().int().min(0).max(100_000),
  tokens: z.number().int().min(0),
})

export const wakePolicyInput = z.object({
  policy: z.enum(WAKE_POLICIES),
  batchMinutes: z.number().int().min(1).max(44_640).default(15),
  cron: z.string().trim().max(200).optional(),
  timeZone: timeZone.optional(),
})
export type WakePolicyInput = z.infer<typeof wakePolicyInput>

export const organizationInput = z.object({
  name: oneLine,
  mission: longText,
  /** Adds a line Home above the business. */
  line: oneLine.optional(),
  members: z
    .array(z.object({ name: oneLine, role: oneLine }))
    .min(1)
    .max(50),
  capabilities: z.array(oneLine).max(50).default([]),
})
export type OrganizationInput = z.infer<typeof organizationInput>

export const mailInput = z.object({
  to: references,
  cc: references,
  subject: oneLine.optional(),
  body: longText,
  urgent: z.boolean().default(false),
  due: z.string().max(100).optional(),
  replyTo: reference.optional(),
  key: reference.optional(),
})
export type MailInput = z.infer<typeof mailInput>

export const workInput = z.object({
  to: reference,
  goal: oneLine,
  criteria: longText,
  project: reference.optional(),
  after: references,
  key: reference.optional(),
})
export type WorkInput = z.infer<typeof workInput>

export const projectInput = z.object({
  title: oneLine,
  goal: longText,
  /** One point a line. */
  doneWhen: longText,
  lead: reference.optional(),
  key: reference.optional(),
})
export type ProjectInput = z.infer<typeof projectInput>

export const workQuery = filteredQuery.extend({
  status: z.enum(WORK_STATUSES).optional(),
  project: reference.optional(),
})
export const threadsQuery = filteredQuery.extend({
  party: reference.optional(),
})
export const scopeQuery = z.object({ scope: reference })
export const homeQuery = z.object({ home: reference })
export const reasonInput = z.object({ reason: longText })
