import { z } from 'zod'
import { feedback, oneLine, pageQuery, prose } from './inputs.ts'
import { TRACK_NAMES } from './phases.ts'
import { GUARD_MODES, GUARD_RULES } from './runs.ts'

export const workspaceQuery = z.object({ workspace: z.string().min(1).max(4096) })
export const runsQuery = pageQuery.extend(workspaceQuery.shape).extend({ q: z.string().max(200).default('') })
export const runQuery = workspaceQuery.extend({ runId: z.string().min(1).max(255) })
export const runFileQuery = runQuery.extend({ file: z.string().min(1).max(1000) })

const tree = z.string().regex(/^[0-9a-f]{40,64}$/)
/** Without `from` the diff starts at the run's baseline; without `to` it ends at the run's latest code. */
export const runDiffQuery = runQuery.extend({ from: tree.optional(), to: tree.optional() })
export const roundChangesQuery = runQuery.extend({
  phase: z.string().max(100),
  role: z.string().max(100),
  round: z.coerce.number().int().min(2),
})

export const startRunInput = workspaceQuery.extend({
  title: oneLine,
  request: prose.min(1),
  track: z.enum(TRACK_NAMES),
  unattended: z.boolean().default(false),
  approvals: z.boolean().default(false),
  worktree: z.boolean().default(false),
})
export type StartRunInput = z.infer<typeof startRunInput>

export const updateRunInput = runQuery.extend({
  track: z.enum(TRACK_NAMES).optional(),
  unattended: z.boolean().optional(),
  approvals: z.boolean().optional(),
  abandoned: z.boolean().optional(),
})
export type UpdateRunInput = z.infer<typeof updateRunInput>

export const reopenInput = runFileQuery.extend({ reason: prose.min(1) })
export const commentInput = runQuery.extend(feedback.shape)

export const workspaceSettingsInput = workspaceQuery.extend({
  guard: z.record(z.enum(GUARD_RULES), z.enum(GUARD_MODES)),
  unsandboxed: z.array(z.string().trim().min(1).max(4000)).max(100),
})
