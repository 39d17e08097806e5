import { judge, measureBaseline } from '../keep/rule.ts'

const TRIES = 20

/** Draws one measurement's error. `clock` counts the run's measurements. */
export type Noise = (uniform: () => number, clock: number) => number

const normal: Noise = (uniform) => Math.sqrt(-2 * Math.log(1 - uniform())) * Math.cos(2 * Math.PI * uniform())

/** But for the drift and the rounding, each has a standard deviation of 1. */
export const NOISES = {
  normal,
  /** As timings are: never much faster, sometimes much slower. */
  skewed: (uniform) => -Math.log(1 - uniform()) - 1,
  /** A machine that gets faster by three standard deviations in a run. */
  speedingUp: (uniform, clock) => normal(uniform, clock) - clock * 0.05,
  slowingDown: (uniform, clock) => normal(uniform, clock) + clock * 0.05,
  /** A timer too coarse for the job, which mostly repeats one value. */
  coarse: (uniform, clock) => Math.round(normal(uniform, clock) * 0.4),
} satisfies Record<string, Noise>

function seeded(seed: number): () => number {
  let state = Math.imul(seed + 1, 0x9e3779b1)
  return () => {
    state = (state + 0x6d2b79f5) | 0
    let bits = Math.imul(state ^ (state >>> 15), state | 1)
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61)
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32
  }
}

/** One run under the production rule. One try, at a random place, is better by `gain`; the others change nothing. */
async function simulateRun(seed: number, noise: Noise, gain: number) {
  const uniform = seeded(seed)
  const result = { falseGain: false, realKept: false, covered: false, measurements: 0 }
  const measuring = (truth: number) => async () => truth + noise(uniform, result.measurements++)
  const lucky = gain > 0 ? Math.floor(uniform() * TRIES) : -1
  let truth = 100
  let best = await measureBaseline(measuring(truth))
  for (let n = 0; n < TRIES; n++) {
    const own = n === lucky ? truth - gain : truth
    const verdict = await judge({
      best,
      sign: -1,
      tries: TRIES,
      candidate: measuring(own),
      incumbent: measuring(truth),
      onPromising: async () => {},
    })
    best = verdict.best
    if (verdict.outcome !== 'kept') continue
    truth = own
    if (n !== lucky) result.falseGain = true
    else
      Object.assign(result, {
        realKept: true,
        covered: verdict.gain!.low <= gain && gain <= verdict.gain!.high,
      })
  }
  return result
}

/** Shares of `runs` seeded runs. Measurements include the baseline's and the best's. */
export async function simulate(runs: number, noise: Noise, gain = 0) {
  const results = await Promise.all(Array.from({ length: runs }, (_, seed) => simulateRun(seed, noise, gain)))
  const count = (name: 'falseGain' | 'realKept' | 'covered' | 'measurements') =>
    results.reduce((sum, each) => sum + Number(each[name]), 0)
  return {
    falseGainRuns: count('falseGain') / runs,
    realGainKept: count('realKept') / runs,
    intervalCoverage: count('covered') / count('realKept'),
    measurementsPerTry: count('measurements') / runs / TRIES,
  }
}

/** The share of runs that report progress when each try is measured once and any gain is kept. */
export function simulateMeasuringOnce(runs: number): number {
  const progressed = Array.from({ length: runs }, (_, seed) => {
    const uniform = seeded(seed)
    const baseline = normal(uniform, 0)
    return Array.from({ length: TRIES }, () => normal(uniform, 0)).some((value) => value < baseline)
  })
  return progressed.filter(Boolean).length / runs
}
