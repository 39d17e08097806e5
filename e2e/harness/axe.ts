import { readFileSync } from 'node:fs'
import type { Page } from '@playwright/test'
import type Axe from 'axe-core'
import { PANEL } from './browser.ts'

declare const axe: typeof Axe

/** The rules whose outcome can differ between themes. */
export const COLOUR_RULES = ['color-contrast', 'link-in-text-block']

/**
 * What axe finds inside `selector`, one line for each element at fault. Axe is loaded once for each document:
 * its Playwright binding loads it twice for each check, which takes longer than the check.
 */
export async function axeViolations(page: Page, selector = PANEL, onlyRules?: string[]): Promise<string[]> {
  if (!(await page.evaluate(() => 'axe' in window)))
    await page.evaluate(readFileSync(new URL(import.meta.resolve('axe-core/axe.min.js')), 'utf8'))
  return page.evaluate(
    async ([context, runOnly]) => {
      const options = { resultTypes: ['violations' as const], iframes: false, ...(runOnly && { runOnly }) }
      const { violations } = await axe.run(context, options)
      return violations.flatMap(({ id, nodes }) =>
        nodes.map((node) => `${id}: ${node.html}\n${node.failureSummary}`),
      )
    },
    [selector, onlyRules] as const,
  )
}
