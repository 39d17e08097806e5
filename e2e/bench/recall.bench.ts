import { writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { setImmediate } from 'node:timers/promises'
import { parseArgs } from 'node:util'
import { saveAsset } from '../../apps/server-plugin/src/core/learning/assets/save.ts'
import { closeLibrary, openLibrary } from '../../apps/server-plugin/src/core/learning/context.ts'
import { ensureHome } from '../../apps/server-plugin/src/core/learning/homes/homes.ts'
import { GENERAL } from '../../apps/server-plugin/src/core/learning/homes/repository.ts'
import { recall } from '../../apps/server-plugin/src/core/learning/lessons/recall.ts'
import { workbenchHome } from '../../apps/server-plugin/src/core/store/home.ts'
import { cli } from '../harness/cli.ts'
import { Dsh } from '../harness/dsh.ts'
import { isolatedEnv } from '../harness/environment.ts'
import { madeUp } from '../harness/grown-home/words.ts'
import { Repo } from '../harness/repo.ts'
import { scratchDir } from '../harness/scratch.ts'
import type { BenchOptions, Figures } from './bench.ts'
import { loadRecallSets, measureRecall, type Note, RECALL_DEPTH, type RecallSet } from './recall-data.ts'
import { timeInterleaved } from './timing.ts'

const [SMALL, LARGE, QUERIES] = [100, 10_000, 100]
const HOME = 'personal:default'

async function run(env: NodeJS.ProcessEnv, args: string[], input = ''): Promise<string> {
  const { exitCode, stdout, stderr } = await cli([...args, '--json'], { env, input })
  if (exitCode !== 0) throw new Error(`${args.join(' ')} failed: ${stderr || stdout}`)
  return stdout
}

async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now()
  await work()
  return performance.now() - start
}

/** Through the public command line alone, with one Home for each set. */
async function quality(sets: RecallSet[]): Promise<Figures> {
  const env = isolatedEnv({ WORKBENCH_HOME: scratchDir('recall') })
  const results = await measureRecall(sets, async ({ name, notesFile, questions }) => {
    const home = `personal:${name}`
    await run(env, ['home', 'create', home])
    await run(env, ['memory', 'import', notesFile, '--home', home])
    const queries = questions.map(({ query }) => `${query.replaceAll('\n', ' ')}\n`).join('')
    const lines = await run(
      env,
      ['memory', 'search', '--home', home, '--limit', String(RECALL_DEPTH)],
      queries,
    )
    return lines.split('\n').map((line) => (JSON.parse(line) as { hits: Note[] }).hits.map(({ id }) => id))
  })
  return Object.fromEntries(results.map((each) => [`${each.language}RecallAt10Percent`, 100 * each.recall]))
}

function notesFile(notes: Note[]): string {
  const file = join(scratchDir('notes'), 'notes.jsonl')
  writeFileSync(file, notes.map((note) => `${JSON.stringify(note)}\n`).join(''))
  return file
}

/** The baseline: each distinct query word scores 2 in a title, else 1 in a body. The text is lower-cased beforehand. */
function overlapScan(notes: Note[]): (query: string) => unknown {
  const lowered = notes.map(({ id, title, body }) => ({
    id,
    title: title.toLowerCase(),
    body: body.toLowerCase(),
  }))
  return (query) => {
    const words = [...new Set(query.toLowerCase().match(/[a-z0-9]{3,}/g))]
    const hits: { id: string; score: number }[] = []
    for (const { id, title, body } of lowered) {
      let score = 0
      for (const word of words) score += title.includes(word) ? 2 : Number(body.includes(word))
      if (score > 0) hits.push({ id, score })
    }
    return hits.sort((a, b) => b.score - a.score).slice(0, RECALL_DEPTH)
  }
}

