export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b)
  const middle = (sorted.length - 1) / 2
  return (sorted[Math.floor(middle)]! + sorted[Math.ceil(middle)]!) / 2
}

/**
 * The median milliseconds of each task. The tasks take turns, in an order that flips every round,
 * so that a change in the machine's load falls on all of them alike.
 */
export async function timeInterleaved<Name extends string>(
  tasks: Record<Name, () => unknown>,
  { rounds = 7, warmups = 1 } = {},
): Promise<Record<Name, number>> {
  const timed = Object.entries<() => unknown>(tasks).map(([name, run]) => ({
    name,
    run,
    samples: [] as number[],
  }))
  for (let round = -warmups; round < rounds; round++) {
    for (const { run, samples } of round % 2 === 0 ? timed : timed.toReversed()) {
      const start = performance.now()
      await run()
      if (round >= 0) samples.push(performance.now() - start)
    }
  }
  return Object.fromEntries(timed.map(({ name, samples }) => [name, median(samples)])) as Record<Name, number>
}
