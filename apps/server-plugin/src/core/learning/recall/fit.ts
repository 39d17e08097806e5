import { lazy } from '../../store/lazy.ts'
import type { Corpus } from './corpus.ts'
import type { ParsedQuery, QueryWord } from './query.ts'
import type { Entry } from './recall-index.ts'
import { termsOf } from './terms.ts'
import { EVERYDAY_WORDS } from './vocabulary.ts'

/** The share of documents expected to have a word, until the corpus is large enough to say. */
const PRIOR_CHANCE = 0.004
const PRIOR_DOCUMENTS = 50
const PRIOR_LENGTH = 30
/** However short a document is, one stray word of a long task must not be enough. */
const LEAST_EXPOSURE = 0.5
const DEVIATIONS_TO_FIT = 4

const everydayTerms = lazy(() => new Set(EVERYDAY_WORDS.flatMap(termsOf)))

function isEveryday({ terms }: QueryWord): boolean {
  return terms.every((term) => everydayTerms().has(term) || term.length === 1)
}

function chanceOf(corpus: Corpus, { terms }: QueryWord): number {
  // The document being judged is no evidence that its own words are common.
  const others = Math.max(0, Math.min(...terms.map((term) => corpus.documentsWith(term))) - 1)
  return (others + PRIOR_CHANCE * PRIOR_DOCUMENTS) / (corpus.size + PRIOR_DOCUMENTS)
}

/**
 * Tells shared words that mean something from those that any two texts have. Each word is worth its surprise,
 * and a document fits when its total is far above what an unrelated one of its length would collect.
 */
export class Fit {
  readonly #words: (QueryWord & { surprise: number })[] = []
  readonly #terms: ParsedQuery['terms']
  readonly #usualLength: number
  #mean = 0
  #variance = 0

  constructor(corpus: Corpus, query: ParsedQuery) {
    for (const word of query.words) {
      const chance = chanceOf(corpus, word)
      const surprise = isEveryday(word) ? 0 : -Math.log(chance)
      this.#words.push({ ...word, surprise })
      this.#mean += chance * surprise
      this.#variance += chance * (1 - chance) * surprise ** 2
    }
    this.#terms = query.terms
    this.#usualLength =
      (corpus.averageLength * corpus.size + PRIOR_LENGTH * PRIOR_DOCUMENTS) / (corpus.size + PRIOR_DOCUMENTS)
  }

  judge(entry: Entry): { words: string[]; fits: boolean } {
    const present = new Set<string>()
    for (const { term } of entry.postings) if (this.#terms.has(term)) present.add(term)
    const shared = this.#words.filter(({ terms }) => terms.every((term) => present.has(term)))
    const surprise = shared.reduce((sum, word) => sum + word.surprise, 0)
    const exposure = Math.max(LEAST_EXPOSURE, entry.postings.length / this.#usualLength)
    const byChance = exposure * this.#mean + DEVIATIONS_TO_FIT * Math.sqrt(exposure * this.#variance)
    const hasEveryWord = shared.length > 0 && shared.length === this.#words.length
    return { words: [...new Set(shared.map(({ text }) => text))], fits: hasEveryWord || surprise > byChance }
  }
}
