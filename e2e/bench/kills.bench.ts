import { createHash, randomUUID } from 'node:crypto'
import { parseArgs } from 'node:util'
import { messageOf } from '@workbench/shared/errors'
import { Breach, BREACHES, type Perform, Stage } from '../faults/job.ts'
import { JOBS, JOBS_CONFIG } from '../faults/jobs.ts'
import { killDuring, MARK, type Moment, watchWrites } from '../faults/kill.ts'
import { Dsh } from '../harness/dsh.ts'
import type { BenchOptions, Figures } from './bench.ts'

type Area = keyof typeof JOBS

/** The other steps run undisturbed, so that kills also meet a DSH that has been up for a while. */
const KILLED_SHARE = 0.8
/** Some kills must fall after the answer, in the work that it sets off. */
const OVERSHOOT = 1.25

/** Numbers from 0 to 1 that follow from the seed alone. */
function seeded(seed: string): () => number {
  let drawn = 0
  return () => createHash('sha256').update(`${seed} ${drawn++}`).digest().readUInt32BE() / 2 ** 32
}

/** A commit takes a millisecond of a step that may take a second, so half the moments are counted in writes. */
function momentIn({ ms, writes }: { ms: number; writes: number }, random: () => number): Moment {
  return random() < 0.5 ? { ms: random() * ms * OVERSHOOT } : { writes: 1 + Math.floor(random() * writes) }
}

async function killIn(
  area: Area,
  kills: number,
  seed: string,
  count: (figure: string) => void,
): Promise<void> {
  const random = seeded(`${seed} ${area}`)
  const spans = new Map<string, { ms: number; writes: number }>()
  let left = kills
  let latest = 'no kill'
  const perform: Perform = async (step, stage) => {
    const span = spans.get(step.name)
    if (span && left > 0 && random() < KILLED_SHARE) {
      const moment = momentIn(span, random)
      latest = `a kill in "${step.name}" at ${JSON.stringify(moment)}`
      left--
      count('kills')
      const fall = await killDuring(step, stage, moment)
      count(`${fall}Commit`)
      return count(`${area}.${fall}Commit`)
    }
    await step.prepare?.()
    const [began, measured] = [performance.now(), { ms: 0, writes: 0 }]
    using _ = watchWrites(stage.dsh, (writes) => (measured.writes = writes))
    await step.act()
    spans.set(step.name, { ...measured, ms: performance.now() - began })
  }

  // A job that has failed leaves work open, so the next one gets a new home.
  while (left > 0) {
    await using dsh = await Dsh.start({ config: JOBS_CONFIG, env: { [MARK]: randomUUID() } })
    const leftAtStart = left
    dsh.model.answerOneOffs(() => '[]')
    try {
      while (left > 0) {
        const stage = new Stage(dsh, perform)
        await JOBS[area](stage)
        await stage.requireSound()
        count('jobsFinished')
        console.error(`${area}: ${kills - left} of ${kills} kills`)
      }
    } catch (error) {
      if (left === leftAtStart) throw error
      count(error instanceof Breach ? error.kind : 'stuck')
      console.error(`${area}, after ${latest}, in ${dsh.home}: ${messageOf(error)}`)
    }
  }
}

/** Whether acknowledged work survives SIGKILL at random moments, in each area. */
export default async function kills({ args }: BenchOptions): Promise<Figures> {
  const { values } = parseArgs({
    args,
    options: {
      kills: { type: 'string', default: '200' },
      seed: { type: 'string', default: '1' },
      area: { type: 'string', multiple: true, default: Object.keys(JOBS) },
    },
  })
  const total = Number(values.kills)
  const areas = values.area as Area[]
  if (!Number.isInteger(total) || total < 1) throw new Error('--kills takes a whole number, 1 or more.')
  if (!areas.every((area) => Object.hasOwn(JOBS, area)))
    throw new Error(`--area takes one of ${Object.keys(JOBS).join(', ')}.`)
  const falls = ['', ...areas.map((area) => `${area}.`)].flatMap((prefix) =>
    ['before', 'during', 'after'].map((fall) => `${prefix}${fall}Commit`),
  )
  const tally = Object.fromEntries(['kills', 'jobsFinished', ...BREACHES, ...falls].map((name) => [name, 0]))
  const share = (index: number): number => Math.ceil((total - index) / areas.length)
  await Promise.all(
    areas.map((area, index) => killIn(area, share(index), values.seed, (name) => tally[name]!++)),
  )
  if (BREACHES.some((kind) => tally[kind]! > 0)) process.exitCode = 1
  return tally
}
