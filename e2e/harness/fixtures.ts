import { join } from 'node:path'
import { test as base, expect, type Page, type TestInfo } from '@playwright/test'
import { axeViolations, COLOUR_RULES } from './axe.ts'
import { inBothThemes, PANEL } from './browser.ts'
import { Dsh, type DshOptions } from './dsh.ts'
import { Repo } from './repo.ts'
import { E2E_ROOT } from './scratch.ts'

interface TestFixtures {
  /** The worker's DSH. Earlier tests have left their workspaces and records in it. */
  dsh: Dsh
  /** Starts a DSH for this test alone: for an empty home or another configuration. */
  startDsh: (options?: DshOptions) => Promise<Dsh>
  repo: Repo
}

async function attachLogOnFailure(testInfo: TestInfo, log: string): Promise<void> {
  if (testInfo.status !== testInfo.expectedStatus) await testInfo.attach('dsh.log', { body: log })
}

export const test = base.extend<TestFixtures, { workerDsh: Dsh }>({
  workerDsh: [
    async ({}, use) => {
      const dsh = await Dsh.start()
      await use(dsh)
      await dsh.stop()
    },
    { scope: 'worker' },
  ],
  dsh: async ({ workerDsh }, use, testInfo) => {
    await use(workerDsh)
    workerDsh.model.reset()
    await attachLogOnFailure(testInfo, workerDsh.log)
  },
  startDsh: async ({}, use, testInfo) => {
    const started: Dsh[] = []
    await use(async (options) => {
      const dsh = await Dsh.start(options)
      started.push(dsh)
      return dsh
    })
    for (const dsh of started) {
      await dsh.stop()
      await attachLogOnFailure(testInfo, dsh.log)
    }
  },
  repo: async ({}, use) => use(new Repo()),
})

/** Saves `.e2e/screenshots/NAME-{dark,light}.png` and requires that axe finds nothing in either theme. */
export async function checkView(page: Page, name: string, selector = PANEL): Promise<void> {
  await inBothThemes(page, async (theme) => {
    const path = join(E2E_ROOT, 'screenshots', `${name}-${theme}.png`)
    await page.screenshot({ path, animations: 'disabled' })
    const rules = theme === 'dark' ? COLOUR_RULES : undefined
    expect.soft(await axeViolations(page, selector, rules), `axe on ${name}, ${theme}`).toEqual([])
  })
}
