import { expect, type Locator, type Page } from '@playwright/test'
import { hrefOf } from '../../apps/web/src/lib/route.ts'
import { openPaired, PANEL } from './browser.ts'
import type { Dsh } from './dsh.ts'

/** Follows a link of the panel, given as its segments after `#workbench/`. */
export async function goTo(page: Page, ...path: string[]): Promise<void> {
  await page.evaluate((hash) => (location.hash = hash), hrefOf(path))
}

/** Pairs the page and opens the panel at `path`. */
export async function openPanel(page: Page, dsh: Dsh, ...path: string[]): Promise<Locator> {
  await openPaired(page, dsh)
  await goTo(page, ...path)
  return page.locator(PANEL)
}

/** Returns a wait that ends once the page has all that it asked the workbench for. */
export function loadingOf(page: Page): () => Promise<void> {
  const waiting = new Set<unknown>()
  page.on('request', (request) => /\/workbench\/(?!api\/events)/.test(request.url()) && waiting.add(request))
  page.on('requestfinished', (request) => waiting.delete(request))
  page.on('requestfailed', (request) => waiting.delete(request))
  const loading = page.locator('.wb-loading')
  return () =>
    expect
      .poll(async () => (await loading.count()) + waiting.size, { intervals: [20], timeout: 30_000 })
      .toBe(0)
}

export function clickAll(targets: Locator): Promise<void> {
  return targets.evaluateAll((all: HTMLElement[]) => all.forEach((each) => each.click()))
}

/** Opens what is folded away in a view. */
export async function unfold(view: Locator, loaded: () => Promise<void>): Promise<void> {
  await loaded()
  await clickAll(view.locator('.wb-summary[aria-expanded=false]'))
  await loaded()
}
