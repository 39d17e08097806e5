import { join } from 'node:path'
import { execa } from 'execa'
import { CHECKOUT } from './lib/checkout.ts'
import { HEADLESS_SHELL, systemChromium } from './lib/chromium.ts'
import { missingSpeechTools, SPEECH_PACKAGES } from './lib/speech-tools.ts'

const run = execa({
  cwd: join(CHECKOUT, 'e2e'),
  stdio: 'inherit',
  env: { DEBIAN_FRONTEND: 'noninteractive' },
})

/** Ubuntu has apt too, but its chromium package only points at a snap. */
async function isRootOnDebian(): Promise<boolean> {
  if (process.getuid?.() !== 0) return false
  const { failed } = await execa({ reject: false })`grep -qx ID=debian /etc/os-release`
  return !failed
}

async function aptInstall(packages: string[]): Promise<void> {
  await run`apt-get update -qq`
  await run`apt-get install -y -qq --no-install-recommends ${packages}`
}

if (await isRootOnDebian()) {
  const packages = [
    ...(systemChromium([HEADLESS_SHELL]) ? [] : [HEADLESS_SHELL, 'fonts-liberation', 'fonts-wqy-microhei']),
    // Elsewhere, the two tests that give Chromium a voice are skipped until these are installed.
    ...(missingSpeechTools() ? SPEECH_PACKAGES : []),
  ]
  if (packages.length > 0) await aptInstall(packages)
} else if (!systemChromium()) {
  // Playwright returns at once when it already has its browser.
  await run`pnpm exec playwright install --only-shell chromium`
}
