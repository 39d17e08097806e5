import { Stage } from '../../faults/job.ts'
import { JOBS_CONFIG } from '../../faults/jobs.ts'
import { Author, expect, Repo, test } from '../../harness/index.ts'
import type { ToolCall } from '../../harness/model-request.ts'
import { ANALYST, Shop } from '../../harness/team.ts'

test('web and headless write at once with nothing lost or doubled, and the lead passes on', async ({
  startDsh,
  repo,
}) => {
  const dsh = await startDsh({ config: JOBS_CONFIG })
  const stage = new Stage(dsh)
  const shop = await Shop.create(dsh)
  const author = await Author.start(dsh, repo)
  const headless = await dsh.headless(repo, 'Help with the run.')
  const both = [author.agent, headless]
  const atOnce = async (calls: (n: number) => ToolCall[]) =>
    (await Promise.all(both.map((agent, n) => agent.callAll(calls(n))))).flat()
  await atOnce(() => [['team'], ['recursive_status']])

  await test.step('Learning', async () => {
    const before = stage.count('assets')
    const save = (topic: string): ToolCall => [
      'memory',
      { action: 'save', title: topic, body: `${topic}a ${topic}b ${topic}c.` },
    ]
    await atOnce((n) => ['same', `alpha${n}`, `beta${n}`, `gamma${n}`].map(save))
    expect(stage.count('assets') - before).toBe(7)
  })

  await test.step('Runs', async () => {
    await author.prepare('00-requirements.md')
    await atOnce(() => [['recursive_lock', { runId: author.id, phase: '00-requirements.md' }]])
    await atOnce(() => [['recursive_check', { runId: author.id, command: 'true' }]])
    expect(stage.count("run_files WHERE path = '00-requirements.md'")).toBe(1)
    expect(stage.count("(SELECT DISTINCT record ->> 'log' FROM checks)")).toBe(2)
  })

  await test.step('Research', async () => {
    const lab = new Repo('top-words', repo.file('lab'))
    const start = {
      objective: 'Shrink it',
      mutable_globs: ['src/**'],
      evaluator_id: 'size',
      repository: lab.path,
    }
    const result = headless.call('autoresearch', start)
    await dsh.nextSession(({ text }) => text.includes('Try 1 of research run'))
    expect(await author.agent.call('autoresearch', start)).toContain('is running in this repository')
    await dsh.api(`/research/runs/${stage.value('SELECT id FROM research_runs')}`, {
      body: { action: 'cancel' },
    })
    expect(await result).toContain('cancelled')
  })

  const second = await startDsh({ home: dsh.home, config: JOBS_CONFIG })
  await atOnce(() => [
    ['team_work', { action: 'dispatch', to: ANALYST, goal: 'Count', criteria: 'All', key: 'k' }],
  ])
  const id = stage.value('SELECT id FROM work')
  await shop.workerOf(id)
  await headless.reply('Done.')
  await headless.exit()
  expect([stage.count('work'), second.model.requests.length]).toEqual([1, 0])
  await stage.requireSound()

  await dsh.web.stop('SIGKILL')
  const worker = await new Shop(second).workerOf(id)
  expect(await worker.call('team_work', { action: 'deliver', body: 'Eight orders.' })).toContain('Delivered')
  await new Stage(second).requireToldOnce(worker, 'You are the worker')
})
