export { findDuplicate, findRestated } from './duplicates.ts'
export { searchIndexes } from './rank.ts'
export { RecallIndex } from './recall-index.ts'
export type { RecallDocument, RecallHit, RecallQuery } from './types.ts'
