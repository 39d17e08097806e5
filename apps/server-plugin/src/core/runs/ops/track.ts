import { WorkbenchError } from '@workbench/shared/errors'
import { PHASE, type Track, TRACKS } from '@workbench/shared/phases'
import { phrase } from '@workbench/shared/phrases'
import { type Actor, isPerson, nameOf } from '../../actor.ts'
import type { Runs } from '../context.ts'
import { withoutLock } from '../format/lock-fields.ts'
import { META_FILE, recordText } from '../format/records.ts'
import { withdrawQuestions } from '../questions.ts'
import type { Run } from '../registry.ts'
import { writeRunFiles } from '../state/frozen.ts'
import type { Inspection } from '../state/inspect.ts'
import { reload, requireUntampered, withRun, type Work } from '../work.ts'
import { advance, carriedPath, isUntouched } from './advance.ts'
import { retireLocks } from './history.ts'
import { profileFor } from './init.ts'
import { approvalsResting } from './reopen.ts'

interface Size {
  files: number
  lines: number
}

/** Refuses to lock a quick run's later phases once its diff has outgrown the track. */
export async function requireQuickSize(
  runs: Runs,
  work: Inspection & Pick<Work, 'meta'>,
  file: string,
): Promise<void> {
  if (work.meta.track !== 'quick' || file === PHASE.requirements || file === PHASE.worktree) return
  const { maxFiles, maxLines } = runs.config.quick
  const sizeFrom = async (start: string): Promise<Size> => {
    const { files } = await runs.trees.diff(work.run.root, start, await work.tree(), { patches: false })
    return { files: files.length, lines: files.reduce((sum, { added, removed }) => sum + added + removed, 0) }
  }
  const fits = ({ files, lines }: Size): boolean => files <= maxFiles && lines <= maxLines
  const whole = await sizeFrom(work.meta.baseline)
  if (fits(whole)) return
  // What was uncommitted when the run began is the person's. Only this ledger has that snapshot.
  const own = await sizeFrom(work.meta.startTree ?? work.meta.baseline).catch(() => whole)
  if (fits(own)) return
  throw new WorkbenchError(
    'refused',
    `The change has outgrown the quick track: ${own.lines} lines in ${own.files} files, where it allows ${maxLines} lines in ${maxFiles}. Move up with recursive_phase (action "track", track "feature" or "bugfix"); the phases reopen and keep their text.`,
  )
}

/** Moves a run that the caller holds to another track. */
export async function moveToTrack(runs: Runs, actor: Actor, work: Work, track: Track): Promise<Work> {
  const { run, meta } = work
  if (track === meta.track) return work
  if (work.finished)
    throw new WorkbenchError('refused', 'A finished run keeps its track. Reopen a phase first.')
  requireUntampered(work)
  const written = [...work.folder.artifacts.values()].filter(({ phase }) => phase !== null)
  const locked = written.filter(({ lock }) => lock.state === 'locked')
  const dropsPhases = TRACKS[meta.track].some((file) => !TRACKS[track].includes(file))
  if (dropsPhases && locked.length > 0 && !isPerson(actor)) {
    throw new WorkbenchError(
      'forbidden',
      `The ${track} track leaves out phases of the ${meta.track} track, so only the person can move a run there once it has a lock.`,
    )
  }
  // The locks can stay where both tracks ask the same of them, in the same order.
  const keepsLocks =
    profileFor(track) === meta.profile && locked.every(({ file }, index) => file === TRACKS[track][index])
  const undone = keepsLocks ? [] : locked
  const { frozen, released } = retireLocks(work, undone, {
    reason: `The run moved from the ${meta.track} track to ${track}.`,
    by: nameOf(actor),
    at: runs.host.now().toISOString(),
  })
  for (const artifact of written.filter((each) => undone.includes(each) || each.lock.state === 'draft')) {
    if (!isUntouched(runs, work, artifact))
      released[carriedPath(artifact.file)] = withoutLock(artifact.source)
    released[artifact.file] = null
  }
  frozen[META_FILE] = recordText({
    ...meta,
    track,
    profile: profileFor(track),
    inherited: keepsLocks ? meta.inherited : meta.inherited.filter((file) => file.startsWith('addenda/')),
  })
  runs.ledger.change([], () => {
    writeRunFiles(runs.ledger, run, { frozen, released })
    const because = phrase('closed.track', { track })
    for (const { id, key } of approvalsResting(runs, run, PHASE.requirements)) {
      if (key in released) runs.decisions.close(id, because)
    }
    withdrawQuestions(runs, run, (file) => file in released, because)
  })
  return advance(runs, await reload(runs, run))
}

export function changeTrack(runs: Runs, actor: Actor, run: Run, track: Track): Promise<Work> {
  return withRun(runs, actor, run, (work) => moveToTrack(runs, actor, work, track))
}
