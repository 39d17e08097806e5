import { readFileSync } from 'node:fs'
import { PHASE } from '@workbench/shared/phases'
import { Author, checkView, expect, goTo, MEAN_FIX, openPanel, test } from '../harness/index.ts'

test('a run is started from the board, governed and abandoned', async ({ page, dsh, repo }) => {
  await dsh.workspace(repo)
  const panel = await openPanel(page, dsh, 'runs', repo.path)
  const dialog = panel.getByRole('dialog')
  await panel.getByRole('button', { name: 'Start the first run' }).click()
  await page.keyboard.type('Add a median')
  await dialog.getByLabel('What should change?').fill('Add median(numbers).')
  await dialog.getByRole('radio', { name: /^Quick/ }).check()
  await dialog.getByRole('switch', { name: 'Unattended' }).click()
  await checkView(page, 'start-run')
  await dialog.getByRole('button', { name: 'Start run' }).click()
  await dsh.nextSession(({ text }) => text.includes('Add median(numbers).'))

  await expect(panel.getByRole('switch', { name: 'Unattended' })).toBeChecked()
  await panel.getByRole('button', { name: 'Change track' }).click()
  await dialog.getByRole('radio', { name: /^Bug fix/ }).check()
  await dialog.getByRole('button', { name: 'Change track' }).click()
  await expect(panel.getByRole('link', { name: 'Root Cause Not started' })).toBeVisible()
  await checkView(page, 'run-overview')
  await panel.getByRole('button', { name: 'Abandon' }).click()
  await expect(panel).toContainText('This run was abandoned')
  await panel.getByRole('button', { name: 'Resume' }).click()
  await panel.getByRole('button', { name: 'Open Requirements' }).click()
  await expect(panel.locator('mark').first()).toContainText('[[FILL')

  await goTo(page, 'runs', repo.path)
  await expect(panel.getByRole('link', { name: /Add a median.*Bug fix.*Unattended/ })).toBeVisible()
  await page.keyboard.press('/')
  await page.keyboard.type('mode')
  await expect(panel).toContainText('Nothing matches')

  await panel.getByRole('button', { name: 'Guard' }).click()
  await dialog.getByRole('combobox', { name: 'Phase order' }).selectOption('Advisory')
  await dialog.getByLabel('Commands that run outside the sandbox').fill('npm run e2e\n')
  await dialog.getByRole('button', { name: 'Save' }).click()
  await expect(dialog).toBeHidden()
  expect(await dsh.api(`/workspace-settings?${new URLSearchParams({ workspace: repo.path })}`)).toMatchObject(
    {
      guard: { 'phase-order': 'advisory', tamper: 'strict' },
      unsandboxed: ['npm run e2e'],
    },
  )
})

test('the board is live, and stale evidence and tampering each take one click', async ({
  page,
  dsh,
  repo,
}) => {
  await dsh.workspace(repo)
  const panel = await openPanel(page, dsh, 'runs', repo.path)
  await expect(panel).toContainText('No runs in this workspace')
  const author = await Author.start(dsh, repo)
  const row = panel.getByRole('link', { name: MEAN_FIX.title })
  await expect(row).toHaveAccessibleName(/0 of 5 phases locked/)
  await author.advanceTo(PHASE.qa)
  await expect(row).toHaveAccessibleName(/Write and lock Manual QA 4 of 5 phases locked/)

  await page.keyboard.press('j')
  await page.keyboard.press('Enter')
  await panel.getByRole('link', { name: /^Evidence/ }).click()
  const check = panel.getByRole('button', { name: /node --test/ }).first()
  await expect(check).toContainText('Witnessed')
  await author.rewrite('test/slow.test.js', () => 'setTimeout(() => {}, 60_000)\n')
  await expect(check).toContainText('Stale')
  await panel.getByRole('button', { name: 'Run checks again' }).click()
  await expect(panel).toContainText('Running node --test')
  await checkView(page, 'run-evidence')
  await panel.getByRole('button', { name: 'Cancel' }).click()
  await expect(check).toContainText('Stopped')
  await author.rewrite('test/slow.test.js', () => '\n')
  await panel.getByRole('button', { name: 'Run checks again' }).click()
  await expect(check).toContainText(/Passed.*Witnessed/)
  await expect(panel.getByRole('link', { name: 'Tests Locked' })).toBeVisible()

  const requirements = author.path(PHASE.requirements)
  const locked = repo.read(requirements)
  await author.rewrite(requirements, (text) => `${text}\nAnd more.\n`)
  await panel.getByRole('link', { name: 'Guard' }).click()
  await expect(panel.getByRole('list', { name: 'Guard' })).toContainText(/Refused.*Locked artifacts/)
  repo.write(requirements, locked.replace('gives 0', 'gives anything'))
  await panel.getByRole('button', { name: /What changed/ }).click()
  await expect(panel.locator('mark', { hasText: 'anything' })).toBeVisible()
  await checkView(page, 'run-tampered')
  await panel.getByRole('button', { name: 'Restore' }).click()
  await expect(panel).not.toContainText('Locked files were changed')
  expect(repo.read(requirements)).toBe(locked)

  await panel.getByRole('link', { name: 'Tests Locked' }).click()
  await panel.getByRole('button', { name: /Receipt.*Witnessed/ }).click()
  await expect(panel).toContainText('Code tree')
  await checkView(page, 'run-artifact')
  await panel.getByRole('button', { name: 'Reopen' }).click()
  await page.keyboard.type('Cover negative numbers.')
  await page.keyboard.press('Control+Enter')
  await expect(panel.getByRole('link', { name: 'Tests Draft' })).toBeVisible()
  await panel.getByRole('link', { name: 'History' }).click()
  await panel.getByRole('button', { name: 'The version that was locked' }).click()
  await expect(panel).toContainText(/Cover negative numbers.*LOCKED/)

  await panel.getByRole('button', { name: 'Export' }).click()
  const download = page.waitForEvent('download')
  await panel.getByRole('button', { name: 'Download' }).click()
  expect(readFileSync(await (await download).path(), 'utf8')).toContain(MEAN_FIX.title)
})

