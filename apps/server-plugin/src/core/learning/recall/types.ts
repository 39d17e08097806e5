export interface RecallDocument {
  id: string
  title: string
  body: string
  tags?: readonly string[]
  /** Files, folders or globs that the document is about, relative to the repository. */
  paths?: readonly string[]
  phases?: readonly string[]
  /** From -1 (it misled) to 1 (it helped). Anything beyond is clamped. */
  feedback?: number
}

export interface RecallQuery<Document extends RecallDocument = RecallDocument> {
  text: string
  changedPaths?: readonly string[]
  phase?: string
  limit: number
  /** A document that it refuses is no hit, and its words play no part in `related`. */
  filter?: (document: Document) => boolean
  /** Keeps only the hits that fit, before `limit` applies. */
  fittingOnly?: boolean
}

export interface ScoreParts {
  /** The query's words, by BM25. */
  text: number
  /** Further words that the document shares with the best matches. */
  related: number
  paths: number
  phase: number
  feedback: number
}

export interface RecallHit<Document extends RecallDocument = RecallDocument> {
  id: string
  document: Document
  /** The sum of `parts`. */
  score: number
  parts: ScoreParts
  /** The query's words that the document has, and its own path patterns that a changed path met. */
  matched: { words: string[]; paths: string[] }
  /** It is about a changed path, or shares more with the query than chance explains. */
  fits: boolean
}
