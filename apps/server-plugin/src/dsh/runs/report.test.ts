import { expect, test } from 'vitest'
import { runChecks } from '../../core/runs/ops/check.ts'
import { liveRun } from '../../core/runs/testing/live-run.ts'
import { checkText } from './report.ts'

test('a command that passes but generates files is not called a failure', async () => {
  const { runs, agent, run } = await liveRun()
  const { results } = await runChecks(runs, agent, run, { command: 'echo built > out.txt' })
  expect(checkText(run, results[0]!)).toMatch(/^NOT COUNTED.*out\.txt.*\.gitignore/s)
})