test('review rounds are a timeline, with findings on the diff', async ({ page, dsh, repo }) => {
  const author = await Author.start(dsh, repo, { track: 'feature' })
  await author.advanceTo(PHASE.review)
  const finding = { severity: 'major', title: 'Undocumented zero', file: MEAN_FIX.source, line: 5 }
  await author.review({ verdict: 'REVISE', summary: 'Callers cannot know this.', findings: [finding] })

  const panel = await openPanel(page, dsh, 'runs', repo.path, author.id, 'changes')
  const source = panel.getByRole('group', { name: MEAN_FIX.source })
  await expect(source.getByRole('note')).toContainText('Undocumented zero')
  await source.getByRole('button', { name: 'Comment on line 4' }).click()
  await page.keyboard.type('Call this sum.')
  await panel.getByRole('button', { name: 'Add comment' }).click()
  await checkView(page, 'run-changes')
  await author.agent.reply('I will repair it.')
  await panel.getByRole('button', { name: 'Finish and send' }).click()
  await page.keyboard.press('Control+Enter')
  expect((await author.agent.next()).newText).toContain('Call this sum.')
  await expect(source.getByRole('note').filter({ hasText: 'Call this sum.' })).toContainText('Chrome')

  await author.rewrite(MEAN_FIX.source, (text) => `${text}// The mean of no numbers is 0.\n`)
  await author.check()
  await author.review()
  await panel.getByRole('link', { name: /^Reviews/ }).click()
  const rounds = panel.getByRole('listitem').filter({ hasText: /^Round/ })
  await expect(rounds).toHaveText([
    /Revise.*Independent reviewer.*Undocumented zero/,
    /Approve.*Independent reviewer/,
  ])
  await panel.getByRole('button', { name: 'What changed since round 1' }).click()
  await expect(rounds.last()).toContainText('// The mean of no numbers is 0.')
  await checkView(page, 'run-reviews')
  await rounds.last().getByRole('button', { name: 'Reviewer’s session' }).click()
  await expect(panel).toBeHidden()
  await expect(page.getByText('review_verdict').first()).toBeVisible()
})

test('a run that only an addendum keeps open can be abandoned', async ({ page, dsh, repo }) => {
  const author = await Author.start(dsh, repo)
  await author.advanceTo()
  await author.agent.call('recursive_phase', { action: 'addendum', phase: '03', reason: 'One more case.' })
  const panel = await openPanel(page, dsh, 'runs', repo.path, author.id)
  await expect(panel.getByRole('button', { name: 'Open it' })).toBeVisible()
  await expect(panel.getByRole('switch')).toHaveCount(0)
  await panel.getByRole('button', { name: 'Abandon' }).click()
  await expect(panel).toContainText('This run was abandoned')
})

test('a self-audit never looks independent', async ({ page, startDsh, repo }) => {
  const dsh = await startDsh({ config: { review: { native: false } } })
  const author = await Author.start(dsh, repo, { track: 'audit' })
  await author.advanceTo(PHASE.review)
  const audited = author.agent.call('recursive_review', { verdict: 'APPROVE', note: 'I see no fault.' })
  const controller = await dsh.model.nextOneOff()
  controller.fail(400)
  await audited

  const panel = await openPanel(page, dsh, 'runs', repo.path)
  await panel.getByRole('link', { name: /Self-audit/ }).click()
  await panel.getByRole('link', { name: /^Reviews/ }).click()
  await expect(panel).toContainText('Approved by its author')
  await expect(panel).toContainText(/Not independent.*review.native is off.*Local controller did not run/)
})

test('the board holds 10,000 runs and loads only those in view', async ({ page, dsh, repo }) => {
  for (let number = 1; number <= 10_000; number++) {
    repo.write(
      `.recursive/run/${String(number).padStart(5, '0')}-change/${PHASE.requirements}`,
      'Status: `DRAFT`\n',
    )
  }
  await dsh.workspace(repo)
  const panel = await openPanel(page, dsh, 'runs', repo.path)
  await expect(panel).toContainText('10,000 runs')
  await panel.locator('.wb-list').evaluate((list) => (list.scrollTop = list.scrollHeight))
  await expect(panel.locator('[aria-posinset="10000"]').getByRole('link')).toBeInViewport()
  expect(await panel.getByRole('listitem').count()).toBeLessThan(60)
  await goTo(page, 'runs', repo.path, '00001-change')
  await expect(panel).toContainText('No agent is on this run')
})
