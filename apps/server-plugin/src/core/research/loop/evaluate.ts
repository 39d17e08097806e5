import { phrase } from '@workbench/shared/phrases'
import { figure, type Try } from '@workbench/shared/research'
import { requireRoom } from '../../store/disk.ts'
import { Stop } from '../context.ts'
import { Rejection, type Runner } from '../evaluator/runner.ts'
import { judge, measureBaseline, noiseOf, type Verdict } from '../keep/rule.ts'
import { differenceOf, mean, withInterval } from '../keep/statistics.ts'
import { gainText } from '../report.ts'
import type { Worktree } from '../worktrees.ts'
import type { Candidate, Sitting } from './sitting.ts'

export const signOf = ({ evaluator }: Sitting): number => (evaluator.metricDirection === 'maximize' ? 1 : -1)

/** Measures a try's own code once more. */
async function sample(sitting: Sitting, runner: Runner, { attempt, tree }: Candidate): Promise<number> {
  const label = `${attempt.n === 0 ? 'baseline' : 'candidate'} ${attempt.samples.length + 1}`
  attempt.measurements++
  const reading = await runner.measure(tree.root, label)
  const samples = [...attempt.samples, reading.value]
  sitting.record(attempt, { samples, value: mean(samples), secondary: reading.secondary })
  runner.requireBounds(reading)
  return reading.value
}

export async function takeBaseline(sitting: Sitting): Promise<void> {
  const { start } = sitting.run
  const attempt: Try = { ...sitting.newTry(0, 'measuring', start), commit: start }
  const runner = sitting.runnerFor(attempt)
  sitting.record(attempt, {})
  try {
    await runner.check(sitting.best.root)
    const measure = (): Promise<number> => sample(sitting, runner, { attempt, tree: sitting.best })
    const standing = await measureBaseline(measure, sitting.evaluator.deterministic)
    const best = { n: 0, commit: start, value: attempt.value!, standing }
    sitting.record(attempt, { state: 'baseline', noise: noiseOf(standing) }, () => ({
      best,
      baseline: best.value,
    }))
  } catch (error) {
    if (!(error instanceof Rejection)) throw error
    sitting.record(attempt, { state: error.state, reason: error.message })
    throw new Stop('baseline-blocked', `${phrase('reason.noBaseline')}\n${error.message}`)
  }
}

function reasonFor({ outcome, gain, value }: Verdict, best: number, exact: boolean): string {
  if (outcome === 'kept') return phrase('reason.better', { gain: gainText(gain!) })
  if (outcome === 'unconfirmed') return phrase('reason.unconfirmed', { gain: gainText(gain!) })
  return phrase(exact ? 'reason.noGain' : 'reason.withinNoise', { value: figure(value), best: figure(best) })
}

function keep(sitting: Sitting, { attempt, tree }: Candidate, verdict: Verdict, change: Partial<Try>): void {
  const baseline = sitting.tries[0]!.samples
  const gain = withInterval(differenceOf(signOf(sitting), verdict.best.groups[0]!, baseline))
  const best = { n: attempt.n, commit: attempt.commit!, value: verdict.value, standing: verdict.best }
  sitting.record(attempt, { ...change, noise: noiseOf(verdict.best) }, () => ({
    best,
    gain,
    worktree: tree.root,
  }))
  sitting.promote(tree)
}

async function measureBest(runner: Runner, attempt: Try, tree: Worktree): Promise<number> {
  attempt.measurements++
  return (await runner.measure(tree.root, 'best so far')).value
}

/** Measures a waiting try against the best, and makes it the best if it wins. */
export async function evaluate(sitting: Sitting, candidate: Candidate): Promise<void> {
  const { attempt, tree } = candidate
  const { budget, best } = sitting.run
  const runner = sitting.runnerFor(attempt)
  await sitting.linkInto(tree)
  sitting.record(attempt, { state: 'measuring' })
  try {
    const verdict = await judge({
      best: best!.standing,
      sign: signOf(sitting),
      tries: budget.tries,
      deterministic: sitting.evaluator.deterministic,
      candidate: () => sample(sitting, runner, candidate),
      incumbent: () => measureBest(runner, attempt, sitting.best),
      async onPromising() {
        sitting.record(attempt, { state: 'checking' })
        await runner.check(tree.root)
        sitting.record(attempt, { state: 'confirming' })
      },
    })
    const { outcome, value, gain } = verdict
    const change = {
      state: outcome,
      value,
      gain,
      reason: reasonFor(verdict, best!.value, best!.standing.exact),
    }
    if (outcome === 'kept') keep(sitting, candidate, verdict, change)
    else sitting.record(attempt, change, () => ({ best: { ...best!, standing: verdict.best } }))
  } catch (error) {
    if (!(error instanceof Rejection)) throw error
    // A full disk fails any try, which says nothing of this one.
    requireRoom(tree.root)
    sitting.record(attempt, { state: error.state, reason: error.message })
  }
}
