export interface Ranked {
  id: string
  score: number
}

/** Best first. Ties go by id, so that the order in which documents were indexed never shows. */
export function byRank(a: Ranked, b: Ranked): number {
  return b.score - a.score || (a.id < b.id ? -1 : Number(a.id > b.id))
}

/** The best `limit` of a stream of items, in order, without sorting them all. */
export class Leaders<Item extends Ranked> {
  readonly best: Item[] = []
  /** No lower score can be among the best. */
  threshold = 0
  readonly #limit: number

  constructor(limit: number) {
    this.#limit = limit
  }

  add(item: Item): void {
    const { best } = this
    let low = 0
    let high = best.length
    while (low < high) {
      const middle = (low + high) >>> 1
      if (byRank(best[middle]!, item) <= 0) low = middle + 1
      else high = middle
    }
    if (low >= this.#limit) return
    best.splice(low, 0, item)
    if (best.length > this.#limit) best.pop()
    if (best.length === this.#limit) this.threshold = best.at(-1)!.score
  }
}
