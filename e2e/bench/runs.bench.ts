import { existsSync, linkSync, mkdirSync, readdirSync, readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { chromium } from '@playwright/test'
import { execa } from 'execa'
import type { Agent } from '../harness/agent.ts'
import { Author } from '../harness/author.ts'
import { CONTEXT_OPTIONS, LAUNCH_OPTIONS, PANEL } from '../harness/browser.ts'
import { CLI } from '../harness/cli.ts'
import { clientGzipKb } from '../harness/client-size.ts'
import { Dsh } from '../harness/dsh.ts'
import { goTo, openPanel } from '../harness/panel.ts'
import { Repo } from '../harness/repo.ts'
import type { BenchOptions, Figures } from './bench.ts'
import { median, timeInterleaved } from './timing.ts'

const RUNS = '.recursive/run'
const FILE_CALLS = 150

interface Reported {
  id: string
  state: string
  artifacts: { file: string; state: string }[]
}

/** A workspace with `count` copies of the artifacts of the finished runs in `root`. */
function workspaceWith(root: string, count: number): Repo {
  const repo = new Repo()
  repo.write('.git/info/exclude', '.recursive\n')
  const sources = readdirSync(join(root, RUNS))
    .map((id) => join(root, RUNS, id))
    .filter((dir) => existsSync(join(dir, '08-memory-impact.md')))
  const texts = sources.map((dir) =>
    readdirSync(dir)
      .filter((name) => /^0.*\.md$/.test(name))
      .map((name) => [name, readFileSync(join(dir, name))] as const),
  )
  for (let n = 0; n < count; n++) {
    mkdirSync(repo.file(`${RUNS}/${n}-run`), { recursive: true })
    for (const [name, text] of texts[n % texts.length]!) {
      const path = `${RUNS}/${n}-run/${name}`
      if (n < texts.length) repo.write(path, text)
      else linkSync(repo.file(`${RUNS}/${n % texts.length}-run/${name}`), repo.file(path))
    }
  }
  return repo
}

/** Whole processes on all runs of `root`. The reference's status takes one run, so it is called for each. */
async function commandLine(root: string, peer: string | undefined): Promise<Figures> {
  const ours = (verb: string) => async () => {
    const { stdout } = await execa(process.execPath, [CLI, 'runs', verb, '--root', root, '--json'], {
      reject: false,
    })
    return JSON.parse(stdout) as { runs: Reported[] }
  }
  const { runs } = await ours('verify')()
  const figures: Figures = { runs: runs.length }
  if (existsSync(join(root, 'expected.json'))) {
    const expected = JSON.parse(readFileSync(join(root, 'expected.json'), 'utf8')) as Record<
      string,
      { state?: string; artifacts: Record<string, string> }
    >
    figures.stateMismatches = Object.entries(expected).flatMap(([id, { state, artifacts }]) => {
      const run = runs.find((each) => each.id === id)
      const wrong = Object.entries(artifacts).filter(
        ([file, wanted]) => run?.artifacts.find((each) => each.file === file)?.state !== wanted,
      )
      return state && run?.state !== state ? [id, ...wrong] : wrong
    }).length
  }
  // The interpreter itself, since a version manager's shim would slow the reference down.
  const python = peer && (await execa('python3', ['-c', 'import sys; print(sys.executable)'])).stdout
  const theirs =
    (script: string, ...args: string[]) =>
    async () => {
      const { stdout, stderr } = await execa(
        python!,
        [join(peer!, 'skills/recursive-mode/scripts', script), '--repo-root', root, ...args],
        { reject: false },
      )
      if (!stdout) throw new Error(`${script} printed nothing: ${stderr}`)
    }
  const reference = {
    status: async () => {
      for (const { id } of runs) await theirs('recursive-status.py', '--run-id', id)()
    },
    lint: theirs('lint-recursive-run.py', '--all-runs'),
    verify: theirs('verify-locks.py'),
  }
  for (const verb of ['status', 'lint', 'verify'] as const) {
    const times: Record<string, number> = await timeInterleaved(
      { ours: ours(verb), ...(peer && { theirs: reference[verb] }) } as Record<string, () => unknown>,
      { rounds: verb === 'status' ? 5 : 15 },
    )
    figures[`${verb}Ms`] = times.ours!
    if (times.theirs)
      Object.assign(figures, {
        [`${verb}ReferenceMs`]: times.theirs,
        [`${verb}Speedup`]: times.theirs / times.ours!,
      })
  }
  return figures
}

/** The mean time from a tool call to its result by DSH's own log, without the slowest tenth. */
async function toolMs(agent: Agent): Promise<number> {
  const times = (await agent.toolCalls())
    .slice(-FILE_CALLS)
    .map(({ ms }) => ms)
    .toSorted((a, b) => a - b)
    .slice(0, FILE_CALLS * 0.9)
  return times.reduce((sum, time) => sum + time, 0) / times.length
}

async function guard(dsh: Dsh, large: Repo): Promise<Figures> {
  await using bare = await Dsh.start({ patch: [{ id: 'workbench', disabled: true }] })
  const guarded = (await Author.start(dsh, large)).agent
  const plain = await bare.session(large)
  await plain.say('Write files.')
  let n = 0
  const write = (agent: Agent) => () =>
    agent.call('write', { file_path: `src/file-${n++}.js`, content: 'export {}\n' })
  const steps = await timeInterleaved(
    { guarded: write(guarded), plain: write(plain) },
    { rounds: FILE_CALLS, warmups: 20 },
  )
  const [guardedMs, plainMs] = [await toolMs(guarded), await toolMs(plain)]
  return {
    fileToolMs: guardedMs,
    bareFileToolMs: plainMs,
    guardOverheadPercent: (guardedMs / plainMs - 1) * 100,
    fileStepMs: steps.guarded,
    bareFileStepMs: steps.plain,
  }
}

/** From following the link to seeing the first card, in a page that has not shown that board before. */
async function board(dsh: Dsh, small: Repo, large: Repo): Promise<Figures> {
  await using browser = await chromium.launch(LAUNCH_OPTIONS)
  const page = await browser.newPage(CONTEXT_OPTIONS)
  await Promise.all([dsh.workspace(small), dsh.workspace(large)])
  await openPanel(page, dsh, 'settings')
  const samples = new Map([small, large].map((repo) => [repo, [] as number[]]))
  for (let round = 0; round < 7; round++) {
    for (const [repo, times] of samples) {
      await goTo(page, 'settings')
      await page.reload()
      await page.locator(PANEL).getByRole('switch').first().waitFor()
      const start = performance.now()
      await goTo(page, 'runs', repo.path)
      await page.waitForFunction((panel) => document.querySelector(`${panel} a[href*="-run"]`), PANEL)
      times.push(performance.now() - start)
    }
  }
  const [few, many] = [...samples.values()] as [number[], number[]]
  return {
    board10Ms: median(few),
    board1000Ms: median(many),
    boardRatio: median(many) / median(few),
    boardFirstOpenRatio: many[0]! / few[0]!,
  }
}

/** `--data DIR` names a folder of real runs, and `--peer DIR` a checkout of try-works/recursive-mode. */
export default async function runsBench({ peers, args, callerDir }: BenchOptions): Promise<Figures> {
  const { data } = parseArgs({ args, options: { data: { type: 'string' } }, strict: false }).values
  await using dsh = await Dsh.start()
  let root = typeof data === 'string' ? resolve(callerDir, data) : undefined
  if (!root) {
    const repo = new Repo()
    await (await Author.start(dsh, repo, { track: 'bugfix' })).advanceTo()
    root = repo.path
  }
  const [small, large] = [workspaceWith(root, 10), workspaceWith(root, 1000)]
  return {
    ...(await commandLine(root, peers[0])),
    ...(await board(dsh, small, large)),
    ...(await guard(dsh, large)),
    clientGzipKb: clientGzipKb(),
  }
}
