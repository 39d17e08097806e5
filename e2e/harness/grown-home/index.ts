import { workbenchHome } from '../../../apps/server-plugin/src/core/store/home.ts'
import type { Dsh } from '../dsh.ts'
import { Repo } from '../repo.ts'
import { Grower } from './grower.ts'
import { growLearning } from './learning.ts'
import { growPolish } from './polish.ts'
import { growResearch } from './research.ts'
import { growRuns, seedRuns } from './runs.ts'
import { growTeam } from './team.ts'

/** The rows of a table, in a home of the usual size. */
export const USUAL_ROWS = 1000

/** The repository that holds the runs, and a record of each kind. The polish session and research run are the long ones. */
export type GrownHome = Awaited<ReturnType<typeof growHome>>

/**
 * Adds a year of use to a home, once: `rows` lessons, Worklogs, decisions, Work and messages, and a tenth as many
 * runs, Projects, research tries and polish units. `rows` is a multiple of 100. DSH is restarted, and starts no agent.
 * The product's own core makes the records, but the sessions that they name are not in DSH.
 */
export async function growHome(dsh: Dsh, rows = USUAL_ROWS) {
  const repo = new Repo()
  const seeds = await seedRuns(dsh, repo)
  const grow = async () => {
    using grower = new Grower(workbenchHome(dsh.env))
    return {
      repo,
      ...growResearch(grower, rows / 10, repo),
      ...growRuns(grower, rows / 10, seeds),
      ...growPolish(grower, rows / 10, repo.path),
      ...(await growLearning(grower, rows, repo.path)),
      ...(await growTeam(grower, rows)),
    }
  }
  let grown!: Awaited<ReturnType<typeof grow>>
  await dsh.restart('SIGTERM', async () => (grown = await grow()))
  return grown
}
