import { randomUUID } from 'node:crypto'
import {
  existsSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs'
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path'
import { WorkbenchError } from '@workbench/shared/errors'
import { DiskFull, isDiskFull } from './disk.ts'

export const MAX_TEXT_BYTES = 8 * 1024 * 1024

// The BOM stays in the text because the run format's hash covers it.
const utf8 = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true })

/** A regular file's bytes, or undefined if nothing is there. */
export function readBytes(path: string, limit = MAX_TEXT_BYTES): Buffer | undefined {
  const stat = statSync(path, { throwIfNoEntry: false })
  if (!stat) return undefined
  // Reading a pipe or a device would block the whole host.
  if (!stat.isFile()) throw new WorkbenchError('invalid', `${basename(path)} is not a regular file.`)
  if (stat.size > limit) {
    throw new WorkbenchError('too-large', `${basename(path)} is over the limit of ${limit / 1024 / 1024} MB.`)
  }
  return readFileSync(path)
}

export function readText(path: string): string | undefined {
  const bytes = readBytes(path)
  try {
    return bytes && utf8.decode(bytes)
  } catch {
    throw new WorkbenchError('invalid', `${basename(path)} is not UTF-8 text. Save it as UTF-8.`)
  }
}

/**
 * Writes by rename, so that a reader or a crash sees the old file or the new one. Without `flush`, a power cut
 * may leave it empty, so what the ledger vouches for needs it.
 */
export function writeAtomic(
  path: string,
  data: string | Uint8Array,
  { draft = join(dirname(path), `.${randomUUID()}.tmp`), flush = false } = {},
): void {
  try {
    mkdirSync(dirname(path), { recursive: true })
    const replaced = lstatSync(path, { throwIfNoEntry: false })
    writeFileSync(draft, data, { flag: 'wx', flush, ...(replaced?.isFile() && { mode: replaced.mode }) })
    renameSync(draft, path)
  } catch (error) {
    if (existsSync(draft)) rmSync(draft)
    throw isDiskFull(error) ? new DiskFull(dirname(path)) : error
  }
}

/** The path with every link resolved, also where its last parts do not exist yet. */
export function realPath(path: string): string {
  const absolute = resolve(path)
  if (existsSync(absolute)) return realpathSync.native(absolute)
  const parent = dirname(absolute)
  return parent === absolute ? absolute : join(realPath(parent), basename(absolute))
}

export function isInside(root: string, path: string): boolean {
  const rest = relative(root, path)
  return rest !== '..' && !rest.startsWith(`..${sep}`) && !isAbsolute(rest)
}

/** Resolves a path that an agent or a page supplied, refusing one that leads out of `root`. */
export function contain(root: string, path: string): string {
  const target = realPath(resolve(root, path))
  if (!isInside(realPath(root), target)) {
    throw new WorkbenchError(
      'forbidden',
      `${path} leads outside ${root}. Use a path inside it, with no link out.`,
    )
  }
  return target
}

export function toPosix(path: string): string {
  return path.replaceAll(sep, '/')
}

/** Changes whenever the file does. The change time is in it because no program can set that back. */
export function fileStamp(path: string): string {
  try {
    const stat = statSync(path, { throwIfNoEntry: false })
    return stat ? `${stat.ino}:${stat.size}:${stat.mtimeMs}:${stat.ctimeMs}` : 'absent'
  } catch {
    return 'unreadable'
  }
}
