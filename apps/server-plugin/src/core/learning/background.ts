/** Work that outlasts the request that began it. Closing stops it and waits. */
export class Background {
  readonly #tasks = new Map<string, { stop: AbortController; done: Promise<unknown> }>()
  readonly #disposers: (() => void)[] = []

  /** If work with that key is under way, its result is shared and `work` is not begun. */
  run<Result>(key: string, work: (signal: AbortSignal) => Promise<Result>): Promise<Result> {
    const running = this.#tasks.get(key)
    if (running) return running.done as Promise<Result>
    const stop = new AbortController()
    const done = work(stop.signal).finally(() => this.#tasks.delete(key))
    this.#tasks.set(key, { stop, done })
    // An unhandled rejection would take DSH down.
    done.catch(() => undefined)
    return done
  }

  cancel(key: string): void {
    this.#tasks.get(key)?.stop.abort()
  }

  onClose(dispose: () => void): void {
    this.#disposers.push(dispose)
  }

  async close(): Promise<void> {
    for (const dispose of this.#disposers.splice(0)) dispose()
    const tasks = [...this.#tasks.values()]
    for (const { stop } of tasks) stop.abort()
    await Promise.allSettled(tasks.map(({ done }) => done))
  }
}
