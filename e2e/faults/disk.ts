import { mkdtempSync, rmSync, statfsSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import { messageOf } from '@workbench/shared/errors'
import type { Status } from '@workbench/shared/status'
import { execaSync } from 'execa'
import { scratchDir } from '../harness/scratch.ts'
import { until } from '../harness/until.ts'
import { Breach, requireEqual, type Stage, type Step } from './job.ts'

export const NAMES_CAUSE_AND_FIX = /disk that holds \S+ is full\. Free some space/

/** A small file system of its own, in memory, which can really be filled. */
export class Disk {
  readonly path = scratchDir('disk')

  /** Undefined where that is not allowed: mounting takes root, on Linux. */
  static mount(): Disk | undefined {
    const disk = new Disk()
    const { failed } = execaSync('mount', ['-t', 'tmpfs', '-o', 'size=24m', 'tmpfs', disk.path], {
      reject: false,
    })
    return failed ? undefined : disk
  }

  readonly newFolder = (name: string): string => mkdtempSync(join(this.path, `${name}-`))

  fill(): void {
    const { bavail, bsize } = statfsSync(this.path)
    try {
      writeFileSync(join(this.path, 'filler'), Buffer.alloc((bavail + 64) * bsize))
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'ENOSPC') return
    }
    throw new Error(`${this.path} could not be filled.`)
  }

  free(): void {
    rmSync(join(this.path, 'filler'), { force: true })
  }

  [Symbol.dispose](): void {
    execaSync('umount', ['--lazy', this.path])
  }
}

/** Tries a step while a disk is full, and again with room if it was refused. Returns whether it was. */
export async function onFullDisk(step: Step, stage: Stage, disk: Disk): Promise<boolean> {
  const { dsh } = stage
  const isReported = async (): Promise<boolean> =>
    (await dsh.api<Status>('/status')).problems.some(({ name }) => name === 'disk')
  await step.prepare?.()
  const before = stage.count(step.records)
  disk.fill()
  let isOver = false
  const acting = step
    .act()
    .then(() => undefined, messageOf)
    .finally(() => (isOver = true))
  // Work in the background cannot say how it ended until there is room.
  while (!isOver && !(await isReported())) await Promise.race([acting, delay(200)])
  await Promise.race([acting, delay(500)])
  await dsh.api(`/overview?since=${new Date(0).toISOString()}`)
  disk.free()
  const refusal = await acting
  if (refusal !== undefined && !NAMES_CAUSE_AND_FIX.test(refusal))
    throw new Breach('disagreeing', `"${step.name}" failed with: ${refusal}`)
  if (refusal !== undefined && (stage.count(step.records) === before || !step.looksFirst)) {
    await step.prepare?.()
    await step.act()
  }
  return refusal !== undefined
}

/** Waits until the notice of a full disk has gone by itself, and requires that nothing is left half made. */
export async function requireRecovered(stage: Stage): Promise<void> {
  const problems = async () => (await stage.dsh.api<Status>('/status')).problems
  await until('the notice to go', async () => (await problems()).length === 0 || undefined).catch(
    () => undefined,
  )
  requireEqual(await problems(), [], 'The notices')
  await stage.requireSound()
}
