import type { Gain } from '@workbench/shared/research'
import { differenceOf, marginOf, mean, spreadOf, withInterval } from './statistics.ts'

/** The accepted chance that a run on pure noise keeps anything at all. */
const RUN_ALPHA = 0.05
const BASELINE_SAMPLES = 8
/** This many equal values make a metric deterministic; two do if its evaluator says that it is. */
const EQUAL_SAMPLES = 5
/** The numbers of pairs after which a candidate may be kept. */
const LOOKS = [3, 5, 7, 10]
/** A gain below this many standard deviations is not pursued. */
const PROMISING = 1
/** The best is measured again after this many tries without, in case the machine has slowed down. */
const STALE_AFTER = 3

export type Measure = () => Promise<number>

/** What is known of the best commit's metric. */
export interface Standing {
  /** Its measurements, in the groups in which they were taken. The first made it the best. */
  groups: number[][]
  exact: boolean
  /** Tries since it was last measured. */
  idle: number
}

export interface Contest {
  best: Standing
  /** 1 where higher is better, -1 where lower is. */
  sign: number
  /** The run's budget of tries, over which the chance of a false gain is shared. */
  tries: number
  /** What the evaluator says of itself. */
  deterministic?: boolean | undefined
  candidate: Measure
  incumbent: Measure
  /** Called once a candidate is worth more work. A throw rejects it. */
  onPromising(): Promise<void>
}

export interface Verdict {
  outcome: 'kept' | 'no-gain' | 'unconfirmed'
  value: number
  gain: Gain | null
  /** The standing of whichever commit is now the best. */
  best: Standing
}

const allEqual = (values: number[]): boolean => values.every((value) => value === values[0])

export function noiseOf({ groups }: Standing): number {
  return Math.sqrt(spreadOf(groups).variance)
}

export async function measureBaseline(measure: Measure, deterministic?: boolean): Promise<Standing> {
  const samples: number[] = []
  while (samples.length < BASELINE_SAMPLES) {
    samples.push(await measure())
    const enough = deterministic !== false && samples.length === (deterministic ? 2 : EQUAL_SAMPLES)
    if (enough && allEqual(samples)) return { groups: [samples], exact: true, idle: 0 }
  }
  return { groups: [samples], exact: false, idle: 0 }
}

/** A coarse timer repeats its value for a while and then reads one step less, which is no gain. */
function isOneStep(a: number, b: number): boolean {
  const decimals = Math.max(...[a, b].map((value) => /\.(\d+)$/.exec(String(value))?.[1]?.length ?? 0))
  return decimals <= 3 && Math.abs(a - b) < 1.5 * 10 ** -decimals
}

/** Only fresh pairs count: the measurement that made the candidate look good is the one most likely to be luck. */
async function confirm({ sign, tries, candidate, incumbent }: Contest, best: Standing): Promise<Verdict> {
  const ours: number[] = []
  const theirs: number[] = []
  const groups = [...best.groups, theirs]
  const sides = [async () => theirs.push(await incumbent()), async () => ours.push(await candidate())]
  for (let pairs = 1; ; pairs++) {
    // Taking turns at going first cancels a steady drift.
    for (const side of pairs % 2 === 1 ? sides : sides.toReversed()) await side()
    if (pairs === 1) continue
    const spread = spreadOf(groups)
    const ahead = differenceOf(sign, ours, theirs, spread)
    const exact = best.exact && allEqual(ours) && allEqual(groups.flat())
    const result = { value: mean(ours), gain: withInterval(ahead) }
    if (LOOKS.includes(pairs) && ahead.value > marginOf(ahead, RUN_ALPHA / tries / LOOKS.length))
      return { ...result, outcome: 'kept', best: { groups: [ours], exact, idle: 0 } }
    if (pairs === LOOKS.at(-1) || ahead.value <= PROMISING * Math.sqrt(spread.variance))
      return { ...result, outcome: 'unconfirmed', best: { groups, exact, idle: 0 } }
  }
}

/** Decides whether a candidate is really better than the best, with as few measurements as that takes. */
export async function judge(contest: Contest): Promise<Verdict> {
  const { sign, candidate, incumbent, onPromising } = contest
  let { best } = contest
  const value = await candidate()
  const threshold = PROMISING * noiseOf(best)
  const reference = mean(best.groups.flat().slice(-BASELINE_SAMPLES))
  const ahead = sign * (value - reference)
  if (ahead <= threshold) {
    if (best.exact || best.idle < STALE_AFTER)
      return { outcome: 'no-gain', value, gain: null, best: { ...best, idle: best.idle + 1 } }
    const control = await incumbent()
    best = { ...best, groups: [...best.groups, [control]], idle: 0 }
    if (sign * (value - control) <= 2 * threshold) return { outcome: 'no-gain', value, gain: null, best }
  }
  await onPromising()
  if (!best.exact || (!contest.deterministic && isOneStep(value, reference))) return confirm(contest, best)
  const gain = { value: ahead, low: ahead, high: ahead }
  return { outcome: 'kept', value, gain, best: { groups: [[value]], exact: true, idle: 0 } }
}
