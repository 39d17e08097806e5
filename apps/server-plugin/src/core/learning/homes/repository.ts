import { statSync } from 'node:fs'
import { basename, dirname, join, resolve } from 'node:path'
import type { AssetContent } from '@workbench/shared/learning'
import { isInside, readText, realPath } from '../../store/files.ts'
import type { Library } from '../context.ts'

export type Scope = Pick<AssetContent, 'repository' | 'remote'>

export const GENERAL: Scope = { repository: null, remote: null }

const ORIGIN_URL = /^[ \t]*\[remote "origin"\][^[]*?^[ \t]*url\s*=\s*(\S+)/m

/** One name for `https://user:token@host/a/b.git` and `git@host:a/b`. A local path has none. */
function remoteName(url = ''): string | null {
  const [, host, path] =
    /^\w+:\/\/(?:[^/]*@)?([^/:]+)(?::\d+)?\/([^?#]+)/.exec(url) ?? /^[^/@]+@([^/:]+):\/?(.+)/.exec(url) ?? []
  return host && path ? `${host}/${path.replace(/(\.git)?\/*$/, '')}`.toLowerCase() : null
}

/** The top of the checkout or worktree that holds a folder. */
export function checkoutOf(folder: string): string | undefined {
  if (statSync(join(folder, '.git'), { throwIfNoEntry: false })) return folder
  return dirname(folder) === folder ? undefined : checkoutOf(dirname(folder))
}

/** The repository that a folder belongs to. It is read from Git's files, since it is asked on every turn. */
export function scopeOf({ workRoot }: Library, folder: string): Scope {
  const path = realPath(folder)
  const checkout = checkoutOf(path)
  // A repository that happens to hold the Homes' working folders, such as one of dotfiles, is not their subject.
  if (!checkout || (isInside(workRoot, path) && !isInside(workRoot, checkout))) return GENERAL
  try {
    const dotGit = join(checkout, '.git')
    const own = statSync(dotGit).isFile()
      ? resolve(checkout, readText(dotGit)!.replace('gitdir:', '').trim())
      : dotGit
    const common = realPath(resolve(own, readText(join(own, 'commondir'))?.trim() ?? '.'))
    return {
      repository: basename(common) === '.git' ? dirname(common) : common,
      remote: remoteName(ORIGIN_URL.exec(readText(join(common, 'config')) ?? '')?.[1]),
    }
  } catch {
    return { repository: checkout, remote: null }
  }
}

export function holdsIn(lesson: Scope, place: Scope): boolean {
  return (
    lesson.repository === null ||
    lesson.repository === place.repository ||
    (lesson.remote !== null && lesson.remote === place.remote)
  )
}
