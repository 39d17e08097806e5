import { SIZE } from '../specs/research/lab.ts'
import type { Job } from './job.ts'
import { learningJob } from './learning.ts'
import { polishJob } from './polish.ts'
import { researchJob } from './research.ts'
import { runsJob } from './runs.ts'
import { teamJob } from './team.ts'

const ROOMY = { running: 5, wakeups: 10_000, tokens: 1e9 }

export const JOBS = {
  runs: runsJob,
  learning: learningJob,
  team: teamJob,
  polish: polishJob,
  research: researchJob,
} satisfies Record<string, Job>

/** The plugin's configuration for the jobs. */
export const JOBS_CONFIG = {
  evaluatorRegistrations: [SIZE],
  research: { overlap: false },
  team: { limits: { team: ROOMY, home: ROOMY } },
}
