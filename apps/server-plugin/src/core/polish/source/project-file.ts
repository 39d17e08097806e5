import { statSync } from 'node:fs'
import { isAbsolute, join, relative } from 'node:path'
import { fileURLToPath } from 'node:url'
import { isInside, realPath, toPosix } from '../../store/files.ts'

const NOT_SOURCE = /(^|\/)(node_modules|\.[^/]*)(\/|$)/

/** The path within the project, if it is a regular source file there with no link leading out. */
function sourceFile(root: string, path: string): string | undefined {
  try {
    const real = realPath(path)
    const file = toPosix(relative(root, real))
    return isInside(root, real) && !NOT_SOURCE.test(file) && statSync(real).isFile() ? file : undefined
  } catch {
    return undefined
  }
}

/** A path from the ways in which bundlers and frameworks name a file. */
function pathOf(name: string): string {
  if (name.startsWith('file://')) return fileURLToPath(name)
  return name
    .replace(/^(webpack(-internal)?|turbopack|rsc):\/\/[^/]*\/(\[project\]\/|\([^)]*\)\/)?/, '')
    .replace(/^\/@fs(\/(?=[a-z]:))?/i, '')
    .replace(/\?.*/, '')
}

/**
 * The project's file that a page or a source map names. A relative name starts from the app's folder: `cwd`, or in
 * a monorepo one of `packages`.
 */
export async function projectFile(
  root: string,
  name: string,
  cwd: string,
  packages: () => Promise<string[]>,
): Promise<string | undefined> {
  const path = pathOf(name)
  const near = (isAbsolute(path) && sourceFile(root, path)) || sourceFile(root, join(root, cwd, path))
  if (near) return near
  // Of two apps with a file of that name, neither is known to be the one.
  const found = new Set((await packages()).flatMap((base) => sourceFile(root, join(root, base, path)) ?? []))
  return found.size === 1 ? [...found][0] : undefined
}
