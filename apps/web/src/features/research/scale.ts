export interface Scale {
  /** From 0 at the low end to 1 at the high end, where values beyond the ends stay. */
  place: (value: number) => number
  ticks: number[]
  log: boolean
}

const ROUND = [1, 2, 5, 10]
const MARGIN = 0.08

/**
 * An axis that holds `needed`, and those of `wanted` that are near enough not to flatten the rest. It is
 * logarithmic when the values span so much that later gains would be invisible.
 */
export function scaleFor(needed: number[], wanted: number[]): Scale {
  const [least, most] = [Math.min(...needed), Math.max(...needed)]
  const reach = 2 * (most - least) || Infinity
  const values = [...needed, ...wanted.filter((value) => value >= least - reach && value <= most + reach)]
  const [min, max] = [Math.min(...values), Math.max(...values)]
  const log = min > 0 && max / min > 20
  const along = log ? (value: number): number => Math.log10(Math.max(value, Number.MIN_VALUE)) : Number
  const margin = (along(max) - along(min) || Math.abs(max) || 1) * MARGIN
  const [low, high] = [along(min) - margin, along(max) + margin]
  const rough = (high - low) / 5
  const power = 10 ** Math.floor(Math.log10(rough))
  const round = ROUND.find((factor) => factor * power >= rough)! * power
  const step = log ? Math.ceil(round) : round
  const first = Math.ceil(low / step)
  const marks = Array.from(
    { length: Math.min(10, Math.floor(high / step) - first + 1) },
    (_, index) => (first + index) * step,
  )
  return {
    place: (value) => Math.min(1, Math.max(0, (along(value) - low) / (high - low))),
    ticks: marks.map((mark) => Number((log ? 10 ** mark : mark).toPrecision(12))),
    log,
  }
}
