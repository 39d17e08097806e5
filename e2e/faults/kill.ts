import { readdirSync, readFileSync, watch } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import type { Dsh } from '../harness/dsh.ts'
import { until } from '../harness/until.ts'
import { Breach, dataFolder, requireOnce, type Stage, type Step } from './job.ts'

/** So long after a step begins, or after DSH has written to the ledger so many times in it. */
export type Moment = { ms: number } | { writes: number }

/** Where a kill fell: before the step's record had committed, between that and its answer, or after its answer. */
export type Fall = 'before' | 'during' | 'after'

/** How long a step that has been answered may take to reach its moment. */
const LINGER_MS = 300

/** Every process that a DSH starts inherits this, however it detaches itself. */
export const MARK = 'WORKBENCH_TEST_MARK'

function markedProcesses({ env }: Dsh): string[] {
  return readdirSync('/proc').filter((pid) => {
    try {
      return readFileSync(`/proc/${pid}/environ`, 'latin1').includes(`${MARK}=${env[MARK]}\0`)
    } catch {
      return false
    }
  })
}

/** Calls back with a running count of the bursts in which the ledger's log is written. */
export function watchWrites(dsh: Dsh, onWrite: (count: number) => void): Disposable {
  let [count, last] = [0, -Infinity]
  const watcher = watch(join(dataFolder(dsh), 'ledger.db-wal'), () => {
    const isNewBurst = performance.now() - last > 0.5
    last = performance.now()
    if (isNewBurst) onWrite(++count)
  })
  return { [Symbol.dispose]: () => watcher.close() }
}

/** Kills DSH at a moment of a step, checks what the restart finds, and then takes the step to its end. */
export async function killDuring(step: Step, stage: Stage, moment: Moment): Promise<Fall> {
  const { dsh } = stage
  await step.prepare?.()
  const before = stage.count(step.records)
  const recorded = (): number => stage.count(step.records) - before
  const due = Promise.withResolvers<void>()
  using _ = watchWrites(dsh, (count) => 'writes' in moment && count === moment.writes && due.resolve())
  const acknowledged = step.act().then(
    () => true,
    () => false,
  )
  await Promise.race([
    due.promise,
    'ms' in moment ? delay(moment.ms) : acknowledged.then(() => delay(LINGER_MS)),
  ])

  let fall = 'before' as Fall
  await dsh.restart('SIGKILL', async () => {
    fall = (await acknowledged) ? 'after' : recorded() > 0 ? 'during' : 'before'
    await until('its processes to end', () => markedProcesses(dsh).length === 0 || undefined).catch(() => {
      throw new Breach('processesLeft', markedProcesses(dsh).join(', '))
    })
  })
  if (fall !== 'before') requireOnce(recorded(), `After the restart "${step.name}" was there`)
  await stage.requireSound()
  if (fall === 'before' || (fall === 'during' && !step.looksFirst)) {
    await step.prepare?.()
    await step.act()
  }
  return fall
}
