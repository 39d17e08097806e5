import type { Locator, Page } from '@playwright/test'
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
