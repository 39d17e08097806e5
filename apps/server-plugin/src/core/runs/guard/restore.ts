import { existsSync } from 'node:fs'
import { join } from 'node:path'
import type { Diff } from '@workbench/shared/evidence'
import { isPhaseFile } from '@workbench/shared/phases'
import { phrase } from '@workbench/shared/phrases'
import { textDiff } from '../../evidence/text-diff.ts'
import { readBytes } from '../../store/files.ts'
import { sha256 } from '../../store/text.ts'
import type { Runs } from '../context.ts'
import { withoutLock } from '../format/lock-fields.ts'
import { reopenFile } from '../ops/reopen.ts'
import { decisionsOf } from '../questions.ts'
import { frozenText, type RunWrites, writeRunFiles } from '../state/frozen.ts'
import type { Inspection } from '../state/inspect.ts'
import { reload, type Work } from '../work.ts'

const MAX_KEPT_BYTES = 256 * 1024 * 1024

const isArtifact = (path: string): boolean => isPhaseFile(path) || path.startsWith('addenda/')

function bytesAt({ run }: Inspection, path: string): Buffer | undefined {
  return readBytes(join(run.dir, path), MAX_KEPT_BYTES)
}

/** From what the host wrote to what is there now. A draft that locked itself is compared with itself unlocked. */
export function tamperDiff(runs: Runs, inspection: Inspection): Diff {
  const files = inspection.changes.map(({ path, kind }) => {
    let present: string | undefined
    try {
      present = bytesAt(inspection, path)?.toString('utf8')
    } catch (error) {
      present = `(${(error as Error).message})\n`
    }
    const before =
      kind === 'forged' && isArtifact(path)
        ? withoutLock(present ?? '')
        : frozenText(runs.ledger, inspection.run.key!, path)
    return textDiff(path, before, present)
  })
  return { from: 'locked', to: 'present', files }
}

/** Puts back what the host wrote. Each changed file's bytes are kept under `evidence/other/changed/`. */
export async function restoreRun(runs: Runs, work: Work): Promise<Work> {
  const writes: Required<RunWrites> = { frozen: {}, released: {} }
  for (const { path, kind } of work.changes) {
    const present = bytesAt(work, path)
    if (present)
      writes.released[`evidence/other/changed/${sha256(present).slice(0, 8)}-${path.replaceAll('/', '-')}`] =
        present
    if (kind !== 'forged') writes.frozen[path] = frozenText(runs.ledger, work.run.key, path)!
    else writes.released[path] = present && isArtifact(path) ? withoutLock(present.toString('utf8')) : null
  }
  writeRunFiles(runs.ledger, work.run, writes)
  return reload(runs, work.run)
}

/**
 * Accepts the changes as the start of new drafts: each changed artifact is reopened with its changed text, and the
 * host's own records are restored. A run whose whole folder was deleted is forgotten.
 */
export async function keepChanges(runs: Runs, work: Work, by: string): Promise<Work | undefined> {
  if (!existsSync(work.run.dir)) {
    runs.ledger.change(['runs'], () => {
      for (const { id, kind } of decisionsOf(runs, work.run))
        if (kind !== 'tamper') runs.decisions.close(id, phrase('closed.deleted'))
      runs.ledger.run('DELETE FROM runs WHERE key = ?', work.run.key)
    })
    return undefined
  }
  const edited = work.changes.filter(({ path, kind }) => isArtifact(path) && kind !== 'forged')
  const drafts = edited.map(({ path }) => [path, bytesAt(work, path)?.toString('utf8')] as const)
  let kept = await restoreRun(runs, work)
  for (const [file, draft] of drafts)
    kept = await reopenFile(
      runs,
      kept,
      file,
      { reason: 'It was changed while locked, and the person kept the change.', by },
      draft,
    )
  return kept
}
