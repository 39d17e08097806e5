/** Named figures. A name ends in its unit, as in `statusMs` or `statusSpeedup`. */
export type Figures = Record<string, number | string | boolean>

export interface BenchOptions {
  /** Checkouts of other implementations to measure beside ours, one for each `--peer`. */
  peers: string[]
  /** The arguments that the runner does not know, for the bench to parse. */
  args: string[]
  /** Where the command was typed, which relative paths in `args` start from. */
  callerDir: string
}

/** The default export of a `<name>.bench.ts` file. */
export type Bench = (options: BenchOptions) => Promise<Figures>
