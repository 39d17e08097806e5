import { foundations } from './001-foundations.ts'
import { runs } from './002-runs.ts'
import { learning } from './003-learning.ts'
import { polish } from './004-polish.ts'
import { team } from './005-team.ts'
import { research } from './006-research.ts'
import { links } from './007-links.ts'
import { uncounted } from './008-uncounted.ts'
import { scale } from './009-scale.ts'

/** A ledger's format is the number of these that it has applied. A released one never changes. */
export const MIGRATIONS: readonly string[] = [
  foundations,
  runs,
  learning,
  polish,
  team,
  research,
  links,
  uncounted,
  scale,
]
