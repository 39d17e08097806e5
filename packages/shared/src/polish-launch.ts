import { z } from 'zod'

/** One way to start a project's dev server. */
const launchCandidateSchema = z.object({
  name: z.string(),
  argv: z.array(z.string()).min(1),
  /** Relative to the project, with forward slashes; `.` for the project itself. */
  cwd: z.string(),
  env: z.record(z.string(), z.string()),
  /** The expected port. The URL that the server prints overrides it. */
  port: z.number().int().min(1).max(65_535).nullable(),
  /** The file that the candidate comes from, relative to the project. */
  source: z.string(),
  /** When `port` is busy, the server is given a free one in `PORT`. */
  autoPort: z.boolean().optional(),
  /** A file of variables, relative to the project. It is read at the start, so its secrets are never shown. */
  envFile: z.string().optional(),
})

export type LaunchCandidate = z.infer<typeof launchCandidateSchema>

/** A file, or one entry in it, that gave no candidate. */
export interface PassedOver {
  source: string
  name?: string
  reason: string
  /** The address that the entry opens, which the person may attach to. */
  url?: string
}

export interface LaunchDetection {
  /** The likeliest first. With more than one, ask the person. */
  candidates: LaunchCandidate[]
  passedOver: PassedOver[]
}
