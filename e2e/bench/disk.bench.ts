import { join } from 'node:path'
import { messageOf } from '@workbench/shared/errors'
import { Disk, onFullDisk, requireRecovered } from '../faults/disk.ts'
import { Stage } from '../faults/job.ts'
import { JOBS, JOBS_CONFIG } from '../faults/jobs.ts'
import { Dsh } from '../harness/dsh.ts'
import type { Figures } from './bench.ts'

/** Whether every step of every job holds when the disk of the data, or of the workspace, is full. */
export default async function disk(): Promise<Figures> {
  const tally = { steps: 0, refused: 0, jobsFinished: 0, jobsFailed: 0 }
  using data = Disk.mount()
  using workspaces = Disk.mount()
  if (!data || !workspaces) return { skipped: 'A tmpfs cannot be mounted here.' }
  for (const [place, full] of Object.entries({ data, workspaces })) {
    for (const [area, job] of Object.entries(JOBS)) {
      const env = { WORKBENCH_HOME: join(data.newFolder(area), 'workbench') }
      await using dsh = await Dsh.start({ config: JOBS_CONFIG, env })
      await dsh.token()
      let latest = ''
      const stage: Stage = new Stage(
        dsh,
        async (step) => {
          latest = step.name
          tally.steps++
          if (await onFullDisk(step, stage, full)) tally.refused++
        },
        workspaces.newFolder,
      )
      try {
        await job(stage)
        await requireRecovered(stage)
        tally.jobsFinished++
      } catch (error) {
        full.free()
        tally.jobsFailed++
        process.exitCode = 1
        console.error(
          `${area}, with the disk of the ${place} full in "${latest}": ${messageOf(error)}\n${dsh.log}`,
        )
      }
    }
  }
  return tally
}
