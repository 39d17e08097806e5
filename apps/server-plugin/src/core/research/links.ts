import { copyFileSync, existsSync, lstatSync, mkdirSync, readdirSync, statSync, symlinkSync } from 'node:fs'
import { basename, dirname, join, relative, sep } from 'node:path'
import { openGit } from '../git/git.ts'
import { untrackedNamed } from '../git/repository.ts'
import { contain, isInside, realPath } from '../store/files.ts'

const PACKAGES = 'node_modules'
/** What build tools keep among the packages. A worktree starts without them, and writes its own. */
const CACHE = /^\.(cache|tmp|astro|vite.*)$/

interface Checkouts {
  repository: string
  worktree: string
}

/** A package of the repository itself must be the candidate's copy, or the person's code would be measured. */
function packageTarget({ repository, worktree }: Checkouts, installed: string): string {
  const real = realPath(installed)
  const path = relative(repository, real)
  const isOwn = isInside(repository, real) && !path.split(sep).includes(PACKAGES)
  return isOwn && existsSync(join(worktree, path)) ? join(worktree, path) : installed
}

/** Links each package by itself. A link to the whole folder would be read-only, and Vite and tsc write there. */
function linkPackages(checkouts: Checkouts, from: string, to: string): void {
  mkdirSync(to)
  for (const name of readdirSync(from)) {
    const [installed, link] = [join(from, name), join(to, name)]
    const found = statSync(installed, { throwIfNoEntry: false })
    if (!found || CACHE.test(name)) continue
    if (found.isFile()) copyFileSync(installed, link)
    else if (name.startsWith('@')) linkPackages(checkouts, installed, link)
    else symlinkSync(packageTarget(checkouts, installed), link, 'junction')
  }
}

/**
 * Links in what only the person's checkout has, such as dependencies. The sandbox keeps it read-only.
 * As in .gitignore, a name without a slash stands for each of that name, which a monorepo has many of.
 */
export async function linkUntracked(checkouts: Checkouts, names: string[], files: string[]): Promise<void> {
  const { repository, worktree } = checkouts
  const nested = await untrackedNamed(await openGit(repository), (name) => names.includes(name))
  for (const path of [...names, ...nested, ...files]) {
    const [target, link] = [join(repository, path), join(worktree, path)]
    if (!existsSync(target) || lstatSync(link, { throwIfNoEntry: false })) continue
    mkdirSync(contain(worktree, dirname(link)), { recursive: true })
    if (basename(path) === PACKAGES) linkPackages(checkouts, target, link)
    else symlinkSync(target, link, statSync(target).isDirectory() ? 'junction' : 'file')
  }
}
