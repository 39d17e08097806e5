import { learning } from './learning.ts'
import { polish } from './polish.ts'
import { reads } from './reads.ts'
import { research } from './research.ts'
import { longRuns, runRoutes, runTools } from './runs.ts'
import { linkRequest, pairing } from './shell.ts'
import { teamRoutes, teamTools } from './team.ts'
import type { Tour } from './tour.ts'
import { verbs, wholeVerbs } from './verbs.ts'
import { views } from './views.ts'

/** Those that only read come first, while both homes are as they were made. */
export const TOURS: Tour[] = [
  reads,
  views,
  verbs,
  wholeVerbs,
  pairing,
  linkRequest,
  learning,
  teamRoutes,
  teamTools,
  runTools,
  runRoutes,
  longRuns,
  polish,
  research,
]

/** They wait for a speech service or a model, and read no list. `pnpm bench polish` times speech. */
export const UNTIMED = ['mint', 'call', 'transcribe', 'interpret'].map((name) => `POST /__polish/${name}`)
