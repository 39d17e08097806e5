import { execa } from 'execa'
import { callerEnv } from './lib/caller-env.ts'
import { DSH_BIN, DSH_SHUTDOWN_MS, STOP_SIGNALS } from './lib/dsh.ts'
import { installPlugin } from './lib/install-plugin.ts'
import { linkToOpen } from './lib/link-to-open.ts'
import { openBrowser } from './lib/open-browser.ts'
import { OWN_HOME } from './lib/own-home.ts'

const args = process.argv.slice(2).filter((arg) => arg !== '--')

await installPlugin(OWN_HOME)

// The tab that DSH opens would be unpaired, so it is always told not to.
const dsh = execa(process.execPath, [DSH_BIN, 'web', '--no-open', ...args], {
  env: { ...callerEnv(process.env), DSH_HOME: OWN_HOME },
  extendEnv: false,
  stdio: ['inherit', 'pipe', 'inherit'],
  buffer: false,
  reject: false,
})
dsh.stdout.pipe(process.stdout)
// A terminal and pnpm signal the whole process group, and DSH skips its clean-up on a second signal.
// So one is passed on only when DSH has had its time and still runs.
for (const signal of STOP_SIGNALS) {
  process.on(signal, () => setTimeout(() => dsh.kill(signal), DSH_SHUTDOWN_MS).unref())
}
if (!args.includes('--no-open')) void linkToOpen(dsh.stdout).then(openBrowser)
process.exitCode = (await dsh).exitCode ?? 1
