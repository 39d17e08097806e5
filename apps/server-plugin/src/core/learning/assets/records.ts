import type { Asset, AssetFields } from '@workbench/shared/learning'
import type { Linked } from '@workbench/shared/links'
import type { Library } from '../context.ts'
import { fieldsOf } from './asset-file.ts'

/** The ledger's copy of an asset's file. `hash` is that of the text it was read from, or empty if it is gone. */
export interface AssetRecord {
  asset: Asset
  file: string
  hash: string
  /** Its file no longer reads, so it is set aside. */
  damaged: boolean
}

export interface AssetRow {
  seq: number
  file: string
  hash: string
  damaged: number
  data: string
}

export interface Authorship {
  author: string
  reason: string
  /** Names what asked for the revision, such as a tool call, so that a retry is known. */
  cause?: string | undefined
}

export function lessonPlace({ home, id, title }: Pick<Asset, 'home' | 'id' | 'title'>): Linked {
  return { path: ['learning', home, 'asset', id], label: title }
}

export function toRecord({ file, hash, damaged, data }: AssetRow): AssetRecord {
  return { asset: JSON.parse(data) as Asset, file, hash, damaged: damaged === 1 }
}

export function findRecord({ ledger }: Library, home: string, id: string): AssetRecord | undefined {
  const row = ledger.get<AssetRow>('SELECT * FROM assets WHERE home = ? AND id = ?', home, id)
  return row && toRecord(row)
}

/** Replacing the row gives it a new `seq`, by which every process finds what has changed. */
export function putRecord({ ledger }: Library, { asset, file, hash, damaged }: AssetRecord): void {
  const { home, id, kind, status, updatedAt } = asset
  const values = [home, id, file, hash, Number(damaged), kind, status, updatedAt, JSON.stringify(asset)]
  ledger.change(['learning'], () =>
    ledger.run('INSERT OR REPLACE INTO assets VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)', ...values),
  )
}

/** An asset whose record was set aside comes back from its file, and finds its earlier revisions still there. */
function lastRevision({ ledger }: Library, home: string, id: string): number {
  const sql = 'SELECT coalesce(max(revision), 0) AS n FROM asset_revisions WHERE home = ? AND id = ?'
  return ledger.get<{ n: number }>(sql, home, id)!.n
}

/** Records the next revision of an asset, unless it says what the last one does. */
export function revise(
  library: Library,
  home: string,
  given: AssetFields,
  { file, hash, author, reason, cause }: Authorship & Pick<AssetRecord, 'file' | 'hash'>,
): Asset {
  const before = findRecord(library, home, given.id)?.asset
  const fields = JSON.stringify(fieldsOf(given))
  const at = library.now().toISOString()
  const asset: Asset =
    before && JSON.stringify(fieldsOf(before)) === fields
      ? before
      : {
          ...fieldsOf(given),
          home,
          revision: (before?.revision ?? lastRevision(library, home, given.id)) + 1,
          fitness: before?.fitness ?? 0,
          createdAt: before?.createdAt ?? at,
          updatedAt: at,
        }
  if (asset !== before) {
    const values = [home, asset.id, asset.revision, fields, author, reason, cause ?? null, at]
    library.ledger.run('INSERT INTO asset_revisions VALUES (?, ?, ?, ?, ?, ?, ?, ?)', ...values)
  }
  putRecord(library, { asset, file, hash, damaged: false })
  return asset
}

/** The asset that `cause` has already written, if it has. */
export function causedBy(library: Library, cause: string | undefined): Asset | undefined {
  const sql = 'SELECT home, id FROM asset_revisions WHERE cause = ?'
  const row = library.ledger.get<{ home: string; id: string }>(sql, cause ?? null)
  return row && findRecord(library, row.home, row.id)?.asset
}
