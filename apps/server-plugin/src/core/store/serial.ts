/** Runs asynchronous work one piece at a time for each key. */
export class Serial {
  readonly #tails = new Map<string, Promise<unknown>>()

  run<Result>(key: string, work: () => Promise<Result>): Promise<Result> {
    const result = (this.#tails.get(key) ?? Promise.resolve()).then(work)
    const tail = result
      .catch(() => undefined)
      .finally(() => this.#tails.get(key) === tail && this.#tails.delete(key))
    this.#tails.set(key, tail)
    return result
  }

  async idle(): Promise<void> {
    while (this.#tails.size > 0) await Promise.all(this.#tails.values())
  }
}
