import { expect, test } from 'vitest'
import { sha256 } from '../../store/text.ts'
import { liveRun } from '../testing/live-run.ts'
import { reviewPhase } from './review.ts'

test("a record's hash still matches the file that it names once the phase has locked", async () => {
  const { runs, agent, run, lock, read } = await liveRun()
  const own = { verdict: 'APPROVE' as const, summary: '', findings: [] }
  const { reviews } = await reviewPhase(runs, agent, run, { own })
  expect(await lock()).toMatchObject({ kind: 'locked' })

  const record = read(reviews[0]!.rounds[0]!.actionRecord!)
  const named = /Current Artifact: `\/\.recursive\/run\/[^/]+\/(.+)`/.exec(record)![1]!
  expect(record).toContain(`Artifact Content Hash: \`${sha256(read(named))}\``)
  expect(record).toMatch(/Review Bundle: .*round-1\/bundle\.md/)
  expect(record).toMatch(/### Reviewed\n\n- `.*00-requirements\.md`/)
})
