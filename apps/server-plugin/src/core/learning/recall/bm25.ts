import type { Corpus } from './corpus.ts'
import type { ParsedQuery } from './query.ts'
import type { Postings, RecallIndex } from './recall-index.ts'
import type { RecallDocument } from './types.ts'

/** BM25's k1 and b, at the values usual for passages rather than whole articles. */
const SATURATION = 0.9
const LENGTH_PENALTY = 0.4
const TITLE_WEIGHT = 3
const RELATIVE_WEIGHT = 0.5
/** Several of the query's terms count for more than one term of the same total weight. */
const COORDINATION = 0.3

const NOWHERE: Postings = { term: '', slots: [], inTitle: [], inBody: [], ordinals: [] }

export interface WeightedTerm {
  term: string
  weight: number
}

function saturate(frequency: number, dilution = 1): number {
  return (frequency * (SATURATION + 1)) / (frequency + SATURATION * dilution)
}

/** Title and body saturate apart, so that no repetition in a body outweighs a title. */
function strength(inTitle: number, inBody: number, length: number, averageLength: number): number {
  const title = inTitle === 0 ? 0 : TITLE_WEIGHT * saturate(inTitle)
  if (inBody === 0) return title
  return title + saturate(inBody, 1 - LENGTH_PENALTY + (LENGTH_PENALTY * length) / averageLength)
}

/** A term that the query repeats counts for more, as it does in a document. */
function weightOf(corpus: Corpus, term: string, repeats: number): number {
  return saturate(repeats) * corpus.rarity(term)
}

/** The length of the query's vector. Dividing by it puts two words and a whole task on one scale. */
export function queryNorm(corpus: Corpus, query: ParsedQuery): number {
  return Math.sqrt([...query.terms].reduce((sum, [term, n]) => sum + weightOf(corpus, term, n) ** 2, 0)) || 1
}

/** How well each document of one index matches a query's text. */
export class TextScores<Document extends RecallDocument = RecallDocument> {
  readonly index: RecallIndex<Document>
  /** The slots of the documents that have a word of the query. */
  readonly matches: number[] = []
  /** By slot. */
  readonly scores: Float64Array
  readonly #termCounts: Uint32Array
  readonly #corpus: Corpus

  constructor(corpus: Corpus, index: RecallIndex<Document>, query: ParsedQuery) {
    this.index = index
    this.scores = new Float64Array(index.lengths.length)
    this.#termCounts = new Uint32Array(index.lengths.length)
    this.#corpus = corpus

    for (const [term, repeats] of query.terms) {
      if (!query.fragments.has(term)) this.#addTerm(term, weightOf(corpus, term, repeats))
    }
    for (const term of query.fragments) {
      this.#addToMatches(this.scores, { term, weight: weightOf(corpus, term, query.terms.get(term)!) }, 1)
    }
    const norm = queryNorm(corpus, query)
    this.#scale(Array.from({ length: query.terms.size + 1 }, (_, count) => count ** COORDINATION / norm))
  }

  /** Scores the matches, by slot, for terms from outside the query. */
  scoreFurther(terms: WeightedTerm[]): Float64Array {
    const scores = new Float64Array(this.scores.length)
    for (const term of terms) this.#addToMatches(scores, term, 0)
    return scores
  }

  /** A document counts a term once: itself, or else the best of its relatives. */
  #addTerm(term: string, weight: number): void {
    const standIns = this.#relativeScores(term, weight)
    const { slots, inTitle, inBody } = this.index.postingsOf(term) ?? NOWHERE
    const [lengths, average] = [this.index.lengths, this.#corpus.averageLength]
    for (let at = 0; at < slots.length; at++) {
      const slot = slots[at]!
      if (standIns.size > 0) standIns.delete(slot)
      this.#count(slot, weight * strength(inTitle[at]!, inBody[at]!, lengths[slot]!, average))
    }
    for (const [slot, score] of standIns) this.#count(slot, score)
  }

  #relativeScores(term: string, termWeight: number): Map<number, number> {
    const scores = new Map<number, number>()
    const [lengths, average] = [this.index.lengths, this.#corpus.averageLength]
    for (const { term: relative, slots, inTitle, inBody } of this.index.relativesOf(term)) {
      const weight = RELATIVE_WEIGHT * Math.min(termWeight, this.#corpus.rarity(relative))
      slots.forEach((slot, at) => {
        const score = weight * strength(inTitle[at]!, inBody[at]!, lengths[slot]!, average)
        if (score > (scores.get(slot) ?? 0)) scores.set(slot, score)
      })
    }
    return scores
  }

  #count(slot: number, score: number): void {
    if (this.#termCounts[slot]!++ === 0) this.matches.push(slot)
    this.scores[slot]! += score
  }

  #addToMatches(scores: Float64Array, { term, weight }: WeightedTerm, coordination: 0 | 1): void {
    const { slots, inTitle, inBody } = this.index.postingsOf(term) ?? NOWHERE
    const [lengths, average, termCounts] = [this.index.lengths, this.#corpus.averageLength, this.#termCounts]
    for (let at = 0; at < slots.length; at++) {
      const slot = slots[at]!
      if (termCounts[slot] === 0) continue
      termCounts[slot]! += coordination
      scores[slot]! += weight * strength(inTitle[at]!, inBody[at]!, lengths[slot]!, average)
    }
  }

  #scale(factorByTermCount: number[]): void {
    for (const slot of this.matches) this.scores[slot]! *= factorByTermCount[this.#termCounts[slot]!]!
  }
}
