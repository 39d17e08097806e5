import { WorkbenchError } from '@workbench/shared/errors'
import { phrase } from '@workbench/shared/phrases'
import type { UpdateRunInput } from '@workbench/shared/run-inputs'
import { type Actor, requirePerson } from '../../actor.ts'
import { gateFor } from '../approvals.ts'
import type { Runs } from '../context.ts'
import type { RunMeta } from '../format/records.ts'
import { openDecisions } from '../questions.ts'
import type { Run } from '../registry.ts'
import { reload, saveMeta, withRun, type Work } from '../work.ts'
import { advance } from './advance.ts'
import { tellAgent } from './tell.ts'
import { moveToTrack } from './track.ts'

type Flags = Partial<Pick<RunMeta, 'unattended' | 'approvals' | 'abandoned'>>

/** Sets the person's flags on a run that the caller holds, and withdraws the questions that they make moot. */
export async function setFlags(runs: Runs, work: Work, flags: Flags): Promise<Work> {
  const meta = { ...work.meta, ...flags }
  const moot = openDecisions(runs, work.run).filter(({ kind, key }) => {
    if (meta.abandoned) return kind !== 'tamper'
    // An unattended run keeps strict TDD and its review, so there is nothing left to ask.
    if (kind === 'tdd-mode' || kind === 'skip-review') return meta.unattended
    return (kind === 'qa-signoff' || kind === 'phase-approval') && !gateFor(meta, key)
  })
  runs.ledger.change([], () => {
    saveMeta(runs, work.run, meta)
    for (const { id } of moot)
      runs.decisions.close(id, phrase(meta.abandoned ? 'closed.abandoned' : 'closed.ungated'))
  })
  return advance(runs, await reload(runs, work.run))
}

/** Changes what only the person may: the track at will, attendance, approvals, and whether the run goes on. */
export async function updateRun(
  runs: Runs,
  actor: Actor,
  run: Run,
  { track, unattended, approvals, abandoned }: Omit<UpdateRunInput, 'workspace' | 'runId'>,
): Promise<void> {
  requirePerson(actor, 'change how a run is governed')
  if (abandoned) await runs.activities.cancel(run.scope)
  await withRun(runs, actor, run, async (before) => {
    const asked = Object.entries({ unattended, approvals, abandoned }) as [keyof Flags, boolean | undefined][]
    const flags = asked.filter(([name, value]) => value !== undefined && value !== before.meta[name])
    // A run with every phase locked may still have draft addenda, and can be given up over those.
    const givesUp =
      flags.every(([name]) => name === 'abandoned') && (before.state !== 'complete' || !abandoned)
    if (before.finished && flags.length > 0 && !givesUp)
      throw new WorkbenchError('refused', 'A finished run stays as it was finished. Reopen a phase first.')
    const waiting = openDecisions(runs, before.run).length
    let work = track ? await moveToTrack(runs, actor, before, track) : before
    if (flags.length > 0) work = await setFlags(runs, work, Object.fromEntries(flags))
    // An agent at work meets a new flag at its next call. It is woken only where it would otherwise wait or stray.
    const released =
      openDecisions(runs, work.run).length < waiting || (before.meta.abandoned && !work.meta.abandoned)
    if (work.meta.abandoned || (!released && work.meta.track === before.meta.track)) return
    const { meta } = work
    tellAgent(
      runs,
      work,
      `The person changed the run: ${meta.track} track, ${meta.unattended ? 'unattended' : 'attended'}. Call recursive_status.`,
    )
  })
}
