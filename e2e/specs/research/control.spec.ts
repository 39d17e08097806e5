import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Page } from '@workbench/shared/page'
import type { ResearchSummary, TryEvidence } from '@workbench/shared/research'
import { Dsh } from '../../harness/dsh.ts'
import { checkView, expect, openPanel, Repo, test as base } from '../../harness/index.ts'
import { until } from '../../harness/until.ts'
import { Lab, SIZE, sized, SOURCE, SPEED } from './lab.ts'

const test = base.extend<object, { workerDsh: Dsh }>({
  workerDsh: [
    async ({}, use) => {
      await using dsh = await Dsh.start({
        config: { evaluatorRegistrations: [SIZE, { ...SPEED, id: 'cpu', deterministic: false }] },
      })
      await use(dsh)
    },
    { scope: 'worker' },
  ],
  repo: async ({}, use) => use(new Repo('top-words')),
})

const SHRINK = { objective: 'Shrink the source', mutable_globs: 'src/**', evaluator_id: 'size' }

function latest(dsh: Dsh, repo: Repo): Promise<Lab> {
  return until('a run to start', async () => {
    const { items } = await dsh.api<Page<ResearchSummary>>('/research/runs')
    const run = items.find(({ repository }) => repository === repo.path)
    return run && new Lab(dsh, run.id)
  })
}

test('the form has an agent draft an evaluator, which runs once approved', async ({ page, dsh, repo }) => {
  await dsh.workspace(repo)
  const panel = await openPanel(page, dsh, 'research')
  await expect(panel).toContainText('No research yet')
  await checkView(page, 'research-empty')
  await page.keyboard.press('n')
  const form = page.getByRole('dialog', { name: 'New research' })
  await form.getByLabel('Objective').fill('Use fewer characters')
  await form.getByLabel('Files that may change').fill('src\n')
  await form.getByLabel('Evaluator').selectOption({ label: 'Have an agent draft one' })
  await form.getByLabel('Target').fill('1,5')
  await form.getByRole('button', { name: 'Start' }).click()
  await expect(form.getByRole('alert')).toContainText('“1,5” is not a plain number')
  await form.getByLabel('Target').fill('100')
  await checkView(page, 'research-form')
  await form.getByRole('button', { name: 'Start' }).click()

  const agent = await dsh.nextSession(({ text }) => text.includes('Use fewer characters'))
  const request = { objective: 'Use fewer characters', mutable_globs: ['src'], target: 100 }
  const entry = (await agent.next()).tools.filter(({ name }) => name.startsWith('autoresearch'))
  expect(await agent.call('autoresearch', request)).toContain('- size: minimize bytes')
  const all = (await agent.next()).tools.filter(({ name }) => name.startsWith('autoresearch'))
  expect([entry.length, all.length]).toEqual([1, 3])
  expect(JSON.stringify(entry).length).toBeLessThanOrEqual(900)
  expect(JSON.stringify(all).length).toBeLessThanOrEqual(1600)

  const draft = {
    id: 'chars',
    command: ['sh', 'chars.sh'],
    metric: 'chars',
    direction: 'Minimize',
    files: 'chars.sh',
    bounds: 'lines<=10',
  }
  expect(await agent.call('autoresearch_evaluator', { ...draft, command: 'sh chars.sh | tail' })).toContain(
    '"|" needs a shell',
  )
  repo.write('chars.sh', `echo out > ${repo.file('escaped.txt')}\necho 252\n`)
  expect(await agent.call('autoresearch_evaluator', draft)).toMatch(
    /The trial run failed. The output has no chars.*Permission denied/s,
  )
  expect(repo.has('escaped.txt')).toBe(false)
  const script = `echo "{\\"chars\\": $(wc -c < ${SOURCE}), \\"lines\\": $(wc -l < ${SOURCE})}"\necho\necho warning >&2\n`
  repo.write('chars.sh', script)
  expect(await agent.call('autoresearch_evaluator', draft)).toContain('waits in Review')
  const start = { workspace: repo.path, ...request, evaluator_id: 'chars' }
  await expect(dsh.api('/research/runs', { body: start })).rejects.toThrow('There is no evaluator')

  await panel.getByRole('link', { name: /^Review/ }).click()
  await expect(panel.getByRole('group', { name: 'chars.sh' })).toContainText('wc -c')
  await expect(panel).toContainText('There is no correctness check')
  await checkView(page, 'research-evaluator')
  await panel.getByRole('button', { name: /^Approve/ }).click()
  await page.keyboard.press('Control+Enter')
  expect((await agent.next()).newText).toContain('evaluator_id "chars"')

  repo.write('chars.sh', 'echo METRIC chars=1\n')
  expect(await agent.call('autoresearch', { ...request, evaluator_id: 'chars' })).toContain(
    'chars.sh changed since the person approved',
  )
  repo.write('chars.sh', script)
  const result = agent.call('autoresearch', { ...request, evaluator_id: 'chars', mode: 'foreground' })
  const lab = await latest(dsh, repo)
  await lab.propose(1, { hypothesis: 'Use short lines', files: { [SOURCE]: '\n'.repeat(20) } })
  await lab.propose(2, sized(90))
  expect(await result).toContain('target-reached. 90 meets the target of 100.')
  expect((await lab.detail()).tries.map(({ state, measurements }) => [state, measurements])).toEqual([
    ['baseline', 5],
    ['out-of-bounds', 1],
    ['kept', 1],
  ])
})

