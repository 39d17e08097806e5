import type { Asset, AssetKind } from '@workbench/shared/learning'
import type { Scope } from '../homes/repository.ts'
import type { RecallDocument } from '../recall/index.ts'

/** Anything that can be recalled, as the ranker holds it. */
export interface Lesson extends RecallDocument, Scope {
  /** The address of its Home, or the repository of a shard. */
  shelf: string
  kind: AssetKind | 'shard' | 'worklog'
  status: string
  /** An asset's revision, or the hash of a shard's entry. */
  version: string
}

export function lessonOf(asset: Asset): Lesson {
  const { id, title, body, tags, paths, phases, kind, status, repository, remote } = asset
  const own = { shelf: asset.home, version: String(asset.revision), feedback: asset.fitness }
  return { id, title, body, tags, paths, phases, kind, status, repository, remote, ...own }
}
