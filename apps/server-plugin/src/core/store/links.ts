import type { Link, Linked, LinkKind } from '@workbench/shared/links'
import type { Ledger } from './ledger.ts'

/** Records that one area's record has led to another's. Doing so again only renews the labels. */
export function link(ledger: Ledger, source: Linked, kind: LinkKind, target: Linked): void {
  ledger.change(['links'], () =>
    ledger.run(
      `INSERT INTO links VALUES (NULL, ?, ?, ?, ?, ?)
       ON CONFLICT DO UPDATE SET source_label = excluded.source_label, target_label = excluded.target_label`,
      kind,
      JSON.stringify(source.path),
      source.label,
      JSON.stringify(target.path),
      target.label,
    ),
  )
}

/** A record's links in both directions, the oldest first. */
export function linksOf(ledger: Ledger, path: readonly string[]): Link[] {
  const key = JSON.stringify(path)
  return ledger
    .all<Omit<Link, 'path'> & { seq: number; path: string }>(
      `SELECT seq, kind, 'from' AS end, source AS path, source_label AS label FROM links WHERE target = ?
       UNION ALL SELECT seq, kind, 'to', target, target_label FROM links WHERE source = ? ORDER BY seq`,
      key,
      key,
    )
    .map(({ seq: _seq, ...row }) => ({ ...row, path: JSON.parse(row.path) as string[] }))
}
