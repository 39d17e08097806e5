import { createHash, randomUUID } from 'node:crypto'
import { existsSync, lstatSync, mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { dirname, join, resolve } from 'node:path'
import { commitMessage, type Git, openGit, splitNul } from '../git/git.ts'
import { writeAtomic } from '../store/files.ts'
import type { Evaluator } from './config.ts'
import { datasetFiles } from './evaluator/frozen.ts'
import { linkUntracked } from './links.ts'

const AUTHOR = {
  GIT_AUTHOR_NAME: 'dsh-workbench',
  GIT_AUTHOR_EMAIL: 'research@dsh-workbench.invalid',
  GIT_COMMITTER_NAME: 'dsh-workbench',
  GIT_COMMITTER_EMAIL: 'research@dsh-workbench.invalid',
}

export const refsOf = (runId: string): string => `refs/autoresearch/runs/${runId}`

async function commitTree(git: Git, tree: string, parent: string, message: string): Promise<string> {
  const input = commitMessage(message)
  return (await git(['commit-tree', '--no-gpg-sign', '-p', parent, tree], { input, env: AUTHOR })).trim()
}

/** `head`, or a commit on top of it that has `files` as they are in the checkout. The checkout's index is not used. */
export async function commitWith(
  git: Git,
  head: string,
  files: { always: string[]; ifTracked: string[] },
  message: string,
): Promise<string> {
  const env = { GIT_INDEX_FILE: join(tmpdir(), `workbench-${randomUUID()}.index`) }
  try {
    await git(['read-tree', head], { env })
    const tracked = new Set(
      files.ifTracked.length > 0 ? splitNul(await git(['ls-files', '-z'], { env })) : [],
    )
    const paths = [...files.always, ...files.ifTracked.filter((path) => tracked.has(path))]
    await git(['update-index', '--add', '-z', '--stdin'], {
      env,
      input: paths.map((file) => `${file}\0`).join(''),
    })
    if (!(await git(['diff-index', '--cached', '--name-only', head, '--'], { env }))) return head
    return await commitTree(git, (await git(['write-tree'], { env })).trim(), head, message)
  } finally {
    rmSync(env.GIT_INDEX_FILE, { force: true })
  }
}

function holdsBlob(path: string, blob: string): boolean {
  if (!lstatSync(path).isFile()) return false
  const bytes = readFileSync(path)
  return (
    createHash(blob.length === 40 ? 'sha1' : 'sha256')
      .update(`blob ${bytes.length}\0`)
      .update(bytes)
      .digest('hex') === blob
  )
}

export interface Edits {
  files: string[]
  /** Commits them, and keeps the commit under `ref`. */
  commit(ref: string, message: string): Promise<string>
}

/** One detached worktree. Agents and candidate code write in it, so its `.git` file is never trusted. */
export class Worktree {
  readonly root: string
  readonly #repository: string
  readonly #gitFile: string
  readonly #gitDir: string

  private constructor(repository: string, root: string) {
    this.root = root
    this.#repository = repository
    this.#gitFile = readFileSync(join(root, '.git'), 'utf8')
    this.#gitDir = resolve(root, this.#gitFile.replace(/^gitdir: /, '').trim())
  }

  /** It is empty until `reset`. */
  static async add(repository: string, root: string, commit: string): Promise<Worktree> {
    mkdirSync(dirname(root), { recursive: true, mode: 0o700 })
    await (
      await openGit(repository)
    )(['worktree', 'add', '--force', '--detach', '--no-checkout', root, commit])
    return new Worktree(repository, root)
  }

  /** Leaves exactly the commit's files, and nothing that Git ignores. */
  async reset(commit: string): Promise<void> {
    rmSync(join(this.root, '.git'), { force: true, recursive: true })
    writeAtomic(join(this.root, '.git'), this.#gitFile)
    const git = await this.#git()
    await git(['reset', '--hard', '--quiet', commit, '--'])
    await git(['clean', '-ffdxq'])
  }

  /** Gives the tree what the evaluator needs and Git does not hold. */
  link(evaluator: Evaluator): Promise<void> {
    const checkouts = { repository: this.#repository, worktree: this.root }
    return linkUntracked(checkouts, evaluator.links, datasetFiles(evaluator))
  }

  /** All that differs from `base`, ignored files included. */
  async edits(base: string): Promise<Edits> {
    const git = await this.#git()
    await git(['add', '--all', '--force'])
    const fields = splitNul(await git(['diff-index', '--cached', '--raw', '--no-renames', '-z', base, '--']))
    const files: string[] = []
    let untouched = ''
    for (let index = 0; index < fields.length; index += 2) {
      const [mode = '', newMode, blob = ''] = fields[index]!.slice(1).split(' ')
      const path = fields[index + 1]!
      // Git takes a file for changed when it was committed with other line endings than its attributes ask for.
      if (mode === newMode && holdsBlob(join(this.root, path), blob))
        untouched += `${mode} ${blob}\t${path}\0`
      else files.push(path)
    }
    if (untouched) await git(['update-index', '-z', '--index-info'], { input: untouched })
    return { files, commit: (ref, message) => this.#commit(git, base, ref, message) }
  }

  /** Moves `commit`, which is checked out, from `base` onto `onto`. Undefined when the two conflict. */
  async rebase(move: {
    commit: string
    base: string
    onto: string
    ref: string
    message: string
  }): Promise<string | undefined> {
    const git = await this.#git()
    const merged = await git(['merge-recursive', move.base, '--', move.commit, move.onto]).then(
      () => true,
      () => false,
    )
    return merged ? this.#commit(git, move.onto, move.ref, move.message) : undefined
  }

  async #commit(git: Git, parent: string, ref: string, message: string): Promise<string> {
    const commit = await commitTree(git, (await git(['write-tree'])).trim(), parent, message)
    await git(['update-ref', '--no-deref', '--stdin'], {
      input: `update ${ref} ${commit}\nupdate HEAD ${commit}\n`,
    })
    return commit
  }

  #git(): Promise<Git> {
    return openGit(this.root, { GIT_DIR: this.#gitDir, GIT_WORK_TREE: this.root })
  }
}

/** Removes the worktrees in `dir` but for `spared`, and only their entries in the repository. */
export async function removeWorktrees(repository: string, dir: string, spared?: string): Promise<void> {
  const roots = (existsSync(dir) ? readdirSync(dir) : [])
    .map((name) => join(dir, name))
    .filter((root) => root !== spared)
  const git = roots.length > 0 && existsSync(repository) ? await openGit(repository) : undefined
  for (const root of roots) {
    await rm(root, { recursive: true, force: true, maxRetries: 3 })
    await git?.(['worktree', 'remove', '--force', '--force', root], { allow: [128] })
  }
  if (!spared) await rm(dir, { recursive: true, force: true })
}