test('a run is steered, paused, resumed and held from the panel, and spends its tokens', async ({
  page,
  dsh,
  repo,
}) => {
  await dsh.workspace(repo)
  const panel = await openPanel(page, dsh, 'research')
  await panel.getByRole('button', { name: 'New research' }).click()
  const form = page.getByRole('dialog')
  await form.getByLabel('Objective').fill('Shrink the source <b>a lot</b>')
  await form.getByLabel('Workspace').selectOption(repo.path)
  await form.getByLabel('Evaluator').selectOption('size')
  await form.getByLabel('Files that may change').fill('src/*.js')
  await form.getByLabel('Tokens').fill('50000')
  await form.getByRole('button', { name: 'Start' }).click()
  await expect(panel.getByRole('heading', { name: 'Shrink the source <b>a lot</b>' })).toBeVisible()
  const lab = await latest(dsh, repo)
  await lab.propose(1, { ...sized(200), hypothesis: 'I saw hunter2-of-the-evaluator' })
  const dropped = await lab.proposer(2)
  await expect(panel.getByRole('row', { name: /I saw \[redacted API_TOKEN\]/ })).toContainText('Kept')

  await panel.getByRole('button', { name: 'Steer' }).click()
  await page.keyboard.type('Leave the comment in.')
  await page.keyboard.press('Control+Enter')
  await panel.getByRole('button', { name: 'Pause' }).click()
  await expect(panel).toContainText('Paused by Chrome')
  expect(dropped.pending).toBeUndefined()
  await panel.getByRole('button', { name: 'Resume' }).click()
  expect((await (await lab.proposer(2)).next()).text).toContain('- Leave the comment in.')
  await dsh.api('/pause', { body: { paused: true } })
  await lab.until('the run to be held', ({ state }) => state === 'held')
  await dsh.api('/pause', { body: { paused: false } })

  const rambling = await (await lab.proposer(2)).next()
  rambling.reply('I would rather not report.')
  const greedy = await (await lab.proposer(3)).next()
  greedy.usage = { prompt_tokens: 60_000, completion_tokens: 10 }
  greedy.callTools([['read', { file_path: SOURCE }]])
  const run = await lab.ended()
  expect(run).toMatchObject({ state: 'budget-limited', reason: expect.stringContaining('50000 tokens') })
  expect(run.tries.map(({ state }) => state)).toEqual(['baseline', 'kept', 'bad-report', 'cancelled'])
  expect(run.spent.tokens).toBe(60_010 + 4 * 110)
  const { log } = await dsh.api<TryEvidence>(`/research/runs/${lab.id}/tries/1`)
  expect(log).toContain('METRIC bytes=200')
  expect(log).toContain('token [redacted API_TOKEN]')
  expect(JSON.stringify(run) + greedy.text).not.toContain('hunter2')
  await panel.getByRole('link', { name: 'Research' }).last().click()
  await expect(panel.getByRole('link', { name: /Shrink the source/ })).toContainText('Budget used')
  await checkView(page, 'research-list')
})

