import type { Corpus } from './corpus.ts'
import type { ParsedQuery } from './query.ts'
import type { Postings, RecallIndex } from './recall-index.ts'

/** BM25's k1 and b, at the values usual for passages rather than whole articles. */
const SATURATION = 0.9
const LENGTH_PENALTY = 0.4
const TITLE_WEIGHT = 3
const RELATIVE_WEIGHT = 0.5
/** Several of the query's terms count for more than one term of the same total weight. */
const COORDINATION = 0.3

export interface WeightedTerm {
  term: string
  weight: number
}

function saturate(frequency: number): number {
  return (frequency * (SATURATION + 1)) / (frequency + SATURATION)
}

/** Title and body saturate apart, so that no repetition in a body outweighs a title. */
function strength(postings: Postings, at: number, relativeLength: number): number {
  const inBody = postings.inBody[at]! / (1 - LENGTH_PENALTY + LENGTH_PENALTY * relativeLength)
  return saturate(inBody) + TITLE_WEIGHT * saturate(postings.inTitle[at]!)
}

/** Scores of one index's documents, by slot. Each idea counts once, through the best of its forms. */
class Tally {
  readonly scores: Float64Array
  readonly ideas: Uint32Array
  readonly #lastIdea: Uint32Array
  readonly #lastScore: Float64Array
  readonly #index: RecallIndex
  readonly #averageLength: number
  #idea = 0

  constructor(corpus: Corpus, index: RecallIndex) {
    const slots = index.lengths.length
    const buffer = new ArrayBuffer(slots * 24)
    this.scores = new Float64Array(buffer, 0, slots)
    this.#lastScore = new Float64Array(buffer, slots * 8, slots)
    this.ideas = new Uint32Array(buffer, slots * 16, slots)
    this.#lastIdea = new Uint32Array(buffer, slots * 20, slots)
    this.#index = index
    this.#averageLength = corpus.averageLength
  }

  add(forms: WeightedTerm[]): void {
    const { scores, ideas } = this
    const [lastIdea, lastScore, lengths] = [this.#lastIdea, this.#lastScore, this.#index.lengths]
    const idea = ++this.#idea
    for (const { term, weight } of forms) {
      const postings = this.#index.postingsOf(term)
      if (!postings) continue
      for (let at = 0; at < postings.slots.length; at++) {
        const slot = postings.slots[at]!
        const score = weight * strength(postings, at, lengths[slot]! / this.#averageLength)
        const counted = lastIdea[slot] === idea ? lastScore[slot]! : 0
        if (score <= counted) continue
        if (counted === 0) ideas[slot]!++
        scores[slot]! += score - counted
        lastIdea[slot] = idea
        lastScore[slot] = score
      }
    }
  }
}

/** The length of the query's vector. Dividing by it puts two words and a whole task on one scale. */
export function queryNorm(corpus: Corpus, query: ParsedQuery): number {
  return Math.sqrt(query.terms.reduce((sum, term) => sum + corpus.rarity(term) ** 2, 0)) || 1
}

/** The text score of each slot, zero where the document has none of the query's words. */
export function scoreText(corpus: Corpus, index: RecallIndex, query: ParsedQuery): Float64Array {
  const norm = queryNorm(corpus, query)
  const formsOf = (term: string): WeightedTerm[] => {
    const rarity = corpus.rarity(term)
    const relatives = index.relativesOf(term).sort()
    return [
      { term, weight: rarity / norm },
      ...relatives.map((relative) => ({
        term: relative,
        weight: (RELATIVE_WEIGHT * Math.min(rarity, corpus.rarity(relative))) / norm,
      })),
    ]
  }
  const tally = new Tally(corpus, index)
  for (const term of query.terms) if (!query.fragments.has(term)) tally.add(formsOf(term))
  const words = query.fragments.size > 0 ? tally.ideas.slice() : tally.ideas
  for (const term of query.fragments) tally.add(formsOf(term))

  const { scores, ideas } = tally
  const bonus = Array.from({ length: query.terms.length + 1 }, (_, count) => count ** COORDINATION)
  for (let slot = 0; slot < scores.length; slot++) scores[slot]! *= words[slot] ? bonus[ideas[slot]!]! : 0
  return scores
}

export function scoreTerms(corpus: Corpus, index: RecallIndex, terms: WeightedTerm[]): Float64Array {
  const tally = new Tally(corpus, index)
  for (const term of terms) tally.add([term])
  return tally.scores
}
