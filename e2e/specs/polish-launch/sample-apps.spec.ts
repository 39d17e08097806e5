import type { Page } from '@playwright/test'
import { expect, test } from '../../harness/index.ts'
import { sampleApp } from '../../harness/sample-app.ts'
import { anchorAt, serveApp } from '../../harness/served-app.ts'
import { type Located, locateAll, shiftSources, stampSources } from '../../harness/source-truth.ts'

const wrong = (all: Located[]) => all.filter(({ truth, found }) => truth !== found)

function complaintsOf(page: Page): string[] {
  const complaints: string[] = []
  page.on('pageerror', ({ message }) => complaints.push(message))
  page.on('console', (message) => message.type() === 'error' && complaints.push(message.text()))
  return complaints
}

for (const [name, elements] of [
  ['vite-react', 42],
  ['vite-react-18', 42],
  ['svelte', 20],
  ['next', 23],
] as const) {
  test(`${name}: every element leads to its line, also after a hot reload`, async ({ page }) => {
    const repo = sampleApp(name)
    stampSources(repo)
    await using app = await serveApp(repo)
    const complaints = complaintsOf(page)
    await page.goto(app.proxied)
    await expect
      .poll(async () => (await locateAll(page, app)).filter(({ via }) => via === 'framework').length, {
        timeout: 30_000,
      })
      .toBe(elements)
    expect(wrong(await locateAll(page, app))).toEqual([])

    await page.evaluate(() => Object.assign(window, { sameLoad: true }))
    await shiftSources(repo, page)
    expect(wrong(await locateAll(page, app))).toEqual([])
    expect(await page.evaluate('window.sameLoad')).toBe(true)

    if (name === 'next') {
      await page.getByLabel('Name').fill('Mei')
      await page.getByRole('button', { name: 'Join the club' }).click()
      await expect(page.locator('h1:visible')).toHaveText('Welcome, Mei', { timeout: 30_000 })
      expect(page.url()).toBe(`${app.proxied}about`)
    }
    if (name === 'vite-react') {
      await page.getByRole('button', { name: 'Cart (0)' }).click()
      expect(await app.resolve(await anchorAt(page, 'dialog button'))).toMatchObject({
        file: 'src/components/Button.jsx',
        component: 'Button',
        usedAt: { file: 'src/components/Cart.jsx' },
      })
    }
    expect(complaints).toEqual([])
    expect(repo.git('ls-files', '--others', '--exclude-standard')).toBe('')
  })
}

test('vue: every element leads to its file, slot content too', async ({ page }) => {
  const repo = sampleApp('vue')
  stampSources(repo)
  await using app = await serveApp(repo)
  await page.goto(app.proxied)
  await page.getByRole('button').waitFor()
  const fileOf = (place: string) => place.split(':')[0]
  const all = await locateAll(page, app)
  expect(all.map(({ found }) => fileOf(found))).toEqual(all.map(({ truth }) => fileOf(truth)))
  expect(await app.resolve(await anchorAt(page, 'button'))).toMatchObject({ component: 'App', line: 12 })
})
