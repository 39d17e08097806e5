import { DEFAULT_BUDGET, type Try, type TryState } from '@workbench/shared/research'
import { saveRun, saveTry } from '../../../apps/server-plugin/src/core/research/records.ts'
import type { Repo } from '../repo.ts'
import type { Grower } from './grower.ts'
import { bodyFor, pathFor, pick, titleFor } from './words.ts'

const TRIES_PER_RUN = 10
const BASELINE = 500
const NOISE = 2
const STATES: TryState[] = ['crashed', 'no-gain', 'no-gain', 'kept', 'unconfirmed', 'no-gain', 'check-failed']

/** Each try shows the repository's last commit as its change. */
function triesFor(count: number, from: number, startedAt: string, base: string, commit: string): Try[] {
  let best = BASELINE
  return Array.from({ length: count + 1 }, (_, n) => {
    const state = n === 0 ? 'baseline' : pick(STATES, n)
    const value = n === 0 ? best : state === 'kept' ? best * 0.98 : best * (1 + ((n * 7) % 11) / 100)
    const gain = best - value
    if (state === 'kept') best = value
    const samples = state === 'crashed' ? [] : [value - NOISE, value, value + NOISE]
    return {
      n,
      state,
      hypothesis: n === 0 ? '' : titleFor(from + n),
      summary: n === 0 ? '' : bodyFor(from + n),
      reason: state === 'crashed' ? 'The evaluator exited with 1.' : '',
      base,
      commit,
      files: n === 0 ? [] : [pathFor(from + n)],
      samples,
      value: samples[1] ?? null,
      noise: n === 0 || state === 'kept' ? NOISE : null,
      secondary: {},
      gain: n > 0 && samples.length > 0 ? { value: gain, low: gain - NOISE, high: gain + NOISE } : null,
      measurements: samples.length * 2,
      tokens: 4000 + n,
      startedAt,
    }
  })
}

/** Ended runs: a fifth of `tries` short ones, and the newest with `tries` tries. */
export function growResearch(grower: Grower, tries: number, repo: Repo) {
  const { core } = grower
  const [base, commit] = repo.git('rev-parse', 'HEAD~', 'HEAD').split('\n') as [string, string]
  const count = Math.ceil(tries / 5)
  const ids = grower.make(count, (n) => {
    const id = `research-past-${n}`
    const made = triesFor(
      n === count - 1 ? tries : TRIES_PER_RUN,
      n * TRIES_PER_RUN,
      grower.now,
      base,
      commit,
    )
    const best = made.findLast(({ noise }) => noise !== null)!
    const gain = BASELINE - best.value!
    for (const each of made) saveTry(core.ledger, id, each)
    saveRun(core, {
      id,
      repository: repo.path,
      workspace: repo.path,
      sessionId: null,
      model: {},
      objective: titleFor(n),
      mutableGlobs: ['src/**'],
      constraints: [],
      target: null,
      budget: { ...DEFAULT_BUDGET, tries: made.length - 1 },
      timeoutMs: 60_000,
      evaluator: {
        id: 'speed',
        source: 'approved',
        argv: ['node', 'bench.js'],
        check: null,
        metric: 'ms',
        direction: 'minimize',
        bounds: {},
        files: ['bench.js'],
        dataset: [],
      },
      fingerprint: '',
      hashes: null,
      head: base,
      start: base,
      uncommitted: [],
      createdAt: grower.now,
      state: 'budget-limited',
      reason: 'All its tries are spent.',
      request: null,
      notes: [],
      baseline: BASELINE,
      best: {
        n: best.n,
        commit,
        value: best.value!,
        standing: { groups: [best.samples], exact: false, idle: 0 },
      },
      gain: { value: gain, low: gain - NOISE, high: gain + NOISE },
      elapsedMs: made.length * 30_000,
      tokens: made.length * 4000,
      worktree: null,
    })
    // Its worktrees and logs are gone already.
    core.ledger.run('UPDATE research_runs SET pruned = 1 WHERE id = ?', id)
    return id
  })
  return { researchId: ids.at(-1)! }
}
