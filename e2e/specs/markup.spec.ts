import type { BrowserContext, Page } from '@playwright/test'
import { FILLABLE, fillHome, viewsOf } from '../harness/filled-home/index.ts'
import { type Agent, type Dsh, expect, goTo, openPanel, PANEL, test } from '../harness/index.ts'
import { localServer } from '../harness/local-server.ts'
import { clickAll, loadingOf, unfold } from '../harness/panel.ts'
import { Polishing } from '../harness/polish.ts'
import { addLesson, PERSONAL } from './learning/lessons.ts'

const TAG = '<x-bait>'
const FORGED = 'x-bait, [onerror*="ran("], [href^="javascript:ran"]'
/** These show nothing that an agent or a page has written. */
const WITHOUT_TEXT = ['home-recall', 'run-waiting-reviews', 'settings-health']

const markup = (url: string): string =>
  `${TAG}<img src=${url} onerror=ran()><script>ran()</script> ![i](${url}) [j](javascript:ran())`

const diagrams = (url: string): string[] => [
  `flowchart LR\n  A["${TAG}<img src='${url}' onerror='ran()'>"] --> B\n  click A call ran()\n  click B href "javascript:ran()"`,
  `flowchart LR\n  A@{ img: "${url}" }`,
  `%%{init: {"securityLevel": "loose", "themeCSS": ".node { mask: url(${url}) }"}}%%\nflowchart LR\n  A["<img src='${url}' onerror='ran()'>"]`,
  `sequenceDiagram\n  participant A\n  properties A: {"icon": "${url}"}\n  A->>A: ${TAG}`,
]

/** Collects each script that ran and each element that the markup made, however briefly, in any frame. */
async function watchForEffects(context: BrowserContext): Promise<string[]> {
  const effects: string[] = []
  await context.exposeBinding('ran', ({ page }, what = 'a script ran') =>
    effects.push(`${page.url()}: ${what}`),
  )
  await context.addInitScript((forged) => {
    if (window !== top) return
    new MutationObserver(() => {
      const element = document.querySelector(forged)
      if (element) Reflect.get(window, 'ran')(element.outerHTML)
    }).observe(document, { childList: true, subtree: true })
  }, FORGED)
  return effects
}

async function openSession(page: Page, dsh: Dsh, { id }: Agent, title: string): Promise<void> {
  await dsh.rpc('session.rename', { sessionId: id, title })
  await clickAll(page.locator('[role=treeitem][aria-expanded=false]'))
  await page.getByRole('treeitem', { name: title }).click()
}

test('markup in any text that an agent or a page supplies stays text', async ({
  startDsh,
  page,
  context,
}) => {
  test.slow()
  const fetched: string[] = []
  await using recorder = await localServer((request, response) => {
    fetched.push(`${request.url}, at ${page.url()}`)
    response.end()
  })
  const dsh = await startDsh(FILLABLE)
  const text = (plain: string): string => `${plain} ${markup(recorder.url)}`
  const filled = await fillHome(dsh, text)
  await dsh.pair(await dsh.freshLink(), text('Browser'))
  const effects = await watchForEffects(context)
  const loaded = loadingOf(page)
  const panel = await openPanel(page, dsh)

  for (const { name, path } of viewsOf(filled)) {
    // Or the last view's text could pass for this one's.
    await goTo(page, 'settings', 'health')
    await expect(panel).not.toContainText(TAG)
    await goTo(page, ...path)
    await unfold(panel, loaded)
    if (!WITHOUT_TEXT.includes(name)) await expect.soft(panel, name).toContainText(TAG)
  }

  await test.step('diagrams', async () => {
    const sources = diagrams(recorder.url).map((source) => `\`\`\`mermaid\n${source}\n\`\`\``)
    const { id } = await addLesson(dsh, PERSONAL, 'Diagrams', sources.join('\n\n'))
    await goTo(page, 'learning', PERSONAL, 'lessons', id)
    await expect(panel.locator('.wb-diagram').first()).toBeVisible({ timeout: 30_000 })
    await loaded()
  })

  await test.step('recall and search', async () => {
    await goTo(page, 'learning', PERSONAL, 'recall')
    await panel.getByLabel('What would be recalled').fill('profile a query')
    await expect(panel).toContainText(TAG)
    await page.keyboard.press('Control+k')
    await page.getByRole('combobox', { name: 'Search' }).fill('bait')
    await expect(page.getByRole('listbox', { name: 'Search' })).toContainText(TAG)
    await page.keyboard.press('Escape')
  })

  await test.step('the overlay', async () => {
    const polish = new Polishing(dsh, filled.polish.open, await context.newPage())
    await polish.page.goto(await polish.link())
    await polish.accept()
    await expect(polish.unit(2)).toContainText(text('How big?'))
    await expect(polish.unit(3)).toContainText(text('Keep a history of names'))
    await expect(polish.overlay.locator(FORGED)).toHaveCount(0)
    await polish.page.close()
  })
  expect(fetched).toEqual([])

  // DSH draws the messages of a chat, and loads their images. Only what we add to a chat is ours to judge.
  await test.step('our parts of a chat', async () => {
    await page
      .locator(PANEL)
      .getByRole('button', { name: /^Close/ })
      .click()
    await openSession(page, dsh, filled.learning.agent, 'The learner')
    await expect(page.locator('.wb-turn-receipts')).toContainText(TAG)
    await expect(page.getByRole('group', { name: 'Read-only Frames' })).toContainText(TAG)
    await openSession(page, dsh, filled.team.lead, 'The lead')
    await page.getByRole('tab', { name: /^Work/ }).click()
    await expect(page.locator('.wb-session-tab')).toContainText(TAG)
  })
  expect(effects).toEqual([])
})
