import { cpSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { type Browser, chromium } from '@playwright/test'
import type { LaunchCandidate } from '@workbench/shared/polish-launch'
import { DIST } from '../../scripts/lib/checkout.ts'
import { LAUNCH_OPTIONS } from '../harness/browser.ts'
import { cli } from '../harness/cli.ts'
import { type SampleApp, sampleApp } from '../harness/sample-app.ts'
import { scratchDir } from '../harness/scratch.ts'
import { anchorScript, serveApp } from '../harness/served-app.ts'
import { type Located, locateAll, shiftSources, stampSources } from '../harness/source-truth.ts'
import type { Figures } from './bench.ts'
import { timeInterleaved } from './timing.ts'

/** The apps, each with the name that its figures carry. */
const APPS: [SampleApp, string][] = [
  ['vite-react', 'react'],
  ['vite-react-18', 'react18'],
  ['svelte', 'svelte'],
  ['next', 'next'],
]

const shareRight = (all: Located[]): number =>
  all.filter(({ truth, found }) => truth === found).length / all.length

async function measureApp(browser: Browser, name: SampleApp) {
  const repo = sampleApp(name)
  stampSources(repo)
  await using app = await serveApp(repo, readFileSync(join(DIST, 'overlay.js'), 'utf8'))
  await using page = await browser.newPage()
  // One tab serves both, so that neither load shares the machine with the other page.
  const load = async (url: string): Promise<void> => {
    await page.goto(url)
    await page.waitForFunction(() => document.querySelector('h1'))
  }
  const times = await timeInterleaved(
    { direct: () => load(app.direct), proxied: () => load(app.proxied) },
    { rounds: 25, warmups: 2 },
  )
  await load(app.proxied)
  await page.waitForLoadState('networkidle')
  const start = performance.now()
  const fresh = await locateAll(page, app)
  const resolveMs = (performance.now() - start) / fresh.length
  await shiftSources(repo, page)
  return { ...times, resolveMs, fresh, edited: await locateAll(page, app) }
}

/**
 * Whether the candidates are those of an answer in SOURCES.tsv: as many, and each with its command, folder and
 * port written in it.
 */
function fits(candidates: LaunchCandidate[], answer: string): boolean {
  if (answer.startsWith('no dev server')) return candidates.length === 0
  const expected = answer.startsWith('ask which') ? answer.match(/"[^"]+"/g)?.length : 1
  const isWritten = ({ argv, cwd, port }: LaunchCandidate): boolean =>
    answer.includes(argv.join(' ')) &&
    answer.includes(`cwd ${cwd} `) &&
    new RegExp(port ? `(port|default) ${port}` : 'port not declared').test(answer)
  return candidates.length === expected && candidates.every(isWritten)
}

async function launchFigures(folder: string): Promise<Figures> {
  const rows = readFileSync(join(folder, 'SOURCES.tsv'), 'utf8').trim().split(/\r?\n/).slice(1)
  const wrong: string[] = []
  for (const [repository = '', path = '', , answer = ''] of rows.map((row) => row.split('\t'))) {
    const root = scratchDir('launch')
    cpSync(join(folder, `${repository.replace('/', '+')}.json`), join(root, path))
    const { stdout } = await cli(['polish', 'detect', '--root', root, '--json'])
    if (!fits(JSON.parse(stdout).candidates, answer)) wrong.push(repository)
  }
  return {
    launchFiles: rows.length,
    launchFilesRight: rows.length - wrong.length,
    launchFilesWrong: wrong.join(' ') || 'none',
  }
}

/** The figures of anchors and of the proxy, and of detection where a folder of launch files is given. */
export async function polishAppFigures(launchData?: string): Promise<Figures> {
  await using browser = await chromium.launch(LAUNCH_OPTIONS)
  const figures: Figures = {}
  const measured = []
  for (const [name, label] of APPS) {
    const app = await measureApp(browser, name)
    measured.push(app)
    figures[`${label}DirectLoadMs`] = app.direct
    figures[`${label}ProxyLoadRatio`] = app.proxied / app.direct
    figures[`${label}ResolveMs`] = app.resolveMs
  }
  const fresh = measured.flatMap((app) => app.fresh)
  return {
    fileLineShare: shareRight(fresh),
    fileLineShareAfterEdit: shareRight(measured.flatMap((app) => app.edited)),
    fileLineElements: fresh.length,
    proxyLoadRatio: Math.max(...measured.map(({ proxied, direct }) => proxied / direct)),
    ...figures,
    anchorGzipBytes: gzipSync(await anchorScript()).length,
    ...(launchData && (await launchFigures(launchData))),
  }
}
