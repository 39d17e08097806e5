import { PHASE } from '@workbench/shared/phases'
import type { Ledger } from '../../store/ledger.ts'
import { META_FILE, parseMeta } from '../format/records.ts'
import type { RunFiles } from '../state/assess.ts'

/** A run's title. One that was made elsewhere has only its id, which is read as words. */
export function titleOf({ folder, records }: RunFiles): string {
  const heading = folder.artifacts
    .get(PHASE.requirements)
    ?.doc.header.find(({ text }) => text.startsWith('# '))
  const words = folder.id.replace(/^\d+[-_]/, '').replace(/[-_]+/g, ' ')
  return (
    records.meta?.title ?? heading?.text.slice(2).trim() ?? words.charAt(0).toUpperCase() + words.slice(1)
  )
}

const MAX_CACHED = 50_000
const titles = new Map<string, string>()

/** The title in the ledger's frozen copy, which is read once for each hash. A damaged copy gives none. */
export function recordedTitle(ledger: Ledger, key: number | null): string | undefined {
  const sql = 'SELECT blob FROM run_files WHERE run = ? AND path = ? AND current'
  const hash = ledger.get<{ blob: string }>(sql, key, META_FILE)?.blob
  if (titles.size >= MAX_CACHED) titles.clear()
  try {
    return hash && titles.getOrInsertComputed(hash, () => parseMeta(ledger.blobs.text(hash)).title)
  } catch {
    return undefined
  }
}
