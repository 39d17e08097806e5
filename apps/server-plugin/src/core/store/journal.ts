import { rmSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { messageOf, WorkbenchError } from '@workbench/shared/errors'
import { contain, fileStamp, writeAtomic } from './files.ts'
import type { Ledger } from './ledger.ts'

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
    for (const { path, content } of changes) {
      const blob = content === null ? null : ledger.blobs.put(content)
      ledger.run(
        'INSERT OR REPLACE INTO pending_files (root, path, blob, stamp) VALUES (?, ?, ?, ?)',
        root,
        path,
        blob,
        fileStamp(locate(root, path)),
      )
    }
    ledger.afterCommit(() => {
      const failures = finishPendingFiles(ledger)
      if (failures.length > 0) throw new WorkbenchError('internal', failures.join(' '))
    })
  })
}

/** Writes the files that the ledger still owes, and returns a message for each that it could not. */
export function finishPendingFiles(ledger: Ledger): string[] {
  if (!ledger.get('SELECT 1 FROM pending_files')) return []
  return ledger.change([], () => {
    const pending = ledger.all<PendingFile>('SELECT * FROM pending_files ORDER BY id')
    ledger.run('DELETE FROM pending_files')
    return pending.flatMap(({ root, path, blob, stamp }) => {
      try {
        const target = locate(root, path)
        // Another stamp means that it was written before the crash, or edited by hand since.
        if (fileStamp(target) !== stamp) return []
        if (blob === null) rmSync(target, { force: true })
        else writeAtomic(target, ledger.blobs.get(blob))
        return []
      } catch (error) {
        return [`Could not write ${path}: ${messageOf(error)}`]
      }
    })
  })
}
