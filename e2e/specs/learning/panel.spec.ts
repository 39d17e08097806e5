import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { HomeDetail } from '@workbench/shared/learning-views'
import { checkView, expect, goTo, openPanel, openPaired, PANEL, test } from '../../harness/index.ts'
import { addLesson, detailOf, idIn, openIn, PERSONAL } from './lessons.ts'

test('the person creates a Home and governs what it knows', async ({ dsh, page }) => {
  await page.setViewportSize({ width: 900, height: 800 })
  const panel = await openPanel(page, dsh, 'learning')
  await panel.getByRole('button', { name: 'New Home' }).click()
  await panel.getByLabel('Id', { exact: true }).fill('billing team')
  await panel.getByRole('button', { name: 'Save' }).click()
  await expect(panel.getByRole('alert')).toContainText('role:billing-team')
  await panel.getByLabel('Id', { exact: true }).fill('billing')
  await panel.getByLabel('Name').fill('Billing')
  await panel.getByRole('button', { name: 'Save' }).click()
  await panel.getByRole('button', { name: 'New lesson' }).click()
  await panel.getByLabel('Title').fill('Refunds: who approves')
  await panel.getByLabel('Lesson', { exact: true }).fill('A refund over **500** needs a second approver.')
  await panel.getByRole('button', { name: 'Save' }).click()
  await panel.getByRole('button', { name: 'Edit', exact: true }).click()
  await panel.getByLabel('Lesson', { exact: true }).fill('A refund over 800 needs a second approver.')
  await panel.getByRole('button', { name: 'Save' }).click()
  await panel.getByRole('button', { name: /Revision 1/ }).click()
  await panel.getByRole('button', { name: 'Restore this revision' }).click()
  await expect(panel.getByText('restored revision 1')).toBeVisible()
  await page.reload()
  await expect(panel.locator('.wb-markdown')).toContainText('over 500')

  await addLesson(dsh, 'role:billing', '退款时限', '所有退款都要在七天内处理。')
  await addLesson(
    dsh,
    'role:billing',
    'Invoice totals',
    'Totals round half up, and a refund keeps the tax line.',
  )
  await goTo(page, 'learning', 'role:billing')
  await expect(panel.getByRole('listitem')).toHaveCount(3)
  const { folder } = await dsh.api<HomeDetail>('/learning/home?home=role:billing')
  writeFileSync(join(folder, 'knowledge', 'broken.md'), '---\ntitle: Half written\n')
  await expect(panel.getByText(/knowledge\/broken.md: its front matter/)).toBeVisible()
  await checkView(page, 'learning-ledger')
  await panel.getByRole('searchbox').fill('退款')
  await expect(panel.getByRole('listitem')).toHaveText([/退款时限/])

  await panel.getByRole('link', { name: 'Recall' }).click()
  await panel.getByLabel('What would be recalled').fill('Who approves a large refund?')
  await expect(panel.locator('.wb-hit').first()).toContainText(/Refunds: who approves.*Given/)
  await checkView(page, 'learning-recall')
  await goTo(page, 'learning')
  await expect(panel.getByRole('link', { name: /Billing.*3 lessons/ })).toBeVisible()
  await checkView(page, 'learning-directory')
})

test('a session shows its Home, its Frames and what it saved', async ({ dsh, repo, page }) => {
  await page.setViewportSize({ width: 1600, height: 1000 })
  await dsh.api('/learning/homes', { body: { address: 'capability:sql', displayName: 'SQL know-how' } })
  await dsh.workspace(repo)
  await openPaired(page, dsh)
  await page
    .locator(PANEL)
    .getByRole('button', { name: /^Close/ })
    .click()
  await page.locator('textarea').click()
  await page.locator('textarea').pressSequentially('@capab')
  await page.getByText('SQL know-how').click()
  await page.locator('textarea').pressSequentially('why is the ledger export slow?')
  await page.keyboard.press('Enter')
  const agent = await dsh.nextSession()
  expect((await agent.next()).text).toContain('Frame on capability:sql is open')
  const saved = await agent.call('memory', {
    action: 'save',
    title: 'Ledger export',
    body: 'The export needs an index on posted_at.',
  })
  await agent.call('memory_change', { action: 'publish', id: idIn(saved), revision: 7 })
  await agent.call('memory_worklog', {
    title: 'Profiled the export',
    body: 'A full scan.',
    files: 'README.md',
  })
  await agent.bash('true')
  repo.write('README.md', 'Changed afterwards.')
  await agent.reply('It lacks an index.')

  await expect(page.locator('.wb-turn-receipts a')).toHaveText([
    'Saved: Ledger export',
    'Logged: Profiled the export',
  ])
  await expect(page.getByRole('link', { name: /My personal Home.*lesson/ })).toBeVisible()
  await checkView(page, 'learning-session', '.wb-session-chip')
  await page.getByRole('button', { name: 'Close the Frame on SQL know-how' }).click()
  await expect(page.getByRole('group', { name: 'Read-only Frames' })).toBeHidden()
  await page.getByRole('link', { name: 'Saved: Ledger export' }).click()
  await page.getByRole('button', { name: 'Show the events' }).click()
  await expect(page.locator('.wb-disclosed .wb-events')).toContainText('why is the ledger export slow?')
  await checkView(page, 'learning-asset')
  await goTo(page, 'learning', PERSONAL, 'worklogs')
  await expect(page.locator('.wb-lesson-row', { hasText: 'export slow' })).toContainText('Tools: bash × 1')
  await page.locator('.wb-lesson-row', { hasText: 'Profiled the export' }).click()
  await page.getByRole('button', { name: 'README.md' }).click()
  await expect(page.locator('.wb-plain-text')).toContainText(/calculator/i)
  await checkView(page, 'learning-worklog')
})

