import { checkView, expect, openPaired, PANEL, test } from '../../harness/index.ts'
import { applied, BUILD_WAIT, Polishing } from '../../harness/polish.ts'
import { sampleApp } from '../../harness/sample-app.ts'

const HERO = 'src/components/Hero.jsx'
const CART = 'src/components/Cart.jsx'

test('a session on a Vite React app, from the panel to the commit', async ({ startDsh, page, context }) => {
  test.slow()
  const dsh = await startDsh()
  const repo = sampleApp('vite-react')
  repo.write(HERO, repo.read(HERO).replace('every room', 'every home'))
  await dsh.workspace(repo)
  await openPaired(page, dsh)
  await page.goto(`${dsh.url}/#workbench/polish`)
  const panel = page.locator(PANEL)
  await panel.getByRole('button', { name: 'Polish an app' }).click()
  await expect(panel.getByText('No speech service is set up')).toBeVisible()
  await checkView(page, 'polish-start')
  const [app] = await Promise.all([
    context.waitForEvent('page'),
    panel.getByRole('button', { name: 'Start and open' }).click(),
  ])
  await page.waitForURL(/polish\/polish-/)
  const polish = new Polishing(dsh, page.url().split('/').at(-1)!, app)
  const buy = app.getByRole('button', { name: 'Buy now' })
  await expect(buy).toBeVisible(BUILD_WAIT)
  await expect(polish.overlay).toContainText('Point at your app')
  expect(await dsh.api(`/polish/${polish.id}`)).toMatchObject({
    brief: expect.stringContaining('Components: Hero'),
  })
  expect(app.url()).not.toContain('#')
  await polish.checkView('polish-consent')
  await polish.accept()

  await app.evaluate(() =>
    Promise.all([console.error('Stock is unknown'), fetch('/api/stock?key=abc', { method: 'POST' })]),
  )
  await app.getByLabel('Email').fill('someone@example.com')
  await polish.ask(buy, 'Make this button huge')
  await polish.button('Edit').click()
  await polish.unit(1).getByRole('textbox').fill('Make this button bigger')
  await polish.button('Save').click()
  await polish.ask(app.getByText('Grown without peat'), 'Remove this')
  await polish.button('Withdraw', polish.unit(2)).click()
  await polish.send()
  const agent = await dsh.nextSession()
  const batch = (await agent.next()).text
  expect(batch).toContain('Request: Make this button bigger')
  expect(batch).toContain(`source ${HERO}:8`)
  expect(batch).toContain('style={{ fontSize: 14 }}')
  expect(batch).toContain('Console error: Stock is unknown')
  expect(batch).toContain('Failed request: POST /api/stock (404)')
  expect(batch).not.toMatch(/Remove this|someone@|key=abc/)
  expect(await agent.call('polish_report', applied(1, HERO, 'fontSize: 14', 'fontSize: 28'))).toContain(
    'No unit is open',
  )
  await agent.reply('Done.')
  await expect(buy).toHaveCSS('font-size', '28px')
  await expect(polish.unit(1)).toContainText('Applied')
  await expect.poll(async () => (await polish.unitDetail(1)).after).not.toBeNull()

  await test.step('a question, asked over a modal dialog that stays open', async () => {
    await app.getByRole('button', { name: /^Cart/ }).click()
    await polish.ask(app.getByRole('heading', { name: 'Your cart' }), 'Friendlier')
    await polish.send()
    await agent.call('polish_report', { unit: 3, status: 'ask', note: 'The wording or the colour?' })
    await agent.reply('Asked.')
    await expect(polish.unit(3)).toContainText('The wording or the colour?')
    await polish.pick(app.getByText('Total:'), 'Pin')
    await polish.checkView('polish-board')
    await polish.button('Remove p').click()
    await polish.unit(3).getByRole('textbox').fill('The wording')
    await app.keyboard.press('Escape')
    await app.keyboard.press('Enter')
    await expect(app.getByRole('dialog', { name: 'Cart' })).toBeVisible()
    expect((await agent.next()).newText).toContain('Answer: The wording')
    await agent.call('read', { file_path: CART })
    await agent.call('edit', { file_path: CART, old_string: 'Your cart', new_string: 'Your lovely plants' })
    await agent.call('polish_report', { unit: 3, status: 'applied' })
    await agent.reply('Done.')
    await expect(app.getByRole('heading', { name: 'Your lovely plants' })).toBeVisible()
    await app.getByRole('button', { name: 'Keep shopping' }).click()
    await polish.button('Undo', polish.unit(3)).click()
    await expect(polish.unit(3)).toBeHidden()
    expect(repo.git('status', '--short')).toBe(` M ${HERO}`)
  })

  await test.step('a drawing that is too large a wish, and lessons', async () => {
    await polish.button('Draw').click()
    await app.mouse.move(200, 200)
    await app.mouse.down()
    await app.mouse.move(400, 260, { steps: 4 })
    await app.mouse.up()
    await polish.field.fill('Put a shop map here')
    await polish.field.press('Control+Enter')
    expect((await agent.next()).newText).toContain('Drawn line through')
    await agent.call('polish_report', { unit: 4, status: 'blocked', note: 'A map is a new feature.' })
    await agent.reply('Blocked.')
    await polish.button('Compound').click()
    const asked = await dsh.model.nextOneOff()
    expect(asked.text).toContain('fontSize: 28')
    asked.reply(
      'Here:\n```json\n[{"title":"Calls to action are large","body":"Use 28 px.","units":[1]}]\n```',
    )
    await expect(polish.unit(5)).toContainText('Waiting in Review: Calls to action are large')
    expect(JSON.stringify(await dsh.api('/decisions'))).toContain('Calls to action are large')
  })

  await panel.getByRole('button', { name: /Make this button bigger/ }).click()
  await page.reload()
  await expect(panel.getByRole('button', { name: /Before/ })).toBeVisible()
  await expect(panel).toContainText('fontSize: 28')
  await page.setViewportSize({ width: 1600, height: 1000 })
  await checkView(page, 'polish-session')
  await panel.getByRole('button', { name: 'Server log' }).click()
  await expect(panel).toContainText('hmr update')

  await polish.button('Done').click()
  await polish.checkView('polish-confirm')
  await polish.button('Finish and commit').click()
  await expect(polish.overlay).toContainText(/Committed as \w{7}/)
  expect(repo.git('log', '-1', '--format=%s')).toBe('Polish: Make this button bigger')
  expect(repo.git('show', '--format=', '-U0').match(/^[+-] .*/gm)).toEqual([
    expect.stringContaining('fontSize: 14'),
    expect.stringContaining('fontSize: 28'),
  ])
  expect(repo.git('diff', '-U0').match(/^\+ .*/gm)).toEqual([expect.stringContaining('every home')])
  expect(repo.git('diff', '--cached')).toBe('')
  await expect(panel.getByRole('region', { name: 'Left to do' })).toContainText('A map is a new feature.')
  await panel.getByText(/^Committed as/).scrollIntoViewIfNeeded()
  await page.setViewportSize({ width: 900, height: 800 })
  await checkView(page, 'polish-ended')
  const { appUrl } = await polish.detail()
  await panel.getByRole('button', { name: 'Stop' }).click()
  await expect(panel.getByRole('button', { name: 'Stop' })).toBeHidden()
  await expect(fetch(appUrl!)).rejects.toThrow()
  await panel.getByRole('link', { name: 'Polish' }).last().click()
  await expect(panel).toContainText('1 of 2 applied')
})
