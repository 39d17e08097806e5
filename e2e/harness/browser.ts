import type { BrowserContextOptions, LaunchOptions, Page } from '@playwright/test'
import { systemChromium } from '../../scripts/lib/chromium.ts'
import type { Dsh } from './dsh.ts'

/** The root element of our panel. DSH's own markup is not ours to judge. */
export const PANEL = '.wb-panel'

export const LAUNCH_OPTIONS: LaunchOptions = {
  executablePath: systemChromium(),
  args: ['--disable-quic', '--disable-gpu'],
}
export const CONTEXT_OPTIONS = {
  locale: 'en-US',
  viewport: { width: 1280, height: 800 },
} satisfies BrowserContextOptions

/** Opens DSH Web, unpaired unless `url` is a pairing link. */
export async function openDsh(page: Page, dsh: Dsh, url = dsh.url): Promise<void> {
  // This is what Continue in DSH's first-run notice stores.
  await dsh.rpc('settings.update', { ns: 'ui-onboarding', patch: { welcomeNoticeVersion: '2026-08-13.1' } })
  await page.goto(url)
}

/** Opens DSH Web at a new pairing link and waits until the page has paired itself. */
export async function openPaired(page: Page, dsh: Dsh): Promise<void> {
  const link = await dsh.freshLink()
  const paired = page.waitForResponse(
    (response) => response.url().endsWith('/workbench/pair') && response.ok(),
  )
  await Promise.all([paired.then((response) => response.finished()), openDsh(page, dsh, link)])
}

/** Runs `look` with DSH in its dark theme, then in its light one. */
export async function inBothThemes(page: Page, look: (theme: string) => Promise<unknown>): Promise<void> {
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme })
    const state = colorScheme === 'dark' ? 'attached' : 'detached'
    await page.locator('body[data-ds-dark-theme]').waitFor({ state })
    await look(colorScheme)
  }
}
