import { scoreText, weighQuery } from './bm25.ts'
import { Corpus } from './corpus.ts'
import { Fit } from './fit.ts'
import { byRank, Leaders } from './leaders.ts'
import type { PathMatch } from './path-index.ts'
import { parseQuery } from './query.ts'
import type { Entry, RecallIndex } from './recall-index.ts'
import { relatedScore, relatedTerms } from './related.ts'
import type { RecallDocument, RecallHit, RecallQuery, ScoreParts } from './types.ts'

/** How many of the best matches are ranked again with related words. */
const RERANKED = 50
const PATH_WEIGHT = 4
/** Phase and feedback are shares of the relevance, so that neither can make a hit. */
const PHASE_SHARE = 0.2
const FEEDBACK_SHARE = 0.15

interface Candidate<Document extends RecallDocument> extends ScoreParts {
  id: string
  score: number
  entry: Entry<Document>
  pathMatch: PathMatch | undefined
}

function candidate<Document extends RecallDocument>(
  query: RecallQuery<Document>,
  entry: Entry<Document>,
  pathMatch: PathMatch | undefined,
  text: number,
  related: number,
): Candidate<Document> {
  const { document } = entry
  const paths = pathMatch ? (PATH_WEIGHT * pathMatch.depth) / (pathMatch.depth + 2) : 0
  const relevance = text + related + paths
  const phase = query.phase && document.phases?.includes(query.phase) ? PHASE_SHARE * relevance : 0
  const feedback = FEEDBACK_SHARE * Math.max(-1, Math.min(1, document.feedback || 0)) * relevance
  const score = relevance + phase + feedback
  return { id: document.id, score, entry, pathMatch, text, related, paths, phase, feedback }
}

function hitOf<Document extends RecallDocument>(
  { id, score, entry, pathMatch, ...parts }: Candidate<Document>,
  fit: Fit,
): RecallHit<Document> {
  const { words, fits } = fit.judge(entry)
  const matched = { words, paths: pathMatch?.patterns ?? [] }
  return { id, document: entry.document, score, parts, matched, fits: fits || pathMatch !== undefined }
}

/** Ranks the documents of several indexes exactly as if one index held them all. */
export function searchIndexes<Document extends RecallDocument>(
  indexes: readonly RecallIndex<Document>[],
  query: RecallQuery<Document>,
): RecallHit<Document>[] {
  const corpus = new Corpus(indexes)
  const parsed = parseQuery(query.text)
  const weighted = weighQuery(corpus, parsed)
  const fit = new Fit(corpus, parsed)

  // With a little room, so that rounding never drops a tie.
  const mostNudged = 1.001 + FEEDBACK_SHARE + (query.phase ? PHASE_SHARE : 0)
  const leaders = new Leaders<Candidate<Document>>(Math.max(query.limit, RERANKED))
  const offer = (entry: Entry<Document>, text: number, pathMatch?: PathMatch): void => {
    const offered = candidate(query, entry, pathMatch, text, 0)
    if (offered.score < leaders.threshold || (query.filter && !query.filter(entry.document))) return
    if (!query.fittingOnly || pathMatch || fit.judge(entry).fits) leaders.add(offered)
  }
  for (const index of corpus.indexes) {
    const pathMatches = index.paths.match(query.changedPaths ?? [])
    const textOfPathMatch = new Map<number, number>()
    scoreText(corpus, index, weighted, (slot, text) => {
      if (pathMatches.size > 0 && pathMatches.has(slot)) textOfPathMatch.set(slot, text)
      else if (text * mostNudged >= leaders.threshold) offer(index.entryAt(slot), text)
      return textOfPathMatch.size < pathMatches.size ? 0 : leaders.threshold / mostNudged
    })
    for (const [slot, match] of pathMatches) offer(index.entryAt(slot), textOfPathMatch.get(slot) ?? 0, match)
  }

  const weights = relatedTerms(corpus, parsed, leaders.best)
  const reranked = leaders.best.map((first, place) => {
    if (place >= RERANKED) return first
    // What the query did not ask for never outweighs what it did.
    const related = Math.min(first.text, relatedScore(corpus, weights, first.entry) / weighted.norm)
    return candidate(query, first.entry, first.pathMatch, first.text, related)
  })
  return reranked
    .sort(byRank)
    .slice(0, Math.max(0, query.limit))
    .map((each) => hitOf(each, fit))
}
