import { rmSync } from 'node:fs'
import { PHASE } from '@workbench/shared/phases'
import { Author, checkView, expect, goTo, MEAN_FIX, openPanel, test } from '../harness/index.ts'

test('the queue is cleared by keyboard, and a line comment reaches the agent', async ({
  page,
  startDsh,
  repo,
}) => {
  const dsh = await startDsh()
  const author = await Author.start(dsh, repo)
  await author.advanceTo(PHASE.qa)
  await page.setContent('<h1 style="width: 320px; padding: 80px">mean([]) is 0</h1>')
  repo.write(author.path('evidence/screenshots/result.png'), await page.locator('h1').screenshot())
  await author.prepare(PHASE.qa)
  await author.lock()
  const other = await Author.start(dsh, repo, { fix: { ...MEAN_FIX, title: 'Rename a constant' } })
  await other.agent.call('recursive_ask', { gate: 'tdd-mode', reason: 'No behaviour changes.' })

  const panel = await openPanel(page, dsh, 'review')
  const signOff = panel.getByRole('article', { name: MEAN_FIX.title })
  const exception = panel.getByRole('article', { name: 'Rename a constant' })
  await expect(signOff).toContainText('1 of 1 check witnessed passing')
  await expect(signOff.locator('figure img')).not.toHaveJSProperty('naturalWidth', 0)
  await signOff.getByRole('button', { name: /node --test/ }).click()
  await expect(signOff).toContainText('the mean of no numbers is 0')
  await checkView(page, 'review-sign-off')

  await page.keyboard.press('j')
  await expect(exception).toBeVisible()
  await page.keyboard.press('k')
  await expect(signOff).toBeVisible()
  await page.keyboard.press('2')
  await page.keyboard.press('Control+Enter')
  await expect(signOff.getByRole('alert')).toHaveText('Add a note or a line comment first.')
  await page.keyboard.press('Escape')

  await page.keyboard.press('c')
  await expect(page.locator(':focus')).toHaveAccessibleName(/^Comment on/)
  const source = signOff.getByRole('group', { name: MEAN_FIX.source })
  await source.getByRole('button', { name: 'Comment on removed line 5' }).focus()
  await page.keyboard.press('ArrowDown')
  await page.keyboard.press('Enter')
  await page.keyboard.type('Return early instead.')
  await page.keyboard.press('Control+Enter')
  await page.reload()
  await expect(source).toContainText('Return early instead.')
  await page.keyboard.press('2')
  await checkView(page, 'review-send-back')
  await page.keyboard.press('Control+Enter')
  const { newText } = await author.agent.next()
  expect(newText).toContain('src/statistics.js:5')
  expect(newText).toContain('Return early instead.')

  // A doubled key must not answer the decision that comes up next.
  await expect(exception).toBeVisible()
  await page.keyboard.press('Control+Enter')
  await page.keyboard.press('Enter')
  await author.lock()
  await expect(panel.getByRole('list', { name: 'Waiting' }).getByRole('link')).toHaveCount(2)
  for (const decision of [exception, signOff]) {
    await expect(decision).toBeVisible()
    await page.keyboard.press('1')
    await page.keyboard.press('Control+Enter')
  }
  await expect(panel).toContainText('Nothing waits for you')
  await author.agent.next()
  expect(await author.lock()).toContain(`Locked ${PHASE.qa}`)

  await panel.getByRole('link', { name: 'Past' }).click()
  await panel.getByRole('link', { name: /Sent back/ }).click()
  await expect(signOff).toContainText('Sent back by Chrome')
  await expect(source).toContainText('Return early instead.')
  await expect(signOff.getByRole('button', { name: /^Comment on/ })).toHaveCount(0)
  await checkView(page, 'review-past')
})

test('a subject that changed is shown again before it can be approved', async ({ page, dsh, repo }) => {
  const author = await Author.start(dsh, repo)
  await author.askSignOff()
  const { id } = await author.openDecision()
  const panel = await openPanel(page, dsh, 'review', id)
  await panel.getByRole('button', { name: /^Approve/ }).click()
  await page.keyboard.type('Looks right.')

  repo.write('src/extra.js', 'export const extra = true\n')
  await page.keyboard.press('Control+Enter')
  await expect(panel).toContainText('This changed while you were reading')
  await expect(panel.getByRole('group', { name: 'src/extra.js' })).toBeVisible()
  await expect(panel).toContainText('0 of 1 check witnessed passing')
  await checkView(page, 'review-changed')
  await page.keyboard.press('1')
  await page.keyboard.press('Control+Enter')
  await panel.getByRole('button', { name: 'Review this version' }).click()
  await page.keyboard.press('1')
  await expect(panel.getByRole('textbox', { name: 'Note for the agent' })).toHaveValue('Looks right.')
  expect((await author.openDecision()).id).toBe(id)

  rmSync(repo.file(author.path(PHASE.qa)))
  await page.reload()
  await panel.getByRole('button', { name: 'Remove from the queue' }).click()
  await expect(panel.getByRole('article')).toContainText(/Closed without an answer.*is gone.*Looks right/)
})

test('skipping the review and reopening an approved phase are shown and answered', async ({
  page,
  dsh,
  repo,
}) => {
  const author = await Author.start(dsh, repo, { track: 'audit', approvals: true })
  const { agent } = author
  await author.advanceTo(PHASE.review)
  repo.write('src/extra.js', 'export const extra = true\n')
  await agent.call('recursive_phase', { action: 'skip', reason: 'It is one line.' })
  const panel = await openPanel(page, dsh, 'review', (await author.openDecision()).id)
  await expect(panel.getByRole('article')).toContainText(
    /without a code review.*It is one line.*extra = true/,
  )
  await checkView(page, 'review-skip')
  await panel.getByRole('button', { name: /^Approve/ }).click()
  await page.keyboard.press('Control+Enter')
  expect((await agent.next()).newText).toContain(PHASE.tests)

  await agent.call('recursive_phase', { action: 'reopen', phase: '00', reason: 'R1 is wrong.' })
  const second = await dsh.session(repo)
  await second.say('Carry on with the run.')
  expect(await second.call('recursive_status')).toContain('Another session has this run')
  await second.call('recursive_init', { runId: author.id })
  await second.reply('I will wait.')
  await goTo(page, 'review', (await author.openDecision()).id)
  await expect(panel.getByRole('article')).toContainText(/undoes your approval of.*Requirements.*R1 is wrong/)
  await checkView(page, 'review-reopen')
  await panel.getByRole('button', { name: /^Approve/ }).click()
  await page.keyboard.press('Control+Enter')
  expect((await second.next()).newText).toContain(`${PHASE.requirements} is open again`)

  await goTo(page, 'runs', repo.path, author.id, 'history')
  await expect(panel.getByRole('link', { name: /Phase approval 00 Requirements/ })).toBeVisible()
})
