import type { Page } from '@playwright/test'
import { axeViolations } from '../harness/axe.ts'
import { FILLABLE, fillHome, type View, viewsOf } from '../harness/filled-home/index.ts'
import { expect, goTo, openPanel, PANEL, test } from '../harness/index.ts'
import { sidewaysOverflow } from '../harness/overflow.ts'
import { loadingOf, unfold } from '../harness/panel.ts'

const WINDOWS = [
  { locale: 'zh-CN', colorScheme: 'light', viewport: { width: 900, height: 800 } },
  { locale: 'en-US', colorScheme: 'dark', viewport: { width: 1600, height: 900 } },
] as const

/** What the server words in English for agents and files, and the panel must show otherwise. */
const STOCK_ENGLISH =
  /My personal Home|Sign off: |Research findings: |rejected the work|Lessons from|no longer holds|personal:/

const long = (plain: string): string => `${plain} 很长的标题也要放得下 ${'Unbroken'.repeat(16)}`

async function walk(page: Page, views: View[], pass: number): Promise<void> {
  const loaded = loadingOf(page)
  const panel = page.locator(PANEL)
  for (const [index, { name, path }] of views.entries()) {
    const label = `${name} in ${WINDOWS[pass]!.locale}`
    await goTo(page, ...path)
    await page.evaluate(() => new Promise(requestAnimationFrame))
    await unfold(panel, loaded)
    expect.soft(await sidewaysOverflow(page), label).toEqual([])
    // The error states, and that of a record that is not there.
    expect.soft(await panel.locator('.wb-empty [role=alert]').allInnerTexts(), label).toEqual([])
    if (pass === 0) {
      const titles = await panel
        .locator('h2, .wb-record, .wb-inbox-row, .wb-home-node, .wb-notice')
        .allInnerTexts()
      expect
        .soft(
          titles.filter((title) => STOCK_ENGLISH.test(title)),
          label,
        )
        .toEqual([])
    }
    // Axe is most of the test's time, so each view gets it in one of the two windows.
    if (index % WINDOWS.length === pass) expect.soft(await axeViolations(page), label).toEqual([])
  }
}

test('every view holds long titles, narrow in Chinese and wide in English @long', async ({
  startDsh,
  browser,
  page,
}) => {
  test.slow()
  const dsh = await startDsh(FILLABLE)
  const filled = await fillHome(dsh, long)
  for (const [pass, options] of WINDOWS.entries()) {
    await using context = await browser.newContext(options)
    const window = await context.newPage()
    await openPanel(window, dsh)
    await walk(window, viewsOf(filled), pass)
    expect(await window.pageErrors()).toEqual([])
  }

  const panel = await openPanel(page, dsh, 'learning', filled.learning.homes.personal)
  const focused = page.locator(':focus')
  const press = async (...keys: string[]): Promise<void> => {
    for (const key of keys) await page.keyboard.press(key)
  }

  await test.step('a list keeps its filter and its focus while a record is open, and is one Tab stop', async () => {
    await expect(panel.getByRole('listitem')).toHaveCount(4)
    await press('/', ...'scan')
    await expect(panel.getByRole('listitem')).toHaveText([/Vacuum weekly/])
    await press('Enter', 'Enter')
    await expect(panel.getByRole('button', { name: 'Publish' })).toBeVisible()
    await press('Escape')
    await expect(panel.getByRole('searchbox')).toHaveValue('scan')
    await expect(focused).toHaveAccessibleName(/^Vacuum weekly/)

    await press('[', '[')
    await expect(panel.getByRole('article')).toBeVisible()
    await press('/', 'Enter')
    await expect(focused).toHaveClass('wb-inbox-row')
    await press('Tab')
    await expect(focused).toHaveClass('wb-page')
  })

  await test.step('Review is narrowed, and the proposals of all Homes are accepted at once', async () => {
    const queue = panel.getByRole('list', { name: 'Waiting' }).getByRole('listitem')
    await panel.getByRole('combobox', { name: 'Kind' }).selectOption('Proposed lesson')
    await expect(queue).toHaveCount(2)
    await press('b')
    await expect(panel.getByRole('article').getByRole('checkbox')).toHaveCount(2)
    await press('1', 'j', 'x')
    await expect(panel.getByRole('button', { name: 'Accept 1' })).toBeVisible()
    await press('a', '1')
    await expect(panel).toContainText('No proposals wait')
    const { items } = await dsh.api<{ items: object[] }>('/decisions?status=past&limit=2')
    expect(items).toMatchObject([0, 1].map(() => ({ kind: 'proposal', answer: { option: 'accept' } })))
  })
})
