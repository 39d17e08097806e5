import { readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import { parseArgs } from 'node:util'
import { gzipSync } from 'node:zlib'
import { chromium, expect, type Page } from '@playwright/test'
import { DIST } from '../../scripts/lib/checkout.ts'
import { CONTEXT_OPTIONS, LAUNCH_OPTIONS } from '../harness/browser.ts'
import { Dsh } from '../harness/dsh.ts'
import { applied, Polishing } from '../harness/polish.ts'
import { sampleApp } from '../harness/sample-app.ts'
import type { BenchOptions, Figures } from './bench.ts'
import { polishAppFigures } from './polish-app.ts'
import { timeInterleaved } from './timing.ts'

const UNITS = 5
const IDLE_MS = 5000
/** The overlay looks at the page for this long after an edit. */
const SETTLE_MS = 11_000
const LARGE_BOARD = 400

const gzipKb = (file: string): number => gzipSync(readFileSync(join(DIST, file))).length / 1024
const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1]!

/** How many of the overlay's functions run, and how many requests leave, while nobody does anything. */
async function idleWork(page: Page): Promise<Figures> {
  const profiler = await page.context().newCDPSession(page)
  await profiler.send('Profiler.enable')
  const calls = async (): Promise<number> => {
    const { result } = await profiler.send('Profiler.takePreciseCoverage')
    const ours = result.filter(({ url }) => url.includes('/__polish/')).flatMap(({ functions }) => functions)
    return ours.reduce((sum, { ranges }) => sum + ranges[0]!.count, 0)
  }
  await profiler.send('Profiler.startPreciseCoverage', { callCount: true })
  await page.reload()
  await delay(2000)
  const startCalls = await calls()
  let idleRequests = 0
  page.on('request', () => idleRequests++)
  await delay(IDLE_MS)
  return { startCalls, idleCalls: await calls(), idleRequests }
}

/** The model is scripted, and may use only what its batch tells it: the file, the line and the quoted source. */
async function clearEdits(polish: Polishing): Promise<Figures> {
  const { dsh, page } = polish
  const buy = page.getByRole('button', { name: 'Buy now' })
  const times = { wake: [] as number[], shown: [] as number[] }
  let agent
  for (let unit = 1; unit <= UNITS; unit++) {
    await polish.ask(buy, 'Make this button bigger')
    await polish.picture(unit)
    const sent = performance.now()
    await polish.field.press('Enter')
    agent ??= await dsh.nextSession()
    const batch = (await agent.next()).newText
    const woken = performance.now()
    const [, file = '', old = '', size] = /source (\S+):\d+.*(fontSize: (\d+))/s.exec(batch)!
    const reported = agent.call('polish_report', applied(unit, file, old, `fontSize: ${Number(size) + 2}`))
    await page.waitForFunction(
      (px) => document.querySelector<HTMLElement>('.buy')!.style.fontSize === px,
      `${Number(size) + 2}px`,
    )
    times.wake.push(woken - sent)
    times.shown.push(performance.now() - woken)
    await reported
    await agent.reply('Done.')
  }
  const calls = (await agent!.history()).filter(({ type }) => type === 'tool/call').length
  return {
    toolCallsPerUnit: calls / UNITS,
    sendToModelMs: median(times.wake),
    reportToPageMs: median(times.shown),
  }
}

/** What one more unit costs the host, on a board of the usual size and on one ten times as long. */
async function boardGrowth(polish: Polishing): Promise<Figures> {
  const fragment = new URLSearchParams(new URL(await polish.link()).hash.slice(1))
  const headers = { authorization: `Bearer ${fragment.get('riffrec_live')}`, 'x-riffrec-session': 'bench' }
  const times: number[] = []
  for (let seq = 1; seq <= LARGE_BOARD; seq++) {
    const payload = { id: `bench-${seq}`, statement: 'Make this bigger', anchors: [] }
    const body = JSON.stringify({
      schema_version: 'live/1',
      session_id: 'bench',
      seq,
      t: 0,
      type: 'unit',
      payload,
    })
    const start = performance.now()
    const response = await fetch(`${fragment.get('endpoint')}/events`, { method: 'POST', headers, body })
    expect(await response.json()).toEqual({ acked_seq: seq })
    times.push(performance.now() - start)
  }
  return { unitAt40Ms: median(times.slice(20, 40)), unitAt400Ms: median(times.slice(-20)) }
}

async function sessionFigures(): Promise<Figures> {
  await using dsh = await Dsh.start()
  await using browser = await chromium.launch(LAUNCH_OPTIONS)
  const page = await browser.newPage(CONTEXT_OPTIONS)
  const polish = await Polishing.open(dsh, sampleApp('vite-react'), page)
  await polish.accept()
  const [proxied, direct] = [page.url(), (await polish.detail()).appUrl!]
  const load = async (url: string): Promise<void> => {
    await page.goto(url)
    await page.waitForFunction(() => document.querySelector('h1'))
  }
  const loads = await timeInterleaved(
    { direct: () => load(direct), proxied: () => load(proxied) },
    { rounds: 21, warmups: 2 },
  )
  await load(proxied)
  const edits = await clearEdits(polish)
  await delay(SETTLE_MS)
  const idle = await idleWork(page)
  await page.close()
  return { ...edits, ...idle, overlayLoadRatio: loads.proxied / loads.direct, ...(await boardGrowth(polish)) }
}

/** `--launch DIR` names a folder of launch files with a SOURCES.tsv of their right answers. */
export default async function polish({ args, callerDir }: BenchOptions): Promise<Figures> {
  const { launch } = parseArgs({ args, options: { launch: { type: 'string' } } }).values
  return {
    overlayGzipKb: gzipKb('overlay.js'),
    screenshotGzipKb: gzipKb('assets/screenshot.js'),
    ...(await sessionFigures()),
    ...(await polishAppFigures(launch && resolve(callerDir, launch))),
  }
}
