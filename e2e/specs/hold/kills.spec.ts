import { randomUUID } from 'node:crypto'
import { Stage, undisturbed } from '../../faults/job.ts'
import { JOBS, JOBS_CONFIG } from '../../faults/jobs.ts'
import { killDuring, MARK } from '../../faults/kill.ts'
import { expect, test } from '../../harness/index.ts'

/** One step of each job, and the write to the ledger at which DSH is killed. `pnpm bench kills` tries them all. */
const KILLS: [area: keyof typeof JOBS, step: string, writes: number][] = [
  ['runs', 'decide qa-signoff', 1],
  ['learning', 'decide proposal', 2],
  ['team', 'dispatch', 1],
  ['polish', 'become a run', 1],
  ['research', 'try 3', 3],
]

test('work in each area goes on to its end after a SIGKILL in its middle', async ({ startDsh }) => {
  test.skip(process.platform !== 'linux', 'It looks for processes in /proc.')
  test.slow()
  const dsh = await startDsh({ config: JOBS_CONFIG, env: { [MARK]: randomUUID() } })
  for (const [area, name, writes] of KILLS) {
    const { pid } = dsh
    const stage = new Stage(dsh, async (step) => {
      await (step.name === name ? killDuring(step, stage, { writes }) : undisturbed(step, stage))
    })
    await test.step(area, () => JOBS[area](stage))
    await stage.requireSound()
    expect(dsh.pid, `a kill in ${area}`).not.toBe(pid)
  }
})
