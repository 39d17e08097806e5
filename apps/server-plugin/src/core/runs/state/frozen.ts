import { join, relative } from 'node:path'
import { readBytes, toPosix } from '../../store/files.ts'
import { changeFiles } from '../../store/journal.ts'
import type { Ledger } from '../../store/ledger.ts'
import { sha256, textHash } from '../../store/text.ts'
import { placeOf } from '../format/location.ts'
import type { KnownRun } from '../registry.ts'

export interface RunWrites {
  /** What the host vouches for. The ledger keeps a copy, and any later difference is tampering. */
  frozen?: Record<string, string>
  /** What belongs to the author from now on. Null removes the file. */
  released?: Record<string, string | Uint8Array | null>
}

function freeze(ledger: Ledger, key: number, path: string, text: string | null): void {
  ledger.run('UPDATE run_files SET current = 0 WHERE run = ? AND path = ?', key, path)
  if (text === null) return
  ledger.run(
    'INSERT OR REPLACE INTO run_files VALUES (?, ?, ?, ?, 1)',
    key,
    path,
    textHash(text),
    ledger.blobs.put(text),
  )
}

/** Writes files of a run together with the ledger's account of them. */
export function writeRunFiles(
  ledger: Ledger,
  run: KnownRun,
  { frozen = {}, released = {} }: RunWrites,
): void {
  ledger.change(['runs'], () => {
    for (const [path, text] of Object.entries(frozen)) freeze(ledger, run.key, path, text)
    for (const path of Object.keys(released)) freeze(ledger, run.key, path, null)
    // Contained by the workspace, not the run's root: a link could move the root itself.
    const folder = toPosix(relative(run.workspace, run.dir))
    const changes = Object.entries({ ...frozen, ...released }).map(([path, content]) => ({
      path: `${folder}/${path}`,
      content,
    }))
    changeFiles(ledger, run.workspace, changes)
  })
}

/** Takes files as they are on disk for the host's own, as when they came with a pull. */
export function freezeAsFound(ledger: Ledger, run: KnownRun, paths: readonly string[]): void {
  ledger.change(['runs'], () => {
    for (const path of paths)
      freeze(ledger, run.key, path, readBytes(join(run.dir, path))?.toString('utf8') ?? null)
  })
}

export function frozenText(ledger: Ledger, key: number, path: string): string | undefined {
  const row = ledger.get<{ blob: string; workspace: string; id: string }>(
    'SELECT blob, workspace, id FROM run_files JOIN runs ON key = run WHERE run = ? AND path = ? AND current',
    key,
    path,
  )
  if (row && ledger.blobs.faultOf(row.blob)) {
    // The file in the workspace is a second copy, if it still has the hash that the ledger recorded.
    const present = readBytes(join(placeOf(row.workspace, row.id).dir, path))
    if (present && sha256(present) === row.blob) ledger.blobs.put(present)
  }
  return row && ledger.blobs.text(row.blob)
}

export function frozenPaths(ledger: Ledger, key: number): string[] {
  return ledger
    .all<{ path: string }>('SELECT path FROM run_files WHERE run = ? AND current', key)
    .map((row) => row.path)
}
