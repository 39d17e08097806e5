import { join, relative } from 'node:path'
import { isPhaseFile, PHASE_FILES, phaseIndex } from '@workbench/shared/phases'
import type { GuardRule } from '@workbench/shared/runs'
import { isInside, readBytes, toPosix } from '../../store/files.ts'
import type { Runs } from '../context.ts'
import { runIdsIn } from '../format/location.ts'
import { readLock } from '../format/lock-fields.ts'
import { readRecords, recordPath } from '../format/records.ts'
import { citation, readRunFolder } from '../format/run-folder.ts'
import { type Run, runAt } from '../registry.ts'
import { assess } from '../state/assess.ts'
import { authorityIn } from '../state/changes.ts'

export interface Violation {
  rule: GuardRule
  runId: string
  /** The path within the run folder, or within the workspace for a file outside it. */
  file: string
  message: string
}

const RUN_FILE = /^(?:\.worktrees\/[^/]+\/)?\.recursive\/run\/([^/]+)(?:\/(.+))?$/i

/** The run whose folder holds a resolved path, with the path within it. */
export function runHolding(
  runs: Runs,
  workspace: string,
  path: string,
): { run: Run; file: string } | undefined {
  const [, id, file = ''] = RUN_FILE.exec(toPosix(relative(workspace, path))) ?? []
  return id ? { run: runAt(runs.ledger, workspace, id), file } : undefined
}

function isFrozen(runs: Runs, run: Run, file: string): boolean {
  return (
    runs.ledger.get('SELECT 1 FROM run_files WHERE run = ? AND path = ? AND current', run.key, file) !==
    undefined
  )
}

function locked(run: Run, file: string): Violation {
  const receipt = citation(run.id, recordPath(isPhaseFile(file) ? 'receipt' : 'witness', file))
  const proof = run.key === null ? 'by its LockHash' : `receipt ${receipt}`
  const message = `${file} is locked (${proof}). To change it, call recursive_phase with action "reopen" and a reason, or with action "addendum".`
  return { rule: 'locked-artifact', runId: run.id, file, message }
}

/** A phase that is written before its turn would lack what the host knows, and break the order of the locks. */
function earlyPhase(run: Run, file: string): string | undefined {
  if (!isPhaseFile(file) || run.key === null) return undefined
  const { current } = assess({ folder: readRunFolder(run.root, run.id), records: readRecords(run.dir) })
  if (current === file) return undefined
  const waitsFor =
    current && phaseIndex(current) < phaseIndex(file)
      ? `Its file is created when its turn comes; ${current} is not locked yet.`
      : 'The run has passed over this phase.'
  return `${file} cannot be written now. ${waitsFor}`
}

/** The rule that writing `text` to a resolved path would break. Only that one file is read, however many runs there are. */
export function violationByWrite(
  runs: Runs,
  workspace: string,
  path: string,
  text = '',
): Violation | undefined {
  const held = runHolding(runs, workspace, path)
  if (!held?.file) return undefined
  const { run, file } = held
  const violation = (rule: GuardRule, message: string): Violation => ({ rule, runId: run.id, file, message })
  if (!isPhaseFile(file) && !/^addenda\/[^/]+\.md$/.test(file)) {
    const hosts = /^locks\//i.test(file) || isFrozen(runs, run, file)
    return hosts
      ? violation(
          'host-record',
          `${citation(run.id, file)} is a record that only the host writes. Use the recursive_ tools.`,
        )
      : undefined
  }
  let present: string | undefined
  try {
    present = readBytes(path)?.toString('utf8')
  } catch {
    // Unreadable: the ledger alone says whether it is locked.
  }
  // In a run that the ledger knows, only its word counts: a draft that locked itself must be free to undo that.
  const known = run.key !== null && isInside(run.dir, path)
  if (known ? isFrozen(runs, run, file) : present !== undefined && readLock(present).state !== 'draft')
    return locked(run, file)
  if (/^[ \t]*(Status:[ \t]*[`"]?LOCKED[`"]?|LockHash:.*)[ \t]*\r?$/m.test(text)) {
    return violation(
      'self-lock',
      `Only the host sets the lock fields of ${file}. Leave \`Status: DRAFT\` and call recursive_lock.`,
    )
  }
  const early = present === undefined ? earlyPhase(run, file) : undefined
  return early ? violation('phase-order', early) : undefined
}

/** The rule that removing or moving a resolved path, with all under it, would break. */
export function violationByRemoval(runs: Runs, workspace: string, path: string): Violation | undefined {
  const held = runHolding(runs, workspace, path)
  const controlPlane = /(^|\/)\.recursive(\/run)?$/.test(toPosix(relative(workspace, path)))
  const ids = held ? [held.run.id] : controlPlane ? runIdsIn(workspace) : []
  for (const id of ids) {
    const run = runAt(runs.ledger, workspace, id)
    const within = authorityIn(run.dir).find((file) => isInside(path, join(run.dir, file)))
    if (within) return violationByWrite(runs, workspace, join(run.dir, within))
  }
  const draft =
    held &&
    (PHASE_FILES as readonly string[]).includes(held.file) &&
    held.run.key !== null &&
    !isFrozen(runs, held.run, held.file)
  return draft ? undefined : violationByWrite(runs, workspace, path)
}
