import { expect, test, vi } from 'vitest'
import { contextWith } from '../testing/context.ts'
import { asJob } from './job.ts'

vi.mock('../../core/research/views.ts', () => ({ runDetail: () => ({ state: 'cancelled' }) }))
vi.mock('../../core/research/report.ts', () => ({ statusText: () => 'The report' }))

const AGENT = { id: 's' }

test.each([
  ['0.1.0', { onJobDone() {} }, AGENT, 'output'],
  ['0.2', { events: {} }, 's', 'result'],
])('a job of DSH %s has its owner and its report', async (_, marks, owner, field) => {
  const start = vi.fn(() => 'job-1')
  const ctx = contextWith({ jobs: { start, ...marks }, agents: { get: () => AGENT } })
  const research = { live: new Map([['run', { done: Promise.resolve() }]]) }
  asJob(ctx, { workbench: { research }, agent: { sessionId: 's' } } as never, 'run')
  const [spec] = start.mock.calls[0]
  expect(spec.owner).toBe(owner)
  expect(await spec.run().done).toMatchObject({ status: 'killed', [field]: 'The report' })
})
