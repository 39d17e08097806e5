import type { Gain } from '@workbench/shared/research'
import jStat from 'jstat'

export function mean(values: readonly number[]): number {
  // Summing the offsets keeps the mean of equal values exact.
  return values[0]! + values.reduce((sum, value) => sum + (value - values[0]!), 0) / values.length
}

export interface Spread {
  variance: number
  degrees: number
}

/** The variance within groups. Each group is measured at one time, so drift between them is left out. */
export function spreadOf(groups: readonly (readonly number[])[]): Spread {
  let [squares, degrees] = [0, 0]
  for (const group of groups.filter(({ length }) => length > 1)) {
    const centre = mean(group)
    for (const value of group) squares += (value - centre) ** 2
    degrees += group.length - 1
  }
  return { variance: degrees > 0 ? squares / degrees : 0, degrees }
}

export interface Difference {
  value: number
  error: number
  degrees: number
}

/** Welch's estimate of how far `ours` is ahead of `theirs`. `sign` is -1 where lower is better. */
export function differenceOf(
  sign: number,
  ours: readonly number[],
  theirs: readonly number[],
  theirSpread = spreadOf([theirs]),
): Difference {
  const ourSpread = spreadOf([ours])
  const [a, b] = [ourSpread.variance / ours.length, theirSpread.variance / theirs.length]
  const share = a / (a + b)
  return {
    value: sign * (mean(ours) - mean(theirs)) || 0,
    error: Math.sqrt(a + b),
    degrees: 1 / (share ** 2 / (ourSpread.degrees || 1) + (1 - share) ** 2 / (theirSpread.degrees || 1)),
  }
}

/** The distance that chance alone exceeds, in one direction, with probability `alpha`. */
export function marginOf({ error, degrees }: Difference, alpha: number): number {
  return error > 0 ? error * jStat.studentt.inv(1 - alpha, degrees) : 0
}

export function withInterval(difference: Difference): Gain {
  const [{ value }, margin] = [difference, marginOf(difference, 0.025)]
  return { value, low: value - margin, high: value + margin }
}
