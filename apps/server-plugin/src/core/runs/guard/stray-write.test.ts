import { join } from 'node:path'
import { expect, test } from 'vitest'
import { PERSON } from '../../testing/setup.ts'
import { updateRun } from '../ops/update.ts'
import { liveRun } from '../testing/live-run.ts'
import { judgeCall } from './guard.ts'
import { POLICY_PATH } from './policy.ts'

const write = (...path: string[]) => ({ kind: 'write', tool: 'edit', path: join(...path), text: '' }) as const

test("a run in a worktree keeps its own session out of the person's checkout, until it ends", async () => {
  const { runs, run, repo, agent } = await liveRun({ worktree: true })
  const stray = write(repo.root, 'src/a.js')
  expect(judgeCall(runs, agent, stray)).toMatchObject({
    outcome: 'deny',
    message: expect.stringContaining(`.worktrees/${run.id}/src/a.js`),
  })
  for (const call of [
    write(run.root, 'src/a.js'),
    write(repo.root, POLICY_PATH),
    write(repo.root, '../notes'),
  ])
    expect(judgeCall(runs, agent, call).outcome).toBe('allow')
  expect(judgeCall(runs, { ...agent, sessionId: 'another' }, stray).outcome).toBe('allow')

  await updateRun(runs, PERSON, run, { abandoned: true })
  expect(judgeCall(runs, agent, stray).outcome).toBe('allow')
})

test('a run without a worktree edits the checkout', async () => {
  const { runs, repo, agent } = await liveRun()
  expect(judgeCall(runs, agent, write(repo.root, 'src/a.js')).outcome).toBe('allow')
})
