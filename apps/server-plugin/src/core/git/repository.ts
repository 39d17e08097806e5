import { posix, resolve } from 'node:path'
import { WorkbenchError } from '@workbench/shared/errors'
import { realPath } from '../store/files.ts'
import { type Git, splitNul } from './git.ts'

export interface Head {
  commit: string
  /** `HEAD` when it is detached. */
  branch: string
}

export async function headOf(git: Git, root: string): Promise<Head> {
  try {
    const [commit = '', branch = ''] = (await git(['rev-parse', 'HEAD', '--abbrev-ref', 'HEAD']))
      .trim()
      .split('\n')
    return { commit, branch }
  } catch (error) {
    if (!/not a git repository|unknown revision/.test(String(error))) throw error
    throw new WorkbenchError(
      'refused',
      `${root} is not a Git repository with a commit. Run \`git init\` there and commit the present code first.`,
    )
  }
}

/** The checkout that `dir` lies in: its head, its top folder, and the Git folder that all its worktrees share. */
export async function locate(git: Git, dir: string): Promise<{ head: Head; top: string; common: string }> {
  const head = await headOf(git, dir)
  const [top = '', common = ''] = (await git(['rev-parse', '--show-toplevel', '--git-common-dir']))
    .trim()
    .split('\n')
  return { head, top: realPath(top), common: realPath(resolve(dir, common)) }
}

/** Maps each revision that names a commit to its hash. */
export async function resolveCommits(git: Git, revisions: string[]): Promise<Map<string, string>> {
  const asked = revisions.filter((revision) => /^\S+$/.test(revision))
  const input = asked.map((revision) => `${revision}^{commit}\n`).join('')
  const lines = (await git(['cat-file', '--batch-check=%(objectname)'], { input })).split('\n')
  return new Map(
    asked.flatMap((revision, n) =>
      /^[0-9a-f]+$/.test(lines[n] ?? '') ? [[revision, lines[n]!] as const] : [],
    ),
  )
}

/** The end of an `ls-files --others` call. Git would walk an excluded folder, unless it is also told to ignore it. */
export function untrackedIn(pathspec: string[]): string[] {
  const excluded = pathspec.flatMap((each) => /^:\(exclude\)(.+)/.exec(each)?.[1] ?? [])
  return [
    '--others',
    '--exclude-standard',
    ...excluded.map((path) => `--exclude=/${path}`),
    '--',
    ...pathspec,
  ]
}

/** The paths that differ from a commit or are untracked, from Git's working directory. */
export async function changedSince(git: Git, commit: string, pathspec: string[] = ['.']): Promise<string[]> {
  const lists = await Promise.all([
    git([
      'diff',
      '--name-only',
      '--no-renames',
      '--no-ext-diff',
      '--no-textconv',
      '--ignore-submodules=dirty',
      '--relative',
      '-z',
      '--end-of-options',
      commit,
      '--',
      ...pathspec,
    ]),
    git(['ls-files', '-z', ...untrackedIn(pathspec)]),
  ])
  return [...new Set(lists.flatMap(splitNul))].toSorted()
}

/** What a new worktree lacks: the files and whole folders that Git does not track, whose own name passes `wanted`. */
export async function untrackedNamed(git: Git, wanted: (name: string) => boolean): Promise<string[]> {
  return splitNul(await git(['ls-files', '--others', '--directory', '-z']))
    .map((path) => path.replace(/\/$/, ''))
    .filter((path) => wanted(posix.basename(path)))
}
