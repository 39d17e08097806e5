import { Author, checkView, expect, goTo, openPanel, test } from '../harness/index.ts'

const TITLE = /Give 0 as the mean/
const ASK = { gate: 'tdd-mode', reason: 'Only a constant changes.' }

test.use({ viewport: { width: 900, height: 800 } })

test('the panel opens on an overview, searches, notifies and names damage', async ({
  page,
  startDsh,
  repo,
}) => {
  const dsh = await startDsh()
  // A test can neither read nor click a desktop notification, so the browser's class is stood in for.
  await page.addInitScript(() => {
    const shown: object[] = []
    class Shown {
      static permission = 'granted'
      static requestPermission = async () => 'granted'
      close() {}
      constructor(title: string, options: object) {
        shown.push(Object.assign(this, { title, ...options }))
      }
    }
    Object.assign(window, { Notification: Shown, shown })
  })
  const panel = await openPanel(page, dsh)
  const section = (name: string) => panel.getByRole('region', { name })
  const author = await test.step('the overview follows a new run', async () => {
    await expect(section('In progress')).toContainText('Nothing is in progress')
    const started = await Author.start(dsh, repo)
    await expect(section('In progress').getByRole('link', { name: TITLE })).toContainText(
      /[1-9][\d.]*K? tokens/,
    )
    await page.reload()
    await section('In the last 24 hours').getByRole('button', { name: 'Mark as seen' }).click()
    await expect(section('Since your last visit')).toContainText('Nothing has changed')
    return started
  })

  await test.step('a decision raised while the panel is closed notifies, and costs no overview', async () => {
    await panel.getByRole('link', { name: 'Settings' }).click()
    const listening = page.waitForResponse(/new-decisions/)
    await panel.getByRole('switch', { name: 'Desktop notifications' }).click()
    await listening
    await expect(section('Budgets of the whole team')).toContainText('0 / 40,000,000')
    await section('Voice in Polish').getByText('Set polish.transcription.url.').scrollIntoViewIfNeeded()
    await checkView(page, 'settings-budgets')
    await goTo(page)
    await expect(section('Since your last visit')).toBeVisible()
    await panel.getByRole('button', { name: 'Close Workbench' }).click()
    const asked: string[] = []
    page.on('request', (request) => asked.push(request.url()))
    await author.agent.call('recursive_ask', ASK)
    await expect
      .poll(() => page.evaluate('shown.map(({ title }) => title)'))
      .toEqual([expect.stringMatching(TITLE)])
    expect(asked.filter((url) => url.includes('/api/overview'))).toEqual([])
    await page.evaluate('shown[0].onclick()')
    await expect(panel.getByRole('article')).toContainText(ASK.reason)
  })

  await test.step('the title leads back, and every tab fits', async () => {
    await panel.getByRole('link', { name: 'Workbench' }).click()
    for (const name of ['Needs you', 'Since your last visit'])
      await expect(section(name).getByRole('link', { name: TITLE })).toBeVisible()
    const tabs = panel.getByRole('navigation', { name: 'Workbench areas' })
    const overflow = () => tabs.evaluate((nav) => nav.scrollWidth - nav.clientWidth)
    expect(await overflow()).toBe(0)
    await checkView(page, 'overview')
    await page.getByRole('button', { name: 'Open sidebar' }).click()
    await expect.poll(async () => (await panel.boundingBox())!.x).toBe(280)
    expect(await overflow()).toBe(0)
  })

  await test.step('search opens a record by keyboard', async () => {
    await page.keyboard.press('ControlOrMeta+k')
    await page.keyboard.type('MEAN calculator')
    await expect(panel.getByRole('option')).toHaveText([/TDD exception/, /Run/])
    await checkView(page, 'search')
    await page.keyboard.press('ArrowDown')
    await page.keyboard.press('Enter')
    await expect(page).toHaveURL(/#workbench\/runs\/.+\/.+/)
    await expect(panel.getByRole('dialog')).toBeHidden()
  })

  await test.step('health names a damaged file', async () => {
    await goTo(page, 'settings', 'health')
    await expect(section('Files')).toContainText('No damage')
    repo.write(author.path('locks/run.json'), '{')
    await panel.getByRole('button', { name: 'Check again' }).click()
    await expect(section('Files')).toContainText(author.path('locks/run.json'))
    await checkView(page, 'health')
  })
})
