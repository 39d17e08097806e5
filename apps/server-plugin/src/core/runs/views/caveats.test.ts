import { expect, test } from 'vitest'
import { runChecks } from '../ops/check.ts'
import { openDecisions } from '../questions.ts'
import { liveRun } from '../testing/live-run.ts'

test('the sign-off warns of a check that fails on the present code and is left out of phase 04', async () => {
  const { runs, agent, run, lock, workbench } = await liveRun()
  await runChecks(runs, agent, run, { command: 'exit 2' })
  for (let step = 0; step < 4; step++) await lock()
  for (const command of ['exit 1', 'no-such-program']) await runChecks(runs, agent, run, { command })

  const { subject } = await workbench.decisions.detail(openDecisions(runs, run)[0]!.id)
  expect(subject).toMatchObject({
    findings: [{ rule: 'omitted-failure', message: expect.stringMatching(/^`exit 1` fails/) }],
  })
})
