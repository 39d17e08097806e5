import { existsSync } from 'node:fs'
import { join } from 'node:path'
import type { Page } from '@playwright/test'
import getPort from 'get-port'
import { CHECKOUT } from '../../scripts/lib/checkout.ts'
import { PAIRING_LINE } from '../../scripts/lib/dsh.ts'
import { DshProcess } from '../harness/dsh-process.ts'
import { isolatedEnv } from '../harness/environment.ts'
import { expect, goTo, MEAN_FIX, PANEL, test } from '../harness/index.ts'
import { BUILD_WAIT, Overlay } from '../harness/polish.ts'

async function answer(page: Page, title: string, option: string, note?: string): Promise<void> {
  const panel = page.locator(PANEL)
  const row = panel.getByRole('link', { name: title })
  await row.click()
  const href = await row.getAttribute('href')
  const decision = panel.getByRole('article', { name: title })
  await decision.getByRole('button', { name: option }).click()
  if (note) await page.keyboard.type(note)
  await page.keyboard.press('Control+Enter')
  await expect(panel.locator(`a[href="${href}"]`)).toBeHidden()
}

test('the demo leaves something in each area, carries on with the person, and cleans up @long', async ({
  page,
  context,
}) => {
  test.slow()
  const port = await getPort()
  const args = ['demo', '--port', String(port), '--no-open']
  const demo = new DshProcess('pnpm', args, { cwd: CHECKOUT, env: isolatedEnv(), detached: true })
  const panel = page.locator(PANEL)
  let folder: string
  try {
    await expect.poll(() => demo.hasEnded || PAIRING_LINE.test(demo.output), { timeout: 120_000 }).toBe(true)
    const link = await demo.printed(PAIRING_LINE)
    expect(link).toContain(`:${port}/`)
    folder = await demo.printed(/projects are in (.*)/)
    expect(existsSync(join(folder, 'calculator'))).toBe(true)
    await page.goto(link)
    await page.getByRole('button', { name: 'Continue' }).click()

    await test.step('Review', async () => {
      await expect(panel).toBeVisible()
      await goTo(page, 'review')
      await expect(panel.getByRole('link', { name: 'GMV counts paid orders only' })).toBeVisible()
      await expect(panel.getByRole('link', { name: 'Research result' })).toBeVisible()
      await answer(page, MEAN_FIX.title, 'Send back', 'Try again.')
      await answer(page, 'March GMV report', 'Send back', 'Try again.')
      await answer(page, MEAN_FIX.title, 'Approve')
      await panel.getByRole('link', { name: 'March GMV report' }).click()
      await expect(panel).toContainText(/comes back unchanged.*1250\.50/)
      await answer(page, 'March GMV report', 'Accept')
    })

    await test.step('Polish', async () => {
      await goTo(page, 'polish')
      await panel.getByRole('link', { name: 'plant-shop' }).click()
      const [app] = await Promise.all([
        context.waitForEvent('page'),
        panel.getByRole('button', { name: 'Open app' }).click(BUILD_WAIT),
      ])
      const polish = new Overlay(app)
      const buy = app.getByRole('button', { name: 'Buy now' })
      await expect(buy).toBeVisible(BUILD_WAIT)
      await polish.accept()
      await polish.ask(buy, 'Make it bigger and blue')
      await polish.ask(app.getByText('Plants for every room'), 'Say "Plants for all"')
      await polish.ask(app.getByText('Grown without peat'), 'Add a checkout')
      await polish.send()
      await expect(buy).toHaveCSS('background-color', 'rgb(0, 0, 255)')
      await expect(app.getByRole('heading', { name: 'Plants for all' })).toBeVisible()
      await expect(polish.unit(3)).toContainText('needs a real model')
      await app.close()
    })

    await test.step('the chat', async () => {
      await page.getByRole('treeitem', { name: /^calculator/ }).click()
      await page.getByRole('treeitem', { name: /Give 0 as/ }).click()
      await expect(page.getByText('the run is complete. Its evidence')).toBeVisible()
      await expect(page.getByText('Scripted model (demo)')).toBeVisible()
      await page.getByRole('textbox').last().fill('Who are you?')
      await page.keyboard.press('Enter')
      await expect(page.getByText('[Scripted model] This demo has no real model')).toBeVisible()
    })
    expect(demo.output).not.toContain('lost its place')
  } finally {
    await demo.stop('SIGINT')
  }
  await expect.poll(() => existsSync(folder)).toBe(false)
  await expect(fetch(`http://127.0.0.1:${port}`)).rejects.toThrow()
})