async function inProcess(env: NodeJS.ProcessEnv, notes: Note[], queries: string[]): Promise<Figures> {
  const library = openLibrary(workbenchHome(env))
  const scan = overlapScan(notes)
  const search = await timeInterleaved({
    ranked: () =>
      queries.map((text) => recall(library, { text }, { limit: RECALL_DEPTH, fittingOnly: false })),
    scanned: () => queries.map(scan),
  })
  let saves = 0
  const saveIn = (address: string) => async (): Promise<void> => {
    const body = `${queries[saves % queries.length]} Case ${saves++}.`
    const content = {
      kind: 'memory' as const,
      title: body,
      body,
      tags: [],
      paths: [],
      phases: [],
      evidence: [],
    }
    const by = { author: 'bench', reason: 'saved' }
    const { outcome } = saveAsset(library, ensureHome(library, { address }), { ...content, ...GENERAL }, by)
    // Lets the folder's watcher report the new file, which the next save then pays for, as it would in DSH.
    await setImmediate()
    if (outcome !== 'saved') throw new Error(`A timed save was a ${outcome}.`)
  }
  const save = await timeInterleaved(
    { saveAt100Ms: saveIn('personal:small'), saveAt10000Ms: saveIn(HOME) },
    { rounds: 101 },
  )
  closeLibrary(library)
  library.ledger.close()
  return {
    searchMs: search.ranked / queries.length,
    overlapScanMs: search.scanned / queries.length,
    searchSpeedup: search.scanned / search.ranked,
    ...save,
    saveGrowth: save.saveAt10000Ms / save.saveAt100Ms,
  }
}

async function turnMs(dsh: Dsh, task: string): Promise<number> {
  const agent = await dsh.session(new Repo())
  const ms = await timed(() => agent.say(task))
  await agent.reply('Done.')
  return ms
}

/** `pnpm bench recall --data DIR` adds recall on the labelled sets in DIR, and times searches on their text. */
export default async function recallBench({ args, callerDir }: BenchOptions): Promise<Figures> {
  const { values, positionals } = parseArgs({
    args,
    options: { data: { type: 'string' } },
    allowPositionals: true,
  })
  const folder = values.data ?? positionals[0]
  const sets = folder ? loadRecallSets(resolve(callerDir, folder)) : []
  const english = sets.filter(({ language }) => language === 'en')
  const [real, asked] = [english.flatMap((set) => set.notes), english.flatMap((set) => set.questions)]
  const notes = Array.from({ length: LARGE }, (_, n) => ({
    ...(real[n % real.length] ?? { title: madeUp(-n, 4), body: madeUp(n, 25) }),
    id: `n${n}`,
  }))
  const queries = Array.from(
    { length: QUERIES },
    (_, n) => asked[(n * 7) % asked.length]?.query ?? madeUp(LARGE + n, 8),
  )
  const recalled = await quality(sets)

  await using empty = await Dsh.start()
  await using full = await Dsh.start()
  const importMs = await timed(() => run(full.env, ['memory', 'import', notesFile(notes), '--home', HOME]))
  await run(full.env, ['home', 'create', 'personal:small'])
  await run(full.env, ['memory', 'import', notesFile(notes.slice(0, SMALL)), '--home', 'personal:small'])
  const speeds = await inProcess(full.env, notes, queries)
  const cliSearchMs = await timed(() => run(full.env, ['memory', 'search', queries[0]!, '--home', HOME]))
  const boots = await timeInterleaved(
    { startEmptyMs: () => empty.restart(), startAt10000Ms: () => full.restart() },
    { rounds: 5, warmups: 0 },
  )
  return {
    ...recalled,
    ...speeds,
    ...boots,
    startRatio: boots.startAt10000Ms / boots.startEmptyMs,
    firstPromptEmptyMs: await turnMs(empty, queries[0]!),
    firstPromptAt10000Ms: await turnMs(full, queries[0]!),
    laterPromptEmptyMs: await turnMs(empty, queries[1]!),
    laterPromptAt10000Ms: await turnMs(full, queries[1]!),
    import10000Ms: importMs,
    cliSearchAt10000Ms: cliSearchMs,
  }
}
