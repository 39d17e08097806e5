import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { scaleFor } from './scale.ts'

test('the axis holds every needed value and has a few ticks within it', async () => {
  const value = fc
    .tuple(fc.integer({ min: -9999, max: 9999 }), fc.integer({ min: -6, max: 6 }))
    .map(([digits, power]) => digits * 10 ** power)
  await fc.assert(
    fc.property(fc.array(value, { minLength: 1 }), fc.array(value), (needed, wanted) => {
      const { place, ticks } = scaleFor(needed, wanted)
      for (const each of needed) expect(Math.abs(place(each) - 0.5)).toBeLessThan(0.5)
      expect(ticks.length).toBeGreaterThan(0)
      expect(ticks.length).toBeLessThan(8)
    }),
    { seed: 1 },
  )
})

test('one very bad try does not flatten the chart', () => {
  const { place, ticks } = scaleFor([95, 100], [103, 5000])
  expect(ticks).toEqual([96, 98, 100, 102])
  expect(place(5000)).toBe(1)
})
