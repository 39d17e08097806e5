import { WorkbenchError } from '@workbench/shared/errors'
import { PHASE, TRACKS } from '@workbench/shared/phases'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { checksOf } from './checks.ts'
import { runChecks } from './ops/check.ts'
import { reopenPhase } from './ops/reopen.ts'
import { decisionsOf } from './questions.ts'
import { inspect } from './state/inspect.ts'
import { liveRun } from './testing/live-run.ts'

type Live = Awaited<ReturnType<typeof liveRun>>

const STEPS = {
  lock: (live: Live) => live.lock(),
  check: (live: Live) => live.check(),
  approve: (live: Live) => live.decide('approve', 'restore'),
  keep: (live: Live) => live.decide('approve', 'keep'),
  breakCode: (live: Live) => live.repo.write('src/a.js', 'broken\n'),
  editCode: (live: Live, n: number) => live.repo.write('src/a.js', `fixed ${n}\n`),
  commit: (live: Live) => live.repo.commit(),
  reopen: (live: Live, n: number) =>
    reopenPhase(live.runs, live.agent, live.run, TRACKS.quick[n % 5]!, 'Why not.'),
  edit: (live: Live) => live.write(PHASE.requirements, `${live.read(PHASE.requirements)}\nMore.\n`),
}

test('whatever happens, a run completes only on tested and signed code, and can always be completed', async () => {
  const step = fc.tuple(fc.constantFrom(...(Object.keys(STEPS) as (keyof typeof STEPS)[])), fc.nat(9))
  const property = fc.asyncProperty(
    fc.integer({ min: 2, max: 4 }),
    fc.array(step, { minLength: 4, maxLength: 8 }),
    async (head, steps) => {
      const live = await liveRun()
      const { runs, run } = live
      let finished = false
      const take = async (name: keyof typeof STEPS, n = 0) => {
        try {
          await STEPS[name](live, n)
        } catch (error) {
          if (!(error instanceof WorkbenchError) || error.code === 'internal') throw error
        }
        const now = await inspect(runs, run)
        if (now.finished && !finished && name !== 'approve' && name !== 'keep') {
          const tree = await runs.trees.snapshot(run.root)
          expect(checksOf(runs.ledger, run).findLast((check) => check.tree === tree)?.exitCode).toBe(0)
          expect(decisionsOf(runs, run).find(({ kind }) => kind === 'qa-signoff')).toMatchObject({
            status: 'decided',
            answer: { option: 'approve' },
          })
        }
        finished = now.finished
        return now.state
      }
      for (let n = 0; n < head; n++) await take('lock')
      for (const [name, n] of steps) await take(name, n)

      await take('approve')
      await take('editCode', 10)
      let state = await take('check')
      for (let tries = 0; tries < 8 && state !== 'complete'; tries++) {
        await take('approve')
        state = await take('lock')
      }
      expect(state).toBe('complete')
    },
  )
  await fc.assert(property, { seed: 1, numRuns: 5, endOnFailure: true })
}, 120_000)

test('a retried check runs once', async () => {
  const { runs, agent, run } = await liveRun()
  const call = () => runChecks(runs, agent, run, { command: 'echo once', callId: 'call-1' })
  expect((await call()).results[0]!.check).toEqual((await call()).results[0]!.check)
  expect(checksOf(runs.ledger, run)).toHaveLength(1)
})