test('job_kill ends the whole process tree and leaves the accepted commit', async ({ dsh, repo }) => {
  const agent = await dsh.session(repo)
  await agent.say('Speed it up.')
  const started = await agent.call('autoresearch', { ...SHRINK, evaluator_id: 'cpu' })
  const lab = Lab.from(dsh, started)
  expect(await agent.call('autoresearch', { ...SHRINK, evaluator_id: 'cpu' })).toContain(
    /job \S+/.exec(started)![0],
  )
  expect(await agent.call('autoresearch', SHRINK)).toContain(`${lab.id} is running in this repository`)
  const hang = `import { spawn } from 'node:child_process'\nspawn('sleep', ['600'], { detached: true })\nexport function topWords() { for (;;); }\n`
  await lab.propose(1, { hypothesis: 'Spin', files: { [SOURCE]: hang } })
  await expect.poll(() => lab.processes().length, { timeout: 30_000 }).toBe(2)

  await agent.call('job_kill', { job_id: /job ([\w-]+)/.exec(started)![1] })
  const run = await lab.ended()
  expect([run.state, run.tries[1]!.state, run.outcome]).toEqual(['cancelled', 'cancelled', null])
  expect(lab.processes()).toEqual([])
  expect(readFileSync(join(run.worktree!, SOURCE), 'utf8')).toBe(repo.read(SOURCE))
  expect(await agent.call('autoresearch', { resume_run_id: lab.id })).toContain(`${lab.id}: cancelled`)
})

test('/research starts, steers, pauses, resumes and cancels a run', async ({ dsh, repo }) => {
  const agent = await dsh.session(repo)
  expect(await agent.command('/research start Shrink it --evaluator size --files lib/**')).toMatchObject({
    kind: 'error',
    text: expect.stringContaining('match no committed file'),
  })
  const lab = Lab.from(
    dsh,
    (await agent.command('/research start Shrink it --evaluator size --files src/** --tries 3')).text,
  )
  await lab.proposer(1)
  await agent.command('/research steer Try --minify first')
  expect((await agent.command('/research pause')).text).toContain('paused')
  await agent.command('/research resume')
  expect(await lab.propose(1, sized(10))).toContain('Try --minify first')
  await lab.until('a gain', ({ gain }) => gain !== null)
  expect((await agent.command('/research cancel')).text).toContain('The person decides in Review')
  expect((await agent.command('/research export')).text).toContain('1\tkept')
})

test('a headless run waits for its research, which the panel can pause', async ({ dsh, repo }) => {
  const headless = await dsh.headless(repo, 'Shrink it overnight.')
  const result = headless.call('autoresearch', SHRINK)
  const lab = await latest(dsh, repo)
  await lab.propose(1, sized(10))
  await lab.until('a gain', ({ gain }) => gain !== null)
  await dsh.api(`/research/runs/${lab.id}`, { body: { action: 'pause' } })
  expect(await result).toMatch(/paused.*best 10 \(try 1/s)
  await headless.reply('Paused.')
})

test('Stop cancels a foreground run, while shutting DSH down only interrupts runs', async ({ dsh }) => {
  const runs = []
  for (const mode of ['foreground', 'foreground', 'background']) {
    const repo = new Repo('top-words')
    const agent = await dsh.session(repo)
    ;(await agent.say('Shrink it.')).callTools([['autoresearch', { ...SHRINK, mode }]])
    const lab = await latest(dsh, repo)
    await lab.proposer(1)
    runs.push({ agent, lab })
  }
  await runs[0]!.agent.cancel()
  await runs[0]!.lab.ended()
  await dsh.restart('SIGTERM')
  const ends = await Promise.all(runs.map(({ lab }) => lab.detail()))
  expect(ends.map(({ state }) => state)).toEqual(['cancelled', 'interrupted', 'interrupted'])
  expect(ends.map(({ spent }) => spent.tries)).toEqual([0, 0, 0])
})
