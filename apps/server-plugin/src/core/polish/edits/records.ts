import { join } from 'node:path'
import type { DiffFile } from '@workbench/shared/evidence'
import { textDiff } from '../../evidence/text-diff.ts'
import { readText } from '../../store/files.ts'
import type { Ledger } from '../../store/ledger.ts'
import { type Content, transplant } from './merge.ts'

/** One change to one file. It is `begun` while a tool is still writing. */
export interface Edit {
  id: number
  agent_id: string
  /** Null until a report claims it. */
  unit: number | null
  path: string
  /** Hashes of frozen texts; null where there was no file. */
  before: string | null
  after: string | null
  state: 'begun' | 'made' | 'undone'
}

export function editsWhere(
  ledger: Ledger,
  polishId: string,
  condition: string,
  ...values: (string | number)[]
): Edit[] {
  const sql = `SELECT * FROM polish_edits WHERE polish_id = ? AND ${condition} ORDER BY id`
  return ledger.all<Edit>(sql, polishId, ...values)
}

export function editsOfUnit(ledger: Ledger, polishId: string, unit: number): Edit[] {
  return editsWhere(ledger, polishId, "unit = ? AND state = 'made'", unit)
}

export function unclaimedEdits(ledger: Ledger, polishId: string, agentId: string): Edit[] {
  return editsWhere(ledger, polishId, "unit IS NULL AND state = 'made' AND agent_id = ?", agentId)
}

export function claim(ledger: Ledger, edits: Edit[], unit: number): void {
  for (const { id } of edits) ledger.run('UPDATE polish_edits SET unit = ? WHERE id = ?', unit, id)
}

export function freeze(ledger: Ledger, content: Content): string | null {
  return content === null ? null : ledger.blobs.put(content)
}

export function thaw(ledger: Ledger, hash: string | null): Content {
  return hash === null ? null : ledger.blobs.text(hash)
}

export function contentOf(root: string, path: string): Content {
  return readText(join(root, path)) ?? null
}

export function addEdit(ledger: Ledger, polishId: string, edit: Omit<Edit, 'id'>): number {
  return ledger.get<{ id: number }>(
    'INSERT INTO polish_edits VALUES (NULL, ?, ?, ?, ?, ?, ?, ?) RETURNING id',
    polishId,
    edit.agent_id,
    edit.unit,
    edit.path,
    edit.before,
    edit.after,
    edit.state,
  )!.id
}

export function pathsOf(edits: Edit[]): string[] {
  return [...new Set(edits.map(({ path }) => path))]
}

/** What some edits changed, without what others changed between them. */
export function diffOf(ledger: Ledger, edits: Edit[]): DiffFile[] {
  return pathsOf(edits).map((path) => {
    const own = edits.filter((edit) => edit.path === path)
    const before = thaw(ledger, own[0]!.before)
    const after = own.reduce((text: Content, edit) => {
      const next = thaw(ledger, edit.after)
      return transplant(thaw(ledger, edit.before), next, text) ?? next
    }, before)
    return textDiff(path, before ?? undefined, after ?? undefined)
  })
}
