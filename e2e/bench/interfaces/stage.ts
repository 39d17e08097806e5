import type { Browser, Page } from '@playwright/test'
import { CONTEXT_OPTIONS } from '../../harness/browser.ts'
import { Dsh } from '../../harness/dsh.ts'
import { FILLABLE, type Filled, fillHome } from '../../harness/filled-home/index.ts'
import { type GrownHome, growHome } from '../../harness/grown-home/index.ts'

/** A DSH whose home has a record of every kind, among `rows` others. */
export interface Stage {
  dsh: Dsh
  filled: Filled
  grown: GrownHome
  page: Page
}

export async function setStage(stack: AsyncDisposableStack, browser: Browser, rows: number): Promise<Stage> {
  const dsh = stack.use(await Dsh.start(FILLABLE))
  const filled = await fillHome(dsh)
  // The scheduler still runs, but starts no agent that would work beside a timed call.
  await dsh.api('/team/spending', { body: { scope: 'team', running: 0, wakeups: 0, tokens: 0 } })
  return { dsh, filled, grown: await growHome(dsh, rows), page: await browser.newPage(CONTEXT_OPTIONS) }
}
