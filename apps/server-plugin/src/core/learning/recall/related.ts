import { queryNorm, type WeightedTerm } from './bm25.ts'
import type { Corpus } from './corpus.ts'
import type { ParsedQuery } from './query.ts'
import type { Entry } from './recall-index.ts'

export const LEADING_MATCHES = 10
const RELATED_TERMS = 20
const RELATED_WEIGHT = 0.3

/**
 * Pseudo-relevance feedback: the rare terms of the best matches that the query lacks. They lift a document
 * that is on the same subject in other words.
 */
export function relatedTerms(
  corpus: Corpus,
  query: ParsedQuery,
  leaders: { entry: Entry; score: number }[],
): WeightedTerm[] {
  const support = new Map<string, number>()
  for (const { entry, score } of leaders) {
    for (const { term } of entry.postings) support.set(term, (support.get(term) ?? 0) + score ** 2)
  }
  for (const term of query.terms.keys()) support.delete(term)

  const candidates: WeightedTerm[] = []
  for (const [term, votes] of support) {
    const count = corpus.documentsWith(term)
    if (count > 1) candidates.push({ term, weight: votes * corpus.rarity(term, count) })
  }
  const chosen = candidates.sort((a, b) => b.weight - a.weight).slice(0, RELATED_TERMS)
  const scale = RELATED_WEIGHT / (chosen[0]?.weight ?? 1) / queryNorm(corpus, query)
  return chosen.map(({ term, weight }) => ({ term, weight: weight * scale * corpus.rarity(term) }))
}
