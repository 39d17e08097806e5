import { phrase } from '@workbench/shared/phrases'
import { figure, TRY_KINDS } from '@workbench/shared/research'
import { Stop } from '../context.ts'
import { triesSpent } from '../records.ts'
import { evaluate, signOf, takeBaseline } from './evaluate.ts'
import { messageFor, propose, refOf } from './propose.ts'
import type { Candidate, Sitting } from './sitting.ts'

function budgetStop({ run, tries }: Sitting): Stop | undefined {
  if (triesSpent(tries) >= run.budget.tries)
    return new Stop('budget-limited', phrase('reason.tries', { count: run.budget.tries }))
  if (run.tokens >= run.budget.tokens)
    return new Stop('budget-limited', phrase('reason.tokens', { count: run.budget.tokens }))
  return undefined
}

function targetStop(sitting: Sitting): Stop | undefined {
  const { target, best } = sitting.run
  if (target === null || signOf(sitting) * (best!.value - target) < 0) return undefined
  return new Stop('target-reached', phrase('reason.target', { value: figure(best!.value), target }))
}

/** A try that was written against an older best is carried over to the present one, if it still applies. */
async function catchUp(sitting: Sitting, { attempt, tree }: Candidate): Promise<void> {
  const { id, run } = sitting
  const onto = run.best!.commit
  if (attempt.state !== 'waiting' || attempt.base === onto) return
  const move = {
    commit: attempt.commit!,
    base: attempt.base,
    onto,
    ref: refOf(id, attempt),
    message: messageFor(id, attempt),
  }
  const commit = await sitting.quietly(() => tree.rebase(move))
  const reason = phrase('reason.superseded', { number: run.best!.n })
  sitting.record(attempt, commit ? { commit, base: onto } : { state: 'superseded', reason })
}

/**
 * Measures the baseline, then tries ideas until something stops the run, and returns or throws what did.
 * `cutShort` aborts the sitting's signal, which ends a proposal that is no longer wanted.
 */
export async function runLoop(sitting: Sitting, cutShort: () => void): Promise<Stop> {
  const { overlap, maxFailuresInRow } = sitting.research.config.research
  await sitting.open()
  if (!sitting.run.best) await takeBaseline(sitting)

  const leftOver = sitting.tries.filter(({ state }) => state === 'waiting')
  const obtain = async (): Promise<Candidate | undefined> => {
    const attempt = leftOver.shift()
    if (attempt) return { attempt, tree: await sitting.checkout(attempt.commit!) }
    return budgetStop(sitting) ? undefined : propose(sitting)
  }
  let ahead: Promise<Candidate | undefined> | undefined
  let failures = 0
  try {
    for (;;) {
      sitting.signal.throwIfAborted()
      const reached = targetStop(sitting)
      if (reached) return reached
      const candidate = (await ahead) ?? (await obtain())
      ahead = undefined
      if (!candidate) return budgetStop(sitting)!
      const { attempt, tree } = candidate
      await catchUp(sitting, candidate)
      if (attempt.state === 'waiting') {
        if (overlap) ahead = obtain()
        // Its failure is met when it is awaited.
        ahead?.catch(() => undefined)
        await evaluate(sitting, candidate)
      }
      if (tree !== sitting.best) sitting.release(tree)
      const kind = TRY_KINDS[attempt.state]
      if (kind !== 'free') failures = kind === 'failed' ? failures + 1 : 0
      if (failures >= maxFailuresInRow)
        return new Stop(
          'round-failed',
          `${phrase('reason.failures', { count: failures, number: attempt.n })}\n${attempt.reason}`,
        )
    }
  } finally {
    cutShort()
    await ahead?.catch(() => undefined)
  }
}
