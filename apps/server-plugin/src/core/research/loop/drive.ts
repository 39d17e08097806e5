import { setTimeout as delay } from 'node:timers/promises'
import { messageOf } from '@workbench/shared/errors'
import { phrase } from '@workbench/shared/phrases'
import { isSuspended } from '@workbench/shared/research'
import { isDiskFull, ROOM_CHECK_MS } from '../../store/disk.ts'
import type { Evaluator } from '../config.ts'
import { type Research, Stop, worktreesDir } from '../context.ts'
import { scrub } from '../evaluator/registry.ts'
import { proposeFindings } from '../findings.ts'
import { askOutcome } from '../outcome.ts'
import { recordStop } from '../records.ts'
import { removeWorktrees } from '../worktrees.ts'
import { runLoop } from './loop.ts'
import { Sitting } from './sitting.ts'

async function whyItStops(sitting: Sitting, halt: AbortSignal, cutShort: () => void): Promise<Stop> {
  const { research, id, run, evaluator } = sitting
  try {
    // A crash may have left locks or half a checkout, and worktrees hold nothing that Git does not.
    await removeWorktrees(run.repository, worktreesDir(research, id))
    return await runLoop(sitting, cutShort)
  } catch (error) {
    if (halt.aborted) return halt.reason as Stop
    return error instanceof Stop ? error : new Stop('blocked', await scrub(evaluator, messageOf(error)))
  }
}

/** Leaves one worktree, at the accepted commit. */
async function tidy({ research, id, run, best }: Sitting): Promise<void> {
  await removeWorktrees(run.repository, worktreesDir(research, id), best?.root)
  await best?.reset(run.best?.commit ?? run.start)
}

/** A run that a full disk has stopped can say so only afterwards. */
async function whenThereIsRoom<Result>(signal: AbortSignal, write: () => Result): Promise<Result> {
  for (;;) {
    try {
      return write()
    } catch (error) {
      if (!isDiskFull(error)) throw error
      await delay(ROOM_CHECK_MS, undefined, { signal })
    }
  }
}

/** Drives a run until it stops, waits until all its work has ended, and records why. `abort` takes a `Stop`. */
export async function drive(
  research: Research,
  id: string,
  evaluator: Evaluator,
  abort: AbortController,
): Promise<void> {
  const ended = new AbortController()
  const sitting = new Sitting(research, id, evaluator, AbortSignal.any([abort.signal, ended.signal]))
  const { budget, elapsedMs } = sitting.run
  const outOfTime = new Stop('budget-limited', phrase('reason.minutes', { count: budget.minutes }))
  const deadline = setTimeout(() => abort.abort(outOfTime), Math.max(0, budget.minutes * 60_000 - elapsedMs))
  let stop = await whyItStops(sitting, abort.signal, () => ended.abort())
  clearTimeout(deadline)
  // DSH is waiting to exit, and a resume makes new worktrees anyway.
  if (stop.state !== 'interrupted') {
    await tidy(sitting).catch((error: unknown) => {
      stop = new Stop(stop.state, `${stop.message}\nIts worktrees could not be tidied: ${messageOf(error)}`)
    })
  }
  const run = await whenThereIsRoom(abort.signal, () =>
    research.ledger.change([], () => {
      sitting.update()
      return askOutcome(research, recordStop(research, id, stop.state, stop.message))
    }),
  )
  if (!isSuspended(run.state)) await proposeFindings(research, run)
}
