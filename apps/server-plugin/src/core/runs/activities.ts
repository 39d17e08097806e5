interface Activity {
  scope: string
  /** The command, for a check. */
  command: string | null
  abort: AbortController
  done: Promise<unknown>
}

/** The checks and reviews that run now, so that the board can show and cancel them. */
export class Activities {
  readonly #running = new Set<Activity>()
  readonly #onChange: () => void

  constructor(onChange: () => void) {
    this.#onChange = onChange
  }

  async track<Result>(
    scope: string,
    command: string | null,
    signal: AbortSignal | undefined,
    work: (signal: AbortSignal) => Promise<Result>,
  ): Promise<Result> {
    const abort = new AbortController()
    const done = work(signal ? AbortSignal.any([signal, abort.signal]) : abort.signal)
    const activity = { scope, command, abort, done }
    this.#running.add(activity)
    this.#onChange()
    try {
      return await done
    } finally {
      this.#running.delete(activity)
      this.#onChange()
    }
  }

  runningCheck(scope: string): string | null {
    return (
      [...this.#running].find((activity) => activity.scope === scope && activity.command !== null)?.command ??
      null
    )
  }

  isReviewing(scope: string): boolean {
    return this.#running.values().some((activity) => activity.scope === scope && activity.command === null)
  }

  /** Stops the work of one run, or of all, and waits until it has stopped. */
  async cancel(scope?: string): Promise<void> {
    const chosen = [...this.#running].filter((activity) => scope === undefined || activity.scope === scope)
    for (const activity of chosen) activity.abort.abort()
    await Promise.allSettled(chosen.map((activity) => activity.done))
  }
}
