import type { WakePolicy } from '@workbench/shared/team'
import { checkView, expect, goTo, openPanel, test } from '../../harness/index.ts'
import { ANALYST, LEAD, Shop } from '../../harness/team.ts'

test.use({ viewport: { width: 900, height: 800 } })

test('the person sets up a team, hands out Work and answers its mail', async ({ page, startDsh }) => {
  test.slow()
  const dsh = await startDsh()
  const shop = new Shop(dsh)
  const panel = await openPanel(page, dsh, 'team')
  const dialog = panel.getByRole('dialog')
  await expect(panel.getByRole('heading', { name: 'Set up a team' })).toBeVisible()
  await checkView(page, 'team-empty')
  await page.keyboard.press('n')
  await dialog.getByLabel('Name').fill('星辰 Studio')
  await dialog.getByLabel('Mission').fill('Ship a calm notes app.')
  await dialog.getByLabel('Member 3', { exact: true }).fill('lead')
  await dialog.getByRole('button', { name: 'Create' }).click()
  await expect(dialog.getByRole('alert')).toContainText('Two members')
  await checkView(page, 'team-setup')
  await dialog.getByLabel('Member 3', { exact: true }).fill('小王')
  await dialog.getByRole('button', { name: 'Create' }).click()

  await panel.getByRole('button', { name: 'Mail and limits of 小王' }).click()
  await dialog.getByLabel('New mail starts a session').selectOption('scheduled')
  await dialog.getByLabel('Time zone').fill('Asia/Shanghai')
  await dialog.getByLabel('Wake-ups a day').fill('1')
  await checkView(page, 'team-limits')
  await dialog.getByRole('button', { name: 'Save' }).click()
  await expect(dialog).toBeHidden()

  const handOut = async (goal: string, after?: string) => {
    await goTo(page, 'team', 'work')
    await panel.getByRole('button', { name: 'Hand out Work' }).first().click()
    await dialog.getByLabel('Goal').fill(goal)
    await dialog.getByLabel('Acceptance criteria').fill('One page of Markdown.')
    const home = await dialog
      .getByLabel('To', { exact: true })
      .getByRole('option', { name: /小王/ })
      .getAttribute('value')
    await dialog.getByLabel('To', { exact: true }).selectOption(home)
    if (after) await dialog.getByLabel('Waits on').selectOption({ label: after })
    await dialog.getByRole('button', { name: 'Hand out Work' }).click()
    await expect(panel.getByRole('heading', { name: goal })).toBeVisible()
    return { home, id: page.url().split('/').at(-1)! }
  }
  const { id, home } = await handOut('Write the test plan')
  expect(await dsh.api<WakePolicy>(`/team/wake-policy?home=${home}`)).toMatchObject({
    cron: '0 9 * * 1-5',
    timeZone: 'Asia/Shanghai',
  })
  const worker = await shop.workerOf(id)
  await expect(panel.locator('.wb-standing')).toHaveText('AgentRunningWorkIn progress')
  await handOut('Run the plan on the release candidate', 'Write the test plan')
  await goTo(page, 'team', 'work')
  await expect(panel.getByRole('region', { name: 'Open' })).toContainText('Waits on: Write the test plan')
  await checkView(page, 'team-board')

  await worker.call('team_mail', {
    action: 'send',
    to: 'user',
    subject: 'Which browsers?',
    body: 'Is **Safari** in scope?',
    due: '2h',
  })
  await worker.reply('Asked.')
  await goTo(page, 'review', (await shop.decision('mail')).id)
  await expect(panel.locator('strong', { hasText: 'Safari' })).toBeVisible()
  await goTo(page, 'team', 'inbox')
  await panel.getByRole('searchbox').fill('safari')
  await panel.getByRole('link', { name: /Which browsers/ }).click()
  await page.reload()
  await panel.getByRole('button', { name: 'Reply' }).click()
  await page.keyboard.type('Only Chromium.')
  await page.keyboard.press('Control+Enter')
  await expect(panel.getByRole('article')).toHaveCount(2)
  await checkView(page, 'team-thread')

  await goTo(page, 'review', (await shop.decision('limit-reached')).id)
  await expect(panel.getByRole('button', { name: /Allow more/ })).toBeVisible()
  await checkView(page, 'team-limit-reached')
  expect(worker.pending).toBeUndefined()
  await page.keyboard.press('1')
  await page.keyboard.press('Control+Enter')
  await expect(page).toHaveURL(/review$/)
  expect((await worker.next()).newText).toContain('Only Chromium.')

  await goTo(page, 'team', 'work', id)
  await panel.getByRole('button', { name: 'Cancel Work' }).click()
  await page.keyboard.type('The release is off.')
  await page.keyboard.press('Control+Enter')
  await expect(panel.locator('.wb-standing')).toHaveText('AgentIdleWorkCancelled')
  await panel.getByRole('link', { name: /Run the plan/ }).click()
  await expect(panel).toContainText('Work that it waits on was cancelled.')
  await checkView(page, 'team-work')
  await goTo(page, 'review', (await shop.decision('work-stalled')).id)
  await panel.getByRole('button', { name: /^Try again/ }).click()
  await checkView(page, 'team-stalled')
})

test.describe('in Chinese', () => {
  test.use({ locale: 'zh-CN' })

  test('the chart leads to a ledger and a chat, and a Project is made by form', async ({
    page,
    startDsh,
  }) => {
    const dsh = await startDsh()
    const shop = await Shop.create(dsh)
    const panel = await openPanel(page, dsh, 'team')
    await expect(panel.getByText('五分钟指南')).toBeVisible()
    await checkView(page, 'team-chart-chinese')
    await panel.getByRole('link', { name: 'Data analyst' }).click()
    await expect(panel.getByText(ANALYST)).toBeVisible()
    await goTo(page, 'team')
    await panel.getByRole('button', { name: '与 Growth lead 对话' }).click()
    await expect(panel).toBeHidden()
    const chat = await shop.chat(LEAD)
    await page.locator('textarea').fill('你好')
    await page.keyboard.press('Enter')
    expect((await chat.next()).text).toContain('你好')

    await goTo(page, 'team', 'projects')
    await panel.getByRole('button', { name: '新建项目' }).last().click()
    await panel.getByLabel('标题').fill('退款分析')
    await panel.getByLabel('目标').fill('找出退款最多的渠道。')
    await panel.getByLabel('完成标准').fill('1、列出每个渠道的退款额\n2、给出一条建议')
    await page.keyboard.press('Control+Enter')
    await expect(panel.getByRole('region', { name: '完成标准' }).getByRole('listitem')).toHaveText([
      '列出每个渠道的退款额',
      '给出一条建议',
    ])
    await dsh.nextSession(({ text }) => text.includes('退款分析'))
    await goTo(page, 'team', 'projects')
    await expect(panel.getByRole('link', { name: /退款分析/ })).toBeVisible()
    await checkView(page, 'team-projects-chinese')
  })
})
