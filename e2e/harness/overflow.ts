import type { Page } from '@playwright/test'
import { PANEL } from './browser.ts'

/** Code, tables, charts and fields scroll by design. The rest hold leaning or unseen labels, or a wider target. */
const MAY_OVERFLOW = `pre, .wb-file-scroll, .wb-markdown-table, .wb-chart, .wb-diagram, input, textarea, select, svg *,
  .wb-unseen, .wb-line-button, .wb-board-head, .wb-board-head *`

/** The elements of the panel whose content scrolls sideways, is cut off without an ellipsis, or spills out. */
export function sidewaysOverflow(page: Page): Promise<string[]> {
  return page.locator(PANEL).evaluate((panel, excused) => {
    // Icon buttons and rows reach this far into their parent's padding.
    const NEGATIVE_MARGIN = 10
    return [panel, ...panel.querySelectorAll('*')].flatMap((element) => {
      const excess = element.scrollWidth - element.clientWidth
      if (excess <= 1 || element.matches(excused)) return []
      const { overflowX, textOverflow, display } = getComputedStyle(element)
      if (display === 'inline' || textOverflow === 'ellipsis') return []
      if (overflowX === 'visible' && excess <= NEGATIVE_MARGIN) return []
      return `${excess} px in ${element.localName}.${element.className}: ${element.textContent.slice(0, 40)}`
    })
  }, MAY_OVERFLOW)
}
