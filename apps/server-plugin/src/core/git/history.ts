import { hash as digest } from 'node:crypto'
import { textHash } from '../store/text.ts'
import { type Git, openGit, splitNul } from './git.ts'
import { changedSince } from './repository.ts'

const MADE_HERE = /^(commit|cherry-pick|revert|am\b|.*\((pick|reword|edit|squash|fixup|continue)\))/
const MAX_VERSIONS = 50

export interface FileHistory {
  /** Whether the commit that last changed the file on this branch was made elsewhere and fetched. */
  pulled(): Promise<boolean>
  /** Where Git holds the text with this hash: behind HEAD, only on another branch or stash, or nowhere. */
  find(hash: string): Promise<'this-branch' | 'other-branch' | 'nowhere'>
}

async function lines(git: Git, args: string[]): Promise<string[]> {
  return (await git(args)).split('\n').filter(Boolean)
}

/**
 * Asks Git about the files under `dir`, a path from `root`. The result gives a file's history when the file is
 * just as HEAD has it, present or absent, and undefined when it has been changed since.
 */
export async function openHistory(
  root: string,
  dir: string,
): Promise<(path: string, exists: boolean) => Promise<FileHistory | undefined>> {
  const git = await openGit(root)
  const literal = (path: string): string => `:(literal)${path}`
  const [changed, committed, reflog] = await Promise.all([
    changedSince(git, 'HEAD', [literal(dir)]),
    lines(git, ['ls-tree', '-r', '--name-only', 'HEAD', '--', dir]),
    lines(git, ['log', '--walk-reflogs', '--all', '--format=%H %gs']),
  ])
  const madeHere = new Set(
    reflog
      .filter((line) => MADE_HERE.test(line.slice(line.indexOf(' ') + 1)))
      .map((line) => line.split(' ')[0]),
  )
  return async (path, exists) => {
    if (changed.includes(path) || exists !== committed.includes(path)) return undefined
    const touching = (...revisions: string[]): Promise<string[]> =>
      lines(git, ['rev-list', `--max-count=${MAX_VERSIONS}`, ...revisions, '--', literal(path)])
    const here = await touching('HEAD')
    return {
      pulled: async () => here[0] !== undefined && !madeHere.has(here[0]),
      async find(hash) {
        // Only the full history reaches the untracked files of a stash.
        for (const commit of new Set([...here, ...(await touching('--all', '--full-history'))])) {
          const text = await git(['cat-file', 'blob', `${commit}:./${path}`], { allow: [128] })
          if (textHash(text) === hash) return here.includes(commit) ? 'this-branch' : 'other-branch'
        }
        return 'nowhere'
      },
    }
  }
}

/**
 * Asks at once about all files that match `glob`. The result tells whether a path has never been on this branch, while
 * another branch or a stash has had exactly this text there.
 */
export async function openOtherBranches(
  root: string,
  glob: string,
): Promise<(path: string, text: string) => boolean> {
  const git = await openGit(root)
  const versions = async (...revisions: string[]): Promise<Map<string, string[]>> => {
    const format = ['--format=', '--raw', '--no-abbrev', '--no-renames', '--relative', '-z']
    const every = ['--root', '--no-follow', '--full-history', '--diff-merges=first-parent']
    const fields = splitNul(await git(['log', ...format, ...every, ...revisions, '--', `:(glob)${glob}`]))
    const blobs = new Map<string, string[]>()
    // A change is ":MODE MODE BLOB BLOB STATUS", and then its path.
    for (let n = 0; n < fields.length; n += 2)
      blobs.getOrInsert(fields[n + 1]!, []).push(fields[n]!.split(' ')[3]!)
    return blobs
  }
  const [here, anywhere] = await Promise.all([versions('HEAD'), versions('--all')])
  return (path, text) => {
    const object = `blob ${Buffer.byteLength(text)}\0${text}`
    const isText = (blob: string): boolean => blob === digest(blob.length === 40 ? 'sha1' : 'sha256', object)
    return !here.has(path) && anywhere.getOrInsert(path, []).some(isText)
  }
}
