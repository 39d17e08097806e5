import { existsSync, lstatSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { realPath } from '../store/files.ts'
import { type Git, splitNul } from './git.ts'
import { untrackedIn } from './repository.ts'

/** What is not code: the runs' own records, and other runs' worktrees. */
export const CODE_PATHSPEC = ['.', ':(exclude).recursive', ':(exclude).worktrees']

const SUBMODULE_MODE = '160000'

export interface CodeFiles {
  /** The tracked and unignored paths, from the root. Some may have been deleted. */
  onDisk: string[]
  /** What is tracked and not checked out (sparse paths, empty submodules), as `git update-index --index-info` takes it. */
  elsewhere: string[]
}

export async function listCode(git: Git, root: string): Promise<CodeFiles> {
  const listed = await git(['ls-files', '-z', '-t', '--stage', ...untrackedIn(CODE_PATHSPEC)])
  const onDisk = new Set<string>()
  const absent: [entry: string, path: string][] = []
  for (const line of splitNul(listed)) {
    const pathAt = line[0] === '?' ? 2 : line.indexOf('\t') + 1
    const [entry, path] = [line.slice(2, pathAt), line.slice(pathAt)]
    const marker = entry.startsWith(SUBMODULE_MODE) ? join(path, '.git') : line[0] === 'S' ? path : undefined
    if (marker && !existsSync(join(root, marker))) absent.push([entry, path])
    // A final slash marks an untracked repository, whose code is its own.
    else if (!path.endsWith('/')) onDisk.add(path)
  }
  const prefix = absent.length > 0 ? (await git(['rev-parse', '--show-prefix'])).trimEnd() : ''
  return { onDisk: [...onDisk], elsewhere: absent.map(([entry, path]) => entry + prefix + path) }
}

/** False for a tracked path that is now a plain folder, or lies behind a link. */
export function isAddable(root: string, path: string): boolean {
  const full = join(root, path)
  const isFolder = existsSync(full) && lstatSync(full).isDirectory() && !existsSync(join(full, '.git'))
  return !isFolder && realPath(dirname(full)) === dirname(full)
}
