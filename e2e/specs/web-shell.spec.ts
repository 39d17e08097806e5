import {
  Author,
  checkView,
  expect,
  goTo,
  openDsh,
  openPaired,
  openPanel,
  PANEL,
  test,
} from '../harness/index.ts'

test('a browser pairs by a one-use link, pairs another and revokes it', async ({
  page,
  browser,
  startDsh,
}) => {
  const dsh = await startDsh()
  const panel = page.locator(PANEL)
  await openDsh(page, dsh)
  await page.getByRole('button', { name: 'Workbench' }).click()
  await expect(panel.getByRole('heading', { name: 'Pair this browser' })).toBeVisible()
  await checkView(page, 'unpaired')

  await panel.getByRole('button', { name: 'Print a new link' }).click()
  await expect(panel).toContainText('A new link is in DSH’s terminal')
  const link = dsh.log.match(/http\S+#workbench-pair=\S+/g)!.at(-1)!
  await page.goto(link)
  await expect(panel).toContainText('Nothing waits for you')
  expect(page.url()).not.toContain('workbench-pair')
  await checkView(page, 'overview-empty')

  const other = await browser.newPage()
  await other.goto(link)
  await expect(other.locator(PANEL)).toContainText('That link did not work')
  await panel.getByRole('link', { name: 'Settings' }).click()
  await panel.getByRole('button', { name: 'Pair another browser' }).click()
  await other.goto(await panel.getByRole('dialog').locator('pre').innerText())
  await expect(other.locator(PANEL)).toContainText('Nothing waits for you')
  await page.keyboard.press('Escape')

  await panel.getByRole('button', { name: 'New script token' }).click()
  await page.keyboard.type('nightly\n')
  const token = await panel.getByRole('dialog').locator('pre').innerText()
  await page.keyboard.press('Escape')
  await panel.getByRole('switch', { name: 'Pause automatic work' }).click()
  await expect(other.locator(PANEL).getByRole('link', { name: 'Paused' })).toBeVisible()
  expect(await (await dsh.fetch('/api/status', { token })).json()).toMatchObject({ paused: true })
  await checkView(page, 'settings')

  const otherBrowser = panel.getByRole('group', { name: /Chrome/ }).filter({ hasNotText: 'This browser' })
  await otherBrowser.getByRole('button', { name: 'Revoke' }).click()
  await page.keyboard.press('Control+Enter')
  await expect(other.locator(PANEL)).toContainText('Pair this browser')
  await other.close()

  await dsh.restart('SIGKILL', () => expect(panel).toContainText('Reconnecting'))
  await expect(panel).not.toContainText('Reconnecting', { timeout: 15_000 })
})

test('the panel follows the sidebar, and gives way to a session', async ({ page, dsh, repo }) => {
  const { agent } = await Author.start(dsh, repo)
  await agent.call('recursive_ask', { gate: 'tdd-mode', reason: 'Only a constant changes.' })
  const panel = await openPanel(page, dsh, 'runs', repo.path)
  const left = async () => (await panel.boundingBox())!.x
  await expect.poll(left).toBe(280)
  await page.getByRole('button', { name: 'Collapse sidebar' }).click()
  await expect.poll(left).toBe(56)
  await page.getByRole('button', { name: 'Open sidebar' }).click()

  await panel.getByRole('link', { name: /Give 0 as the mean/ }).click()
  await panel.getByRole('button', { name: 'Open session' }).click()
  await expect(panel).toBeHidden()
  await expect(page.getByRole('button', { name: /Workbench, \d+ waiting/ })).toBeVisible()
  await checkView(page, 'session-notice', '.wb-session-notice')
  await page.getByRole('link', { name: /Waiting for you/ }).click()
  await expect(panel.getByRole('article')).toContainText('Only a constant changes.')

  await panel.getByRole('link', { name: 'Runs' }).click()
  await expect(panel.getByRole('combobox', { name: 'Workspace' })).toHaveValue(repo.path)
  await page.getByRole('treeitem', { selected: true }).click()
  await expect(panel).toBeHidden()
})

test('a server that could not start is named, and DSH still works', async ({ page, startDsh }) => {
  const dsh = await startDsh({ config: { review: { maxRounds: 0 } } })
  await openDsh(page, dsh, `${dsh.url}/#workbench`)
  await expect(page.locator(PANEL)).toContainText('maxRounds')
  await page.getByRole('button', { name: 'Close Workbench' }).click()
  await expect(page.getByRole('button', { name: 'Settings' })).toBeVisible()
})

test.describe('in Chinese', () => {
  test.use({ locale: 'zh-CN', viewport: { width: 900, height: 800 } })

  test('the panel speaks DSH’s language', async ({ page, dsh, repo }) => {
    const author = await Author.start(dsh, repo)
    await author.askSignOff()
    await openPaired(page, dsh)
    const panel = page.locator(PANEL)
    await goTo(page, 'review', (await author.openDecision()).id)
    await expect(panel.getByRole('button', { name: /^批准/ })).toBeVisible()
    await expect(panel).not.toContainText('Sign off')
    await checkView(page, 'review-chinese')
    await goTo(page, 'runs', repo.path)
    await expect(panel.getByRole('list', { name: '运行' })).toContainText('等待你的决定')
    await checkView(page, 'board-chinese')
  })
})
