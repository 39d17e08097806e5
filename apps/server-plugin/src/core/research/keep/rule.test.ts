import { expect, test } from 'vitest'
import { NOISES, simulate } from '../testing/simulation.ts'
import { type Contest, judge, measureBaseline } from './rule.ts'
import { differenceOf, withInterval } from './statistics.ts'

const cycling = (values: number[], calls: string[] = [], name = '') => {
  let next = 0
  return async () => (calls.push(name), values[next++ % values.length]!)
}

async function contest(baseline: number[], candidate: number[], more: Partial<Contest> = {}) {
  const calls: string[] = []
  const verdict = await judge({
    best: await measureBaseline(cycling(baseline), more.deterministic),
    sign: -1,
    tries: 20,
    candidate: cycling(candidate, calls, 'c'),
    incumbent: cycling(baseline, calls, 'b'),
    onPromising: async () => void calls.push('!'),
    ...more,
  })
  return { ...verdict, calls: calls.join('') }
}

test.each(Object.entries(NOISES))(
  '%s noise alone is rarely kept, and cheap to reject',
  async (_name, noise) => {
    const { falseGainRuns, measurementsPerTry } = await simulate(300, noise)
    expect(falseGainRuns).toBeLessThanOrEqual(0.05)
    expect(measurementsPerTry).toBeLessThan(4)
  },
)

test('a gain of three standard deviations is mostly kept', async () => {
  expect((await simulate(300, NOISES.normal, 3)).realGainKept).toBeGreaterThan(0.8)
})

test('a clear loser costs one measurement and no check', async () => {
  expect(await contest([99, 101], [120])).toMatchObject({ outcome: 'no-gain', calls: 'c' })
})

test('a winner is checked, then confirmed in alternating pairs that leave its first value out', async () => {
  expect(await contest([99, 101], [1, 50, 51, 49])).toMatchObject({
    outcome: 'kept',
    calls: 'c!bccbbc',
    value: 50,
  })
})

test('one lucky measurement is not a gain', async () => {
  expect(await contest([99, 101], [80, 100, 100.5])).toMatchObject({
    outcome: 'unconfirmed',
    calls: 'c!bccb',
  })
})

test('a deterministic metric is measured once, in either direction', async () => {
  expect(await contest([100], [90])).toMatchObject({
    outcome: 'kept',
    calls: 'c!',
    gain: { value: 10, low: 10, high: 10 },
  })
  expect(await contest([100], [100])).toMatchObject({ outcome: 'no-gain', calls: 'c' })
  expect(await contest([100], [90], { sign: 1 })).toMatchObject({ outcome: 'no-gain' })
  expect(await contest([100], [99], { deterministic: true })).toMatchObject({ outcome: 'kept', calls: 'c!' })
})

test("one step of a coarse timer must repeat, and a claim of determinism isn't taken on trust", async () => {
  expect(await contest([3], [2, 3, 3])).toMatchObject({ outcome: 'unconfirmed' })
  expect(await contest([3], [2])).toMatchObject({ outcome: 'kept', best: { exact: true } })
  expect(await measureBaseline(cycling([1, 2]), true)).toMatchObject({ exact: false })
})

test("the interval is Welch's", () => {
  // Equal sizes and variances give 4 degrees of freedom, for which t is 2.776.
  const { value, high } = withInterval(differenceOf(1, [11, 12, 13], [1, 2, 3]))
  expect(value).toBe(10)
  expect(high - value).toBeCloseTo(2.776 * Math.sqrt(2 / 3), 2)
})
