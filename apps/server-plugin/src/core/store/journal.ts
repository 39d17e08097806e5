import { rmSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { messageOf, WorkbenchError } from '@workbench/shared/errors'
import { isDiskFull, requireRoom } from './disk.ts'
import { contain, fileStamp, writeAtomic } from './files.ts'
import type { Ledger } from './ledger.ts'
import { sha256 } from './text.ts'

export interface FileChange {
  /** From the root that is given with it. */
  path: string
  /** Null removes the file. */
  content: string | Uint8Array | null
}

interface PendingFile {
  id: number
  root: string
  path: string
  content: Uint8Array | null
  /** Before format 9, the hash of the content. */
  blob: string | null
  stamp: string
}

// The last part is left unresolved: a link there is replaced, never followed.
function locate(root: string, path: string): string {
  return join(contain(root, dirname(path)), basename(path))
}

/**
 * Changes files together with the records of the open transaction. The intent commits with the records and
 * the files follow, so a crash between the two is made good by `finishPendingFiles`.
 */
export function changeFiles(ledger: Ledger, root: string, changes: readonly FileChange[]): void {
  ledger.change([], () => {
    // Asked before the commit, since after it the change could only be left half made.
    const bytes = changes.reduce((sum, { content }) => sum + Buffer.byteLength(content ?? ''), 0)
    if (bytes > 0) requireRoom(root, bytes)
    for (const { path, content } of changes) {
      ledger.run(
        'INSERT OR REPLACE INTO pending_files (root, path, content, stamp) VALUES (?, ?, ?, ?)',
        root,
        path,
        typeof content === 'string' ? Buffer.from(content) : content,
        fileStamp(locate(root, path)),
      )
    }
    ledger.afterCommit(() => {
      const failures = finishPendingFiles(ledger)
      if (failures.length > 0) throw new WorkbenchError('internal', failures.join(' '))
    })
  })
}

function writeOwed(ledger: Ledger, { root, path, content, blob, stamp }: PendingFile): void {
  const target = locate(root, path)
  // Always the same name, so that a draft which a crash left among the person's files is found.
  const draft = join(dirname(target), `.${sha256(ledger.home + path).slice(0, 16)}.tmp`)
  rmSync(draft, { force: true })
  // Another stamp means that it was written before the crash, or edited by hand since.
  if (fileStamp(target) !== stamp) return
  const bytes = blob === null ? content : ledger.blobs.get(blob)
  if (bytes === null) rmSync(target, { force: true })
  else writeAtomic(target, bytes, { draft, flush: ledger.waitsForDisk })
}

/**
 * Writes the files that the ledger still owes, and returns a message for each that it could not.
 * One that finds no room is no failure: it stays owed, and the disk is reported.
 */
export function finishPendingFiles(ledger: Ledger): string[] {
  if (!ledger.get('SELECT 1 FROM pending_files')) return []
  const failures: string[] = []
  try {
    ledger.change([], () => {
      for (const file of ledger.all<PendingFile>('SELECT * FROM pending_files ORDER BY id')) {
        try {
          writeOwed(ledger, file)
        } catch (error) {
          if (isDiskFull(error)) {
            ledger.fullDisks.note(file.root)
            continue
          }
          failures.push(`Could not write ${file.path}: ${messageOf(error)}`)
        }
        ledger.run('DELETE FROM pending_files WHERE id = ?', file.id)
      }
    })
  } catch (error) {
    if (!isDiskFull(error)) throw error
  }
  return failures
}
