import { posix } from 'node:path'
import { WorkbenchError } from '@workbench/shared/errors'
import { phrase } from '@workbench/shared/phrases'
import { loadPicomatch } from '../store/lazy.ts'

/** These decide what is installed and run, so a wildcard does not open them: only their own path does. */
const PROTECTED = new Set([
  '.gitattributes',
  '.gitmodules',
  'bun.lock',
  'bun.lockb',
  'cordis.patch.yml',
  'npm-shrinkwrap.json',
  'package-lock.json',
  'package.json',
  'pnpm-lock.yaml',
  'yarn.lock',
])

export function normalGlob(given: string): string {
  const glob = given
    .replaceAll('\\', '/')
    .replace(/^(!?)(\.\/)+/, '$1')
    .replace(/\/+$/, '')
  if (/^!$|^!?(\/|[a-z]:)|(^|[!/])\.\.(\/|$)/i.test(glob))
    throw new WorkbenchError(
      'invalid',
      `mutable_globs: "${given}" must be a pattern from the top of the repository, such as src/**.`,
    )
  return glob === '.' || glob === '' ? '**' : glob
}

/** Says why a path is closed to candidates, or undefined if it may change. A folder stands for all in it. */
export function surfaceOf(globs: string[], frozen: string[]): (path: string) => string | undefined {
  const matcher = (patterns: string[]): ((path: string) => boolean) => {
    const matches = loadPicomatch().picomatch(
      patterns.flatMap((glob) => [glob, `${glob}/**`]),
      { dot: true },
    )
    return (path) => patterns.includes(path) || matches(path)
  }
  const allowed = matcher(globs.filter((glob) => !glob.startsWith('!')))
  const excluded = matcher(globs.filter((glob) => glob.startsWith('!')).map((glob) => glob.slice(1)))
  const closed = new Set(frozen.map((path) => path.toLowerCase()))
  return (path) => {
    if (closed.has(path.toLowerCase())) return phrase('reason.frozenFile', { file: path })
    if (!allowed(path) || excluded(path)) return phrase('reason.closedFile', { file: path })
    return PROTECTED.has(posix.basename(path).toLowerCase()) && !globs.includes(path)
      ? phrase('reason.protectedFile', { file: path })
      : undefined
  }
}
