import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { DECISION_OPTIONS, type DecisionDetail, type DecisionSummary } from '@workbench/shared/decisions'
import type { Page } from '@workbench/shared/page'
import { checkView, expect, openPanel, Repo, scratchDir, test } from '../../harness/index.ts'
import { CHEAT, NOTHING, ONCE_EACH, ONE_PASS, source, WRONG } from './ideas.ts'
import { Lab, SOURCE, SPEED } from './lab.ts'

/** Starts a helper outside its process group, then waits for as long as `gate` exists. */
const waiting = (gate: string): string => `import { spawn } from 'node:child_process'
import { existsSync } from 'node:fs'
if (existsSync(${JSON.stringify(gate)})) {
  spawn('sleep', ['600'], { detached: true, stdio: 'ignore' })
  while (existsSync(${JSON.stringify(gate)})) await new Promise((resolve) => setTimeout(resolve, 50))
}
`

test('a slow function gets faster, bad tries cost only themselves, and a killed run resumes @long', async ({
  page,
  startDsh,
}) => {
  test.setTimeout(240_000)
  const dsh = await startDsh({ config: { evaluatorRegistrations: [SPEED] } })
  const repo = new Repo('top-words')
  repo.write('notes.txt', 'Mine, and not committed.\n')
  const checkout = () => [
    repo.git('status', '--porcelain', '--ignored'),
    repo.git('rev-parse', 'HEAD'),
    repo.read(SOURCE),
  ]
  const before = checkout()
  const gate = join(scratchDir('gate'), 'closed')
  writeFileSync(gate, '')

  const agent = await dsh.session(repo)
  await agent.say('Make topWords faster.')
  const started = await agent.call('autoresearch', {
    objective: 'Make topWords faster without changing its results',
    mutable_globs: ['src/**'],
    run_tag: 'top-words',
    evaluator_id: 'speed',
    max_experiments: 7,
    timeout_ms: 6000,
  })
  expect(started).toContain('It runs as job autoresearch-1')
  await agent.reply('It is running.')
  const lab = Lab.from(dsh, started)

  const first = await lab.proposer(1)
  expect(
    (await first.next()).toolNames.filter((name) => /bash|subagent|job|recursive|^autoresearch$/.test(name)),
  ).toEqual([])
  await first.call('write', { file_path: repo.file('escaped.txt'), content: 'out' })
  await lab.propose(1, WRONG, first)
  await lab.propose(2, CHEAT)
  await lab.propose(3, ONCE_EACH)
  await lab.propose(4, NOTHING)
  const brief = await lab.propose(
    5,
    source('Wait for a helper process to do the counting', '  return []', waiting(gate)),
  )
  expect(brief).toContain('#1 [check-failed] Take the first words')
  expect(brief).toMatch(/#3 \[kept\] Count each.*\n.*95% interval/)
  expect(brief).not.toContain('escaped.txt')
  await lab.propose(6, { ...ONE_PASS, files: { [SOURCE]: waiting(gate) + ONE_PASS.files[SOURCE] } })

  await lab.until('try 6 to be measured', ({ tries }) => tries[6]?.state === 'measuring')
  await expect.poll(() => lab.processes().length, { intervals: [25] }).toBe(2)
  await dsh.restart('SIGKILL', async () => {
    await expect.poll(() => lab.processes()).toEqual([])
    rmSync(gate)
  })
  const panel = await openPanel(page, dsh, 'research', lab.id)
  await expect(panel).toContainText('DSH stopped while it ran.')

  await agent.say('Go on.')
  expect(await agent.call('autoresearch', { resume_run_id: lab.id })).toContain('running')
  await agent.reply('It goes on.')
  const rows = panel.getByRole('row')
  await expect(rows.filter({ hasText: ONE_PASS.hypothesis })).toContainText('Kept', { timeout: 60_000 })
  await checkView(page, 'research-running')
  await lab.propose(7, NOTHING)
  expect((await agent.next()).newText).toContain('autoresearch-1')
  expect(await agent.call('job_output', { job_id: 'autoresearch-1' })).toMatch(
    /budget-limited.*best .* \(try 6.*95% interval/s,
  )
  await agent.reply('Done.')

  const run = await lab.ended()
  expect(run.tries.map(({ state }) => state)).toEqual([
    'baseline',
    'check-failed',
    'forbidden',
    'kept',
    'unchanged',
    'timed-out',
    'kept',
    'unchanged',
  ])
  expect(run.tries[1]!.reason).toContain('topWords gives the wrong words')
  expect(run.best!.value).toBeLessThan(run.baseline! / 10)
  expect(run.gain!.low).toBeGreaterThan(0)
  expect(lab.processes()).toEqual([])
  expect(checkout()).toEqual(before)

  await rows.getByRole('link', { name: CHEAT.hypothesis }).click()
  await page.reload()
  const dialog = page.getByRole('dialog', { name: CHEAT.hypothesis })
  await expect(dialog).toContainText('bench.js belongs to the evaluator.')
  await expect(dialog.getByRole('group', { name: 'bench.js' })).toContainText('"cpu_ms": 0')
  await page.keyboard.press('Escape')
  await rows.getByRole('link', { name: ONCE_EACH.hypothesis }).click()
  await expect(page.getByRole('dialog')).toContainText('best so far: exit 0')
  await checkView(page, 'research-try')
  await page.keyboard.press('Escape')

  const [download] = await Promise.all([
    page.waitForEvent('download'),
    panel.getByRole('button', { name: 'Export TSV' }).click(),
  ])
  const table = readFileSync(await download.path(), 'utf8')
    .trim()
    .split('\n')
    .map((line) => line.split('\t'))
  expect(table[0]!.slice(0, 8)).toEqual([
    'try',
    'state',
    'commit',
    'cpu_ms',
    'gain',
    'gain_low',
    'gain_high',
    'rss_mb',
  ])
  expect(table[7]!.slice(0, 4)).toEqual(['6', 'kept', run.best!.commit, String(run.best!.value)])

  await panel.getByRole('button', { name: 'Decide in Review' }).click()
  await expect(panel.getByRole('group', { name: SOURCE })).toContainText('new Map()')
  await checkView(page, 'research-outcome')
  await page.keyboard.press('1')
  await page.keyboard.press('Control+Enter')
  expect((await agent.next()).newText).toContain(`on branch autoresearch/${lab.id}`)
  expect(repo.git('log', '--format=%s', `main..autoresearch/${lab.id}`).split('\n')).toEqual([
    ONE_PASS.hypothesis,
    ONCE_EACH.hypothesis,
  ])
  expect(existsSync(run.worktree!)).toBe(false)
  expect(repo.git('worktree', 'list').split('\n')).toHaveLength(1)
  expect(checkout()).toEqual(before)

  const { items } = await dsh.api<Page<DecisionSummary>>('/decisions')
  const findings = await dsh.api<DecisionDetail>(
    `/decisions/${items.find(({ kind }) => kind === 'proposal')!.id}`,
  )
  await dsh.api(`/decisions/${findings.id}`, {
    body: { option: DECISION_OPTIONS.proposal[0]!.id, seen: findings.hash },
  })
  const body = {
    workspace: repo.path,
    objective: 'Make topWords faster still',
    mutable_globs: ['src'],
    evaluator_id: 'speed',
  }
  const second = new Lab(dsh, (await dsh.api<{ id: string }>('/research/runs', { body })).id)
  const { text } = await (await second.proposer(1)).next()
  expect(text).toMatch(/What worked:.*Count in one pass.*What did not:.*Take the first words.*check failed/s)
})
