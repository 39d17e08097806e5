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

interface WeightedTerm {
  term: string
  weight: number
}

export interface WeightedQuery {
  /** Heaviest first, so that the likely winners are met early and later documents are dismissed at a glance. */
  terms: WeightedTerm[]
  fragments: WeightedTerm[]
  /** The length of the query's vector. Dividing by it puts two words and a whole task on one scale. */
  norm: number
}

/** Working memory of one search of one index. */
interface Tally {
  /** By slot. */
  scores: Float64Array
  termCounts: Uint32Array
  /** The first `matchCount` are the slots that have a score. */
  matches: Uint32Array
  matchCount: number
}

/** Allocating a tally costs as much as a search, so the last one is kept. */
let spareTally: Tally | undefined

function takeTally(slots: number): Tally {
  const spare = spareTally
  spareTally = undefined
  if (spare && spare.scores.length >= slots) {
    spare.scores.fill(0, 0, slots)
    spare.termCounts.fill(0, 0, slots)
    spare.matchCount = 0
    return spare
  }
  const room = 2 * slots
  return {
    scores: new Float64Array(room),
    termCounts: new Uint32Array(room),
    matches: new Uint32Array(room),
    matchCount: 0,
  }
}

function saturate(frequency: number, dilution: number): number {
  return (frequency * (SATURATION + 1)) / (frequency + SATURATION * dilution)
}

/** Title and body saturate apart, so that no repetition in a body outweighs a title. */
export function strength(postings: Postings, at: number, length: number, averageLength: number): number {
  const inTitle = postings.inTitle[at]!
  const inBody = postings.inBody[at]!
  const title = inTitle === 0 ? 0 : TITLE_WEIGHT * saturate(inTitle, 1)
  if (inBody === 0) return title
  return title + saturate(inBody, 1 - LENGTH_PENALTY + (LENGTH_PENALTY * length) / averageLength)
}

export function weighQuery(corpus: Corpus, query: ParsedQuery): WeightedQuery {
  const all = [...query.terms]
    .map(([term, repeats]) => ({ term, weight: saturate(repeats, 1) * corpus.rarity(term) }))
    .sort((a, b) => b.weight - a.weight)
  return {
    terms: all.filter(({ term }) => !query.fragments.has(term)),
    fragments: all.filter(({ term }) => query.fragments.has(term)),
    norm: Math.sqrt(all.reduce((sum, { weight }) => sum + weight ** 2, 0)) || 1,
  }
}

function count(tally: Tally, slot: number, score: number): void {
  if (tally.termCounts[slot]!++ === 0) tally.matches[tally.matchCount++] = slot
  tally.scores[slot]! += score
}

/** The best score that each document gets from the term's relatives, by slot. */
function relativeScores(
  corpus: Corpus,
  index: RecallIndex,
  { term, weight }: WeightedTerm,
): Map<number, number> {
  const scores = new Map<number, number>()
  for (const postings of index.relativesOf(term)) {
    const relativeWeight = RELATIVE_WEIGHT * Math.min(weight, corpus.rarity(postings.term))
    postings.slots.forEach((slot, at) => {
      const score = relativeWeight * strength(postings, at, index.lengths[slot]!, corpus.averageLength)
      if (score > (scores.get(slot) ?? 0)) scores.set(slot, score)
    })
  }
  return scores
}

/** A document counts a term once: itself, or else the best of its relatives. */
function addTerm(tally: Tally, corpus: Corpus, index: RecallIndex, term: WeightedTerm): void {
  const standIns = relativeScores(corpus, index, term)
  const postings = index.postingsOf(term.term)
  if (postings) {
    const { slots } = postings
    for (let at = 0; at < slots.length; at++) {
      const slot = slots[at]!
      count(tally, slot, term.weight * strength(postings, at, index.lengths[slot]!, corpus.averageLength))
    }
    if (standIns.size > 0) for (const slot of slots) standIns.delete(slot)
  }
  for (const [slot, score] of standIns) count(tally, slot, score)
}

function addFragment(tally: Tally, corpus: Corpus, index: RecallIndex, { term, weight }: WeightedTerm): void {
  const postings = index.postingsOf(term)
  postings?.slots.forEach((slot, at) => {
    if (tally.termCounts[slot] === 0) return
    count(tally, slot, weight * strength(postings, at, index.lengths[slot]!, corpus.averageLength))
  })
}

/**
 * Calls `visit` with the text score of each document that has a word of the query. It answers with the least
 * score that it still wants to see.
 */
export function scoreText(
  corpus: Corpus,
  index: RecallIndex,
  { terms, fragments, norm }: WeightedQuery,
  visit: (slot: number, score: number) => number,
): void {
  const tally = takeTally(index.lengths.length)
  for (const term of terms) addTerm(tally, corpus, index, term)
  for (const fragment of fragments) addFragment(tally, corpus, index, fragment)

  const factors = new Float64Array(terms.length + fragments.length + 1).map(
    (_, n) => n ** COORDINATION / norm,
  )
  const { scores, termCounts, matches, matchCount } = tally
  let wanted = 0
  for (let at = 0; at < matchCount; at++) {
    const slot = matches[at]!
    const score = scores[slot]! * factors[termCounts[slot]!]!
    if (score >= wanted) wanted = visit(slot, score)
  }
  spareTally = tally
}
