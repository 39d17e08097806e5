import { median } from '../timing.ts'
import type { Stage } from './stage.ts'
import { type Sample, Stopwatch } from './stopwatch.ts'
import type { Tour } from './tour.ts'

interface Timing extends Sample {
  /** The first call, which the median leaves out when there are others. */
  firstMs: number
}

export interface Entry {
  name: string
  usual: Timing
  large: Timing
}

function timingOf([first, ...later]: Sample[]): Timing {
  const counted = later.length > 0 ? later : [first!]
  return { ms: median(counted.map(({ ms }) => ms)), bytes: counted.at(-1)!.bytes, firstMs: first!.ms }
}

/** Runs each case on the two stages in turn, in an order that flips every round. */
export async function measure(tour: Tour, stages: [usual: Stage, large: Stage]): Promise<Entry[]> {
  const samples = new Map<string, [Sample[], Sample[]]>()
  for (let round = 0; round < tour.rounds; round++) {
    const cases = stages.map((stage) => tour.cases(stage, round))
    for (const name of Object.keys(cases[0]!)) {
      for (const size of round % 2 === 0 ? [0, 1] : [1, 0]) {
        const time = new Stopwatch(stages[size]!, name)
        await cases[size]![name]!(time).catch((cause: unknown) => {
          throw new Error(`The case "${name}" failed.`, { cause })
        })
        samples.getOrInsert(name, [[], []])[size]!.push(time.sample!)
      }
    }
  }
  return [...samples].map(([name, [usual, large]]) => ({
    name,
    usual: timingOf(usual),
    large: timingOf(large),
  }))
}
