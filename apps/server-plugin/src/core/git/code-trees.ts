import { randomUUID } from 'node:crypto'
import { existsSync, linkSync, mkdirSync, readdirSync, renameSync, rmSync, statSync } from 'node:fs'
import { join, resolve } from 'node:path'
import type { Diff, DiffFile } from '@workbench/shared/evidence'
import { Serial } from '../store/serial.ts'
import { sha256 } from '../store/text.ts'
import { CODE_PATHSPEC, isAddable, listCode } from './code-files.ts'
import { type Git, openGit, splitNul } from './git.ts'

const MAX_PATCH_CHARS = 300_000
const MAX_DIFF_CHARS = 4_000_000
const INDEX_LIFE_MS = 7 * 86_400_000
const DIFF = ['diff-tree', '-r', '--no-renames', '--no-ext-diff', '--no-textconv', '--no-color', '--relative']
const STATUSES: Record<string, DiffFile['status']> = { A: 'added', D: 'deleted' }

/**
 * Snapshots of a checkout's code as Git trees. The index and the objects are ours and lie outside the repository:
 * its own index can be told to overlook a file, and its garbage collection would drop our snapshots.
 */
export class CodeTrees {
  readonly #dir: string
  readonly #serial = new Serial()
  /** For each root, the snapshot that has not begun yet. It will be new enough for all who ask until then. */
  readonly #queued = new Map<string, Promise<string>>()

  constructor(dir: string) {
    this.#dir = dir
  }

  /** The hash of the tracked and unignored content of `root` as it is now. A commit does not change it. */
  snapshot(root: string): Promise<string> {
    const queued = this.#queued.get(root) ?? this.#enqueue(root)
    this.#queued.set(root, queued)
    return queued
  }

  #enqueue(root: string): Promise<string> {
    return this.#serial.run(root, async () => {
      this.#queued.delete(root)
      const git = await openGit(root)
      const [objects, { onDisk, elsewhere }] = await Promise.all([
        this.#objects(git, root),
        listCode(git, root),
      ])
      const kept = join(this.#dir, `${sha256(root).slice(0, 16)}.index`)
      const scratch = join(this.#dir, `${randomUUID()}.scratch`)
      const env = { ...objects, GIT_INDEX_FILE: scratch }
      const update = async (flags: string[], list: string[]): Promise<void> => {
        if (list.length > 0)
          await git(['update-index', '-z', ...flags], { env, input: `${list.join('\0')}\0` })
      }
      const sync = async (paths: string[]): Promise<void> => {
        const wanted = new Set(paths)
        await update(
          ['--force-remove', '--stdin'],
          splitNul(await git(['ls-files', '-z'], { env })).filter((path) => !wanted.has(path)),
        )
        await update(['--add', '--remove', '--replace', '--stdin'], paths)
      }
      try {
        // A link rather than a copy keeps the index's time, by which Git knows which entries it can trust.
        if (existsSync(kept)) linkSync(kept, scratch)
        else this.#dropUnusedIndexes()
        // Git refuses a tracked path that has become a folder. That is rare, and sifting them out costs a look at each.
        await sync(onDisk).catch(() => sync(onDisk.filter((path) => isAddable(root, path))))
        await update(['--index-info'], elsewhere)
        const tree = (await git(['write-tree', '--missing-ok'], { env })).trim()
        if (existsSync(scratch)) renameSync(scratch, kept)
        return tree
      } finally {
        rmSync(scratch, { force: true })
      }
    })
  }

  /** The code changes between two commits or snapshots. */
  async diff(root: string, from: string, to: string, { patches = true } = {}): Promise<Diff> {
    const git = await openGit(root)
    const env = await this.#objects(git, root)
    const range = ['--end-of-options', from, to, '--', ...CODE_PATHSPEC]
    const [summary, patchText] = await Promise.all([
      git([...DIFF, '--raw', '--numstat', '-z', ...range], { env }),
      patches ? git([...DIFF, '--patch', ...range], { env }) : '',
    ])
    const fields = splitNul(summary)
    const count = fields.length / 3
    const sections = patchText.split(/(?<=^|\n)diff --git /).slice(1)
    let budget = MAX_DIFF_CHARS
    const files = fields.slice(count * 2).map((numbers, index): DiffFile => {
      const status = fields[index * 2]!.at(-1)!
      // A change of type, such as file to link, is printed as a removal and an addition.
      const hunks = sections
        .splice(0, status === 'T' ? 2 : 1)
        .map((section) => /\n(@@ .*)/s.exec(section)?.[1] ?? '')
        .join('')
      const [added = '', removed = ''] = numbers.split('\t')
      const shown = patches && added !== '-' && hunks.length <= Math.min(MAX_PATCH_CHARS, budget)
      if (shown) budget -= hunks.length
      return {
        path: fields[index * 2 + 1]!,
        status: STATUSES[status] ?? 'modified',
        added: Number(added) || 0,
        removed: Number(removed) || 0,
        patch: shown ? hunks : null,
      }
    })
    return { from, to, files }
  }

  /** Each worktree leaves an index behind. One only saves time, and using it renews its change time. */
  #dropUnusedIndexes(): void {
    for (const name of readdirSync(this.#dir).filter((each) => /\.(index|scratch)$/.test(each))) {
      const usedAt = statSync(join(this.#dir, name), { throwIfNoEntry: false })?.ctimeMs ?? 0
      if (Date.now() - usedAt > INDEX_LIFE_MS) rmSync(join(this.#dir, name), { force: true })
    }
  }

  async #objects(git: Git, root: string): Promise<Record<string, string>> {
    const theirs = resolve(root, (await git(['rev-parse', '--git-path', 'objects'])).trim())
    const ours = join(this.#dir, `${sha256(theirs).slice(0, 16)}.objects`)
    mkdirSync(ours, { recursive: true })
    // Quoted, since the variable is a list and the path may hold its separator.
    return { GIT_OBJECT_DIRECTORY: ours, GIT_ALTERNATE_OBJECT_DIRECTORIES: JSON.stringify(theirs) }
  }
}
