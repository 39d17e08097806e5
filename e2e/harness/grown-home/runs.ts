import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join, relative } from 'node:path'
import type { SQLInputValue } from 'node:sqlite'
import { PHASE } from '@workbench/shared/phases'
import { readLock, withLock } from '../../../apps/server-plugin/src/core/runs/format/lock-fields.ts'
import { receiptText } from '../../../apps/server-plugin/src/core/runs/format/receipt.ts'
import { runDir } from '../../../apps/server-plugin/src/core/runs/format/run-folder.ts'
import { runAt } from '../../../apps/server-plugin/src/core/runs/registry.ts'
import { toPosix } from '../../../apps/server-plugin/src/core/store/files.ts'
import { slug, textHash } from '../../../apps/server-plugin/src/core/store/text.ts'
import { Author, type Fix, MEAN_FIX } from '../author.ts'
import type { Dsh } from '../dsh.ts'
import type { Repo } from '../repo.ts'
import type { Grower } from './grower.ts'
import { bodyFor, titleFor } from './words.ts'

type Row = Record<string, SQLInputValue>

const OPEN_FIX: Fix = {
  ...MEAN_FIX,
  title: 'Name the cause of a wrong median',
  requirement: 'The median is right.',
}

/** A complete run and one in progress, made through the real tools. The others are copies of these. */
export async function seedRuns(dsh: Dsh, repo: Repo): Promise<{ complete: Author; open: Author }> {
  const complete = await Author.start(dsh, repo)
  await complete.advanceTo()
  await complete.agent.reply('Done.')
  repo.commit(MEAN_FIX.title)
  const open = await Author.start(dsh, repo, { fix: OPEN_FIX })
  await open.advanceTo(PHASE.implementation)
  await open.agent.reply('The requirements are locked.')
  return { complete, open }
}

/** Artifacts in their order and then the rest, since a hash must be made before it is quoted. */
function filesOf(dir: string): [path: string, text: string][] {
  return readdirSync(dir, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => toPosix(relative(dir, join(entry.parentPath, entry.name))))
    .toSorted()
    .map((path) => [path, readFileSync(join(dir, path), 'utf8')])
}

/** Returns what makes a copy of a run under another title, with locks, receipts and ledger rows that hold. */
function copierOf(grower: Grower, seed: Author): (n: number) => string {
  const { ledger } = grower.core
  const run = runAt(ledger, seed.repo.path, seed.id)
  const files = filesOf(run.dir)
  const rowsOf = (table: string): Row[] => ledger.all(`SELECT * FROM ${table} WHERE run = ?`, run.key)
  const [frozen, templates, checks] = [rowsOf('run_files'), rowsOf('run_templates'), rowsOf('checks')]
  const own = ledger.get<Row>('SELECT * FROM runs WHERE key = ?', run.key)!
  const decisions = ledger.all<Row>('SELECT * FROM decisions WHERE scope = ?', run.scope)
  const insert = (table: string, row: Row): Row =>
    ledger.get(
      `INSERT INTO ${table} (${Object.keys(row)}) VALUES (${Object.keys(row).fill('?')}) RETURNING *`,
      ...Object.values(row),
    )!

  return (n) => {
    const [title, at] = [titleFor(n), grower.now]
    const id = `${String(n).padStart(2, '0')}-${slug(title)}`
    const swaps = new Map([
      [seed.id, id],
      [seed.fix.title, title],
      [seed.fix.requirement, bodyFor(n).replace('\n\n', ' ')],
      ...decisions.map(
        (row, place) => [String(row.id), `d-${String(n * 10 + place).padStart(10, '0')}`] as const,
      ),
    ])
    const swap = (text: string): string =>
      swaps.entries().reduce((all, [from, to]) => all.replaceAll(from, to), text)
    const texts = new Map<string, string>()
    for (const [path, source] of files) {
      let text = swap(source)
      const lock = path.endsWith('.md') && readLock(source)
      if (lock && lock.state === 'locked') {
        const locked = withLock(text, lock.lockedAt)
        swaps.set(lock.hash, locked.hash)
        text = locked.text
      } else if (path.endsWith('.receipt.json')) text = receiptText(JSON.parse(text))
      texts.set(path, text)
      const file = join(runDir(run.workspace, id), path)
      mkdirSync(dirname(file), { recursive: true })
      writeFileSync(file, text)
    }

    const { key } = insert('runs', { ...own, key: null, id, session_id: null, updated_at: at })
    for (const { path } of frozen.filter((row) => row.current)) {
      const text = texts.get(String(path))!
      insert('run_files', {
        run: key!,
        path: path!,
        hash: textHash(text),
        blob: ledger.blobs.put(text),
        current: 1,
      })
    }
    for (const row of templates) insert('run_templates', { ...row, run: key! })
    for (const row of checks) insert('checks', { ...row, seq: null, run: key!, call_id: null })
    for (const row of decisions) {
      const texts = ['id', 'scope', 'title', 'payload'].map((column) => [column, swap(String(row[column]))])
      insert('decisions', { ...row, ...Object.fromEntries(texts), seq: null, created_at: at, closed_at: at })
    }
    return id
  }
}

/** Gives the seeds' repository `count` runs, one in twenty of them in progress, and commits them. */
export function growRuns(
  grower: Grower,
  count: number,
  { complete, open }: Record<'complete' | 'open', Author>,
) {
  const [copyComplete, copyOpen] = [copierOf(grower, complete), copierOf(grower, open)]
  // The seeds have the first two numbers.
  const ids = grower.make(count - 2, (n) => (n % 20 === 19 ? copyOpen : copyComplete)(n + 3))
  complete.repo.commit('Add the runs')
  return { completeRunId: ids[0]!, openRunId: open.id }
}
