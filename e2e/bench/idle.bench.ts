import { setTimeout } from 'node:timers/promises'
import { chromium } from '@playwright/test'
import { CONTEXT_OPTIONS, LAUNCH_OPTIONS } from '../harness/browser.ts'
import { Dsh } from '../harness/dsh.ts'
import { FILLABLE, fillHome } from '../harness/filled-home/index.ts'
import { openPanel } from '../harness/panel.ts'
import type { Figures } from './bench.ts'

const SETTLE_MS = 10_000
/** Longer than a minute, so that a timer of that period is caught. */
const IDLE_SECONDS = 70

/** What the plugin does while nobody asks anything of it, with records of every kind and the panel open. */
export default async function idle(): Promise<Figures> {
  const env = { NODE_OPTIONS: `--import=${import.meta.resolve('./count-callbacks.ts')}` }
  await using dsh = await Dsh.start({ ...FILLABLE, env })
  const callbacks = async (): Promise<number> => {
    const from = dsh.web.output.length
    process.kill(dsh.pid, 'SIGUSR2')
    return Number(await dsh.web.printed(/^callbacks (\d+)/m, from))
  }
  await fillHome(dsh)
  await using browser = await chromium.launch(LAUNCH_OPTIONS)
  const page = await browser.newPage(CONTEXT_OPTIONS)
  const requests: string[] = []
  page.on('request', (request) => request.url().includes('/workbench/') && requests.push(request.url()))
  await openPanel(page, dsh)
  await setTimeout(SETTLE_MS)
  const busy = { busyCallbacks: await callbacks(), busyRequests: requests.splice(0).length }
  await setTimeout(IDLE_SECONDS * 1000)
  return {
    ...busy,
    idleSeconds: IDLE_SECONDS,
    idleCallbacks: await callbacks(),
    idleRequests: requests.length,
  }
}
