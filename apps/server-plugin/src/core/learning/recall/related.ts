import { strength } from './bm25.ts'
import type { Corpus } from './corpus.ts'
import { Leaders, type Ranked } from './leaders.ts'
import type { ParsedQuery } from './query.ts'
import type { Entry } from './recall-index.ts'

const LEADING_MATCHES = 10
const RELATED_TERMS = 20
const RELATED_WEIGHT = 0.3

/**
 * Pseudo-relevance feedback: the weights of the rare terms that the best matches have and the query lacks.
 * They lift a document that is on the same subject in other words.
 */
export function relatedTerms(
  corpus: Corpus,
  query: ParsedQuery,
  ranked: { entry: Entry; text: number }[],
): Map<string, number> {
  const support = new Map<string, number>()
  for (const { entry, text } of ranked.slice(0, LEADING_MATCHES)) {
    for (const { term } of entry.postings) support.set(term, (support.get(term) ?? 0) + text ** 2)
  }
  for (const term of query.terms.keys()) support.delete(term)

  const chosen = new Leaders<Ranked>(RELATED_TERMS)
  support.forEach((votes, term) => {
    const count = corpus.documentsWith(term)
    const score = votes * corpus.rarity(term, count)
    if (count > 1 && score > 0 && score >= chosen.threshold) chosen.add({ id: term, score })
  })
  const scale = RELATED_WEIGHT / (chosen.best[0]?.score ?? 1)
  return new Map(chosen.best.map(({ id, score }) => [id, score * scale * corpus.rarity(id)]))
}

export function relatedScore(corpus: Corpus, weights: Map<string, number>, entry: Entry): number {
  return entry.postings.reduce((sum, postings, ordinal) => {
    const weight = weights.get(postings.term)
    if (weight === undefined) return sum
    return sum + weight * strength(postings, entry.positions[ordinal]!, entry.length, corpus.averageLength)
  }, 0)
}
