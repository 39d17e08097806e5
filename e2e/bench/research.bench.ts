import { readFileSync, writeFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { execa } from 'execa'
import {
  NOISES,
  simulate,
  simulateMeasuringOnce,
} from '../../apps/server-plugin/src/core/research/testing/simulation.ts'
import { Dsh } from '../harness/dsh.ts'
import { Repo } from '../harness/repo.ts'
import { scratchDir } from '../harness/scratch.ts'
import { type Idea, Lab, SIZE, sized, SOURCE } from '../specs/research/lab.ts'
import type { Figures } from './bench.ts'
import { timeInterleaved } from './timing.ts'

const RUNS = 1000
const TRIES = 20
const LARGE_FILES = 10_000

async function keepRule(): Promise<Figures> {
  const [idle, real] = [await simulate(RUNS, NOISES.normal), await simulate(RUNS, NOISES.normal, 3)]
  const figures: Figures = {
    falseGainRuns: idle.falseGainRuns,
    falseGainRunsMeasuringOnce: simulateMeasuringOnce(RUNS),
    realGainKept: real.realGainKept,
    realGainKeptAtTwoSd: (await simulate(RUNS, NOISES.normal, 2)).realGainKept,
    intervalCoverage: real.intervalCoverage,
    measurementsPerTry: idle.measurementsPerTry,
    measurementsPerTryWithGain: real.measurementsPerTry,
  }
  for (const [name, noise] of Object.entries(NOISES).slice(1)) {
    const { falseGainRuns, measurementsPerTry } = await simulate(RUNS, noise)
    figures[`${name}.falseGainRuns`] = falseGainRuns
    figures[`${name}.realGainKept`] = (await simulate(RUNS, noise, 3)).realGainKept
    figures[`${name}.measurementsPerTry`] = measurementsPerTry
  }
  return figures
}

/** Puts a `git` first on the path that counts its calls, and then is the real one. */
async function countingGit(): Promise<{ path: string; count: () => number }> {
  const dir = scratchDir('git')
  const { stdout: real } = await execa('sh', ['-c', 'command -v git'])
  writeFileSync(join(dir, 'calls'), '')
  writeFileSync(join(dir, 'git'), `#!/bin/sh\nprintf . >> '${dir}/calls'\nexec '${real}' "$@"\n`, {
    mode: 0o755,
  })
  return { path: dir + delimiter + process.env.PATH, count: () => readFileSync(join(dir, 'calls')).length }
}

/** Every fourth try wins. The one after it, written meanwhile, adds a file and has to be carried over. */
function ideaFor(n: number): Idea {
  if (n % 4 === 1) return sized(200 - n)
  return n % 4 === 2
    ? { hypothesis: 'Add a note', files: { [`${SOURCE}.${n}.txt`]: 'note' } }
    : sized(300 + n)
}

export default async function research(): Promise<Figures> {
  const git = await countingGit()
  await using dsh = await Dsh.start({ config: { evaluatorRegistrations: [SIZE] }, env: { PATH: git.path } })

  /** A whole run, with its set-up and clean-up shared among its tries. */
  async function wholeRun(repo: Repo): Promise<{ lab: Lab; processes: number; ms: number }> {
    const [before, began] = [git.count(), performance.now()]
    const body = {
      workspace: repo.path,
      objective: 'Shrink it',
      mutable_globs: ['src/**'],
      evaluator_id: 'size',
      max_experiments: TRIES,
    }
    const lab = new Lab(dsh, (await dsh.api<{ id: string }>('/research/runs', { body })).id)
    for (let n = 1; n <= TRIES; n++) await lab.propose(n, ideaFor(n))
    const { tries } = await lab.ended()
    if (tries.filter(({ state }) => state === 'kept').length !== TRIES / 4)
      throw new Error('The wrong tries were kept.')
    return { lab, processes: (git.count() - before) / TRIES, ms: (performance.now() - began) / TRIES }
  }

  const small = await wholeRun(new Repo('top-words'))
  const big = new Repo('top-words')
  for (let n = 0; n < LARGE_FILES; n++) big.write(`lib/${n % 100}/${n}.js`, `export default ${n}\n`)
  big.commit('Grow')
  const large = await wholeRun(big)
  const views = await timeInterleaved(
    {
      runViewMs: () => large.lab.detail(),
      tryViewMs: () => dsh.api(`/research/runs/${large.lab.id}/tries/1`),
    },
    { rounds: 9 },
  )
  return {
    ...(await keepRule()),
    gitProcessesPerTry: small.processes,
    tryMs: small.ms,
    tryInLargeRepositoryMs: large.ms,
    ...views,
  }
}
