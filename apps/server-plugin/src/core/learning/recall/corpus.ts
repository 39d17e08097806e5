import type { RecallIndex } from './recall-index.ts'
import type { RecallDocument } from './types.ts'

/** The statistics of several indexes taken as one, which is what makes their scores comparable. */
export class Corpus<Document extends RecallDocument = RecallDocument> {
  readonly indexes: readonly RecallIndex<Document>[]
  readonly size: number
  readonly averageLength: number

  constructor(indexes: readonly RecallIndex<Document>[]) {
    this.indexes = [...new Set(indexes)]
    this.size = this.indexes.reduce((sum, index) => sum + index.size, 0)
    this.averageLength = this.indexes.reduce((sum, index) => sum + index.totalLength, 0) / this.size || 1
  }

  documentsWith(term: string): number {
    let count = 0
    for (const index of this.indexes) count += index.postingsOf(term)?.slots.length ?? 0
    return count
  }

  /** Inverse document frequency, in the form that is never negative. */
  rarity(term: string, count = this.documentsWith(term)): number {
    return Math.log(1 + (this.size - count + 0.5) / (count + 0.5))
  }
}
