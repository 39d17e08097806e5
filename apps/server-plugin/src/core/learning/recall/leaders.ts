/** The best `limit` of a stream of scored items, without sorting them all. */
export class Leaders<Item extends { id: string; score: number }> {
  readonly #limit: number
  #items: Item[] = []
  #threshold = 0

  constructor(limit: number) {
    this.#limit = Math.max(0, Math.floor(limit))
  }

  /** Whether an item with this score could still be among the best. */
  admits(score: number): boolean {
    return score >= this.#threshold
  }

  add(item: Item): void {
    if (this.#items.push(item) >= 2 * this.#limit) this.best()
  }

  /** Best first. Ties go by id, so that the order in which documents were indexed never shows. */
  best(): Item[] {
    this.#items.sort((a, b) => b.score - a.score || (a.id < b.id ? -1 : Number(a.id > b.id)))
    this.#items = this.#items.slice(0, this.#limit)
    if (this.#items.length === this.#limit) this.#threshold = this.#items.at(-1)?.score ?? Infinity
    return this.#items
  }
}