test('proposals are reviewed several at once, and a changed target is a conflict', async ({
  startDsh,
  repo,
  page,
}) => {
  const home = 'business:shop'
  const dsh = await startDsh({ config: { learning: { workspaceHomes: { [repo.path]: home } } } })
  await dsh.api('/learning/homes', { body: { address: home, displayName: 'Shop' } })
  const target = await addLesson(dsh, home, 'Shipping', 'Orders ship on Mondays.')
  const agent = await dsh.session(repo)
  await agent.say('We ship twice a week now.')
  await agent.call('memory', { action: 'search', query: 'ship' })
  await agent.call('memory_change', {
    action: 'propose',
    home,
    id: target.id,
    title: 'Shipping',
    body: 'Orders ship on Mondays and Thursdays.',
  })
  await agent.reply('Proposed.')
  await dsh.api('/learning/asset', { body: { ...target, body: 'Orders ship on Tuesdays.' } })

  const panel = await openPanel(page, dsh, 'learning', home, 'reviews')
  await panel.getByRole('button', { name: 'Edit', exact: true }).click()
  await panel.getByLabel('Time zone').fill('Asia/Shanghai')
  await panel.getByRole('button', { name: 'Save' }).click()
  await panel.getByRole('button', { name: 'Review now' }).click()
  const abandoned = await dsh.model.nextOneOff()
  await panel.getByRole('button', { name: 'Stop' }).click()
  await expect(panel.getByText('Stopped', { exact: true })).toBeVisible()
  await expect.poll(() => abandoned.isPending).toBe(false)
  await panel.getByRole('button', { name: 'Review now' }).click()
  const lessons = ['Parcels go by rail.', 'Gift wrap is free.', 'Returns close in May.'].map((body) => ({
    body,
  }))
  ;(await dsh.model.nextOneOff()).reply(JSON.stringify({ lessons }))
  await expect(panel.getByText('1 of 1 read, 3 proposed')).toBeVisible()
  await expect(panel.getByText(/Asia\/Shanghai.*Next: .*3:00/)).toBeVisible()
  await dsh.api('/pause', { body: { paused: true } })
  await expect(panel.getByText(/Asia\/Shanghai/)).toHaveText(
    /a day. None starts while automatic work is paused.$/,
  )
  await checkView(page, 'learning-reviews')

  await panel.getByRole('link', { name: /^Proposals/ }).click()
  await panel.getByLabel('Returns close in May.').getByRole('checkbox').check()
  await panel.getByRole('button', { name: 'Reject 1' }).click()
  await panel.getByLabel('Reason').fill('Not so.')
  await panel.getByRole('dialog').getByRole('button', { name: 'Reject' }).click()
  await expect(panel.getByRole('article')).toHaveCount(3)
  await panel.getByLabel('Select all').check()
  await checkView(page, 'learning-proposals')
  await panel.getByRole('button', { name: 'Accept 3' }).click()
  await expect(panel.getByRole('alert')).toContainText('changed meanwhile')
  await expect(panel.getByRole('article')).toHaveCount(1)

  await goTo(page, 'review', (await openIn(dsh, `home:${home}`))[0]!.id)
  await expect(panel.getByText('has changed since this was proposed')).toBeVisible()
  await expect(panel.getByRole('button', { name: /^Accept The lesson has changed/ })).toBeDisabled()
  await checkView(page, 'learning-conflict')
  await panel.getByRole('button', { name: 'Edit and accept', exact: true }).click()
  await panel.getByLabel('Lesson', { exact: true }).fill('Orders ship on Tuesdays and Thursdays.')
  await panel.getByRole('dialog').getByRole('button', { name: 'Accept' }).click()
  await expect
    .poll(async () => (await detailOf(dsh, target)).asset.body)
    .toBe('Orders ship on Tuesdays and Thursdays.')
})

test.describe('in Chinese', () => {
  test.use({ locale: 'zh-CN' })

  test('a lesson that misled twice comes to Review', async ({ dsh, repo, page }) => {
    const lesson = await addLesson(dsh, PERSONAL, '重试间隔', '重试前等待两秒。')
    for (const signal of ['contradicted', 'failed']) {
      const agent = await dsh.session(repo)
      expect((await agent.say('调整重试间隔')).text).toContain('等待两秒')
      await agent.call('memory', { action: 'read', id: lesson.id })
      await agent.call('memory_change', { action: 'feedback', id: lesson.id, signal, note: '网关要求五秒' })
      await agent.reply('好的。')
    }
    const panel = await openPanel(page, dsh, 'review', (await openIn(dsh, `lessons:${PERSONAL}`))[0]!.id)
    await expect(panel.getByText('网关要求五秒')).toHaveCount(2)
    await checkView(page, 'learning-doubt-chinese')
    await panel.getByRole('button', { name: /^停用/ }).click()
    await page.keyboard.press('Control+Enter')
    await expect.poll(async () => (await detailOf(dsh, lesson)).asset.status).toBe('retired')
  })
})
