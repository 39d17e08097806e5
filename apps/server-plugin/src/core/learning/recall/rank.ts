import { TextScores, type WeightedTerm } from './bm25.ts'
import { Corpus } from './corpus.ts'
import { Fit } from './fit.ts'
import { Leaders } from './leaders.ts'
import type { PathMatch } from './path-index.ts'
import { type ParsedQuery, parseQuery } from './query.ts'
import type { Entry, RecallIndex } from './recall-index.ts'
import { LEADING_MATCHES, relatedTerms } from './related.ts'
import type { RecallDocument, RecallHit, RecallQuery, ScoreParts } from './types.ts'

const PATH_WEIGHT = 4
/** Phase and feedback are shares of the relevance, so that neither can make a hit. */
const PHASE_SHARE = 0.2
const FEEDBACK_SHARE = 0.15
const MOST_NUDGED = 1 + PHASE_SHARE + FEEDBACK_SHARE

interface Scored<Document extends RecallDocument> {
  id: string
  score: number
  entry: Entry<Document>
}

interface Candidate<Document extends RecallDocument> extends Scored<Document> {
  parts: ScoreParts
  paths: string[]
}

function expansionOf<Document extends RecallDocument>(
  corpus: Corpus<Document>,
  parsed: ParsedQuery,
  scored: TextScores<Document>[],
  filter: RecallQuery<Document>['filter'],
): WeightedTerm[] {
  const leaders = new Leaders<Scored<Document>>(LEADING_MATCHES)
  for (const { index, matches, scores } of scored) {
    for (const slot of matches) {
      const score = scores[slot]!
      if (!leaders.admits(score)) continue
      const entry = index.entryAt(slot)
      if (!filter || filter(entry.document)) leaders.add({ id: entry.document.id, score, entry })
    }
  }
  return relatedTerms(corpus, parsed, leaders.best())
}

function pathScore({ depth }: PathMatch): number {
  return (PATH_WEIGHT * depth) / (depth + 2)
}

function nudges(
  { phases, feedback }: RecallDocument,
  phase: string | undefined,
  relevance: number,
): Pick<ScoreParts, 'phase' | 'feedback'> {
  return {
    phase: phase !== undefined && phases?.includes(phase) ? PHASE_SHARE * relevance : 0,
    feedback: FEEDBACK_SHARE * Math.max(-1, Math.min(1, feedback || 0)) * relevance,
  }
}

/** Ranks the documents of several indexes exactly as if one index held them all. */
export function searchIndexes<Document extends RecallDocument>(
  indexes: readonly RecallIndex<Document>[],
  query: RecallQuery<Document>,
): RecallHit<Document>[] {
  const corpus = new Corpus(indexes)
  const parsed = parseQuery(query.text)
  const fit = new Fit(corpus, parsed)
  const scored = corpus.indexes.map((index) => new TextScores(corpus, index, parsed))
  const expansion = expansionOf(corpus, parsed, scored, query.filter)

  const leaders = new Leaders<Candidate<Document>>(query.limit)
  for (const textScores of scored) {
    const { index, matches, scores } = textScores
    const relatedScores = textScores.scoreFurther(expansion)
    const pathMatches = index.paths.match(query.changedPaths ?? [])
    const byPathAlone = [...pathMatches.keys()].filter((slot) => scores[slot] === 0)
    for (const slot of matches.concat(byPathAlone)) {
      const text = scores[slot]!
      // What the query did not ask for never outweighs what it did.
      const related = Math.min(text, relatedScores[slot]!)
      const pathMatch = pathMatches.size > 0 ? pathMatches.get(slot) : undefined
      const paths = pathMatch ? pathScore(pathMatch) : 0
      const relevance = text + related + paths
      if (!leaders.admits(relevance * MOST_NUDGED)) continue

      const entry = index.entryAt(slot)
      const { phase, feedback } = nudges(entry.document, query.phase, relevance)
      const score = relevance + phase + feedback
      if (!leaders.admits(score) || (query.filter && !query.filter(entry.document))) continue
      if (query.fittingOnly && !pathMatch && !fit.judge(entry).fits) continue
      const parts = { text, related, paths, phase, feedback }
      leaders.add({ id: entry.document.id, score, entry, parts, paths: pathMatch?.patterns ?? [] })
    }
  }
  return leaders.best().map(({ id, score, entry, parts, paths }) => {
    const { words, fits } = fit.judge(entry)
    return {
      id,
      document: entry.document,
      score,
      parts,
      matched: { words, paths },
      fits: fits || paths.length > 0,
    }
  })
}
