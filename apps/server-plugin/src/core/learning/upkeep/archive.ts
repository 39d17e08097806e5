import { randomUUID } from 'node:crypto'
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmdirSync,
  rmSync,
} from 'node:fs'
import { dirname, join, relative } from 'node:path'
import { messageOf, WorkbenchError } from '@workbench/shared/errors'
import type { FileProblem } from '@workbench/shared/learning-views'
import { z } from 'zod'
import { isInside, realPath, toPosix, writeAtomic } from '../../store/files.ts'
import { LEDGER_FILE } from '../../store/home.ts'
import { finishPendingFiles } from '../../store/journal.ts'
import { parseJsonFile } from '../../store/json-file.ts'
import { Ledger } from '../../store/ledger.ts'
import { plain, sha256 } from '../../store/text.ts'

const MANIFEST = 'archive.json'
const KIND = 'dsh-workbench-archive'
const FOLDERS = ['homes', 'frozen']

const manifestSchema = z.object({
  schemaVersion: z.literal(1),
  kind: z.literal(KIND),
  files: z.array(z.object({ path: z.string(), bytes: z.number(), sha256: z.string() })),
  rootDigest: z.string(),
})

type Entry = z.infer<typeof manifestSchema>['files'][number]

export interface ArchiveReport {
  files: number
  problems: FileProblem[]
}

function filesIn(root: string, folder = ''): string[] {
  if (!existsSync(join(root, folder))) return []
  return readdirSync(join(root, folder), { recursive: true, withFileTypes: true })
    .filter((entry) => !entry.isDirectory())
    .map((entry) => {
      const path = join(entry.parentPath, entry.name)
      if (!entry.isFile())
        throw new WorkbenchError('refused', `${path} is a link or a device. An archive holds only files.`)
      return toPosix(relative(root, path))
    })
    .sort()
}

function entryOf(root: string, path: string): Entry {
  const bytes = readFileSync(join(root, path))
  return { path, bytes: bytes.length, sha256: sha256(bytes) }
}

function digestOf(files: Entry[]): string {
  return sha256(JSON.stringify(files.map((file) => [file.path, file.bytes, file.sha256])))
}

function copyFiles(from: string, to: string, paths: string[]): void {
  for (const path of paths) {
    mkdirSync(dirname(join(to, path)), { recursive: true })
    copyFileSync(join(from, path), join(to, path))
  }
}

/** Fills a draft beside `destination` and renames it, so that a failure leaves nothing half made. */
function createFolder<Result>(destination: string, fill: (draft: string) => Result): Result {
  if (existsSync(destination) && readdirSync(destination).length > 0)
    throw new WorkbenchError(
      'conflict',
      `${destination} is not empty. Move it away, or choose another folder.`,
    )
  const draft = `${destination}.${randomUUID()}.tmp`
  mkdirSync(draft, { recursive: true, mode: 0o700 })
  try {
    const result = fill(draft)
    if (existsSync(destination)) rmdirSync(destination)
    renameSync(draft, destination)
    return result
  } finally {
    rmSync(draft, { recursive: true, force: true })
  }
}

/** Copies the ledger, the Homes and the frozen bytes. DSH may be running. */
export function exportArchive(ledger: Ledger, given: string): ArchiveReport {
  const destination = realPath(given)
  if (isInside(realPath(ledger.home), destination))
    throw new WorkbenchError('invalid', `Put the archive outside ${ledger.home}, which is what it copies.`)
  return createFolder(destination, (draft) => {
    // Under the write lock no process changes a record or a Home's file, so the copies agree.
    ledger.change([], () => {
      finishPendingFiles(ledger)
      const reader = new Ledger(ledger.home, { readOnly: true })
      try {
        reader.run('VACUUM INTO ?', join(draft, LEDGER_FILE))
      } finally {
        reader.close()
      }
      copyFiles(ledger.home, draft, filesIn(ledger.home, 'homes'))
    })
    // Frozen bytes never change, and each is written before the record that names it.
    copyFiles(
      ledger.home,
      draft,
      filesIn(ledger.home, 'frozen').filter((path) => !path.endsWith('.tmp')),
    )
    const files = filesIn(draft).map((path) => entryOf(draft, path))
    const manifest = {
      schemaVersion: 1,
      kind: KIND,
      capturedAt: new Date().toISOString(),
      files,
      rootDigest: digestOf(files),
    }
    writeAtomic(join(draft, MANIFEST), `${JSON.stringify(manifest, null, 2)}\n`)
    return { files: files.length, problems: [] }
  })
}

function readManifest(archive: string): z.infer<typeof manifestSchema> {
  if (!existsSync(join(archive, MANIFEST))) {
    const hint = existsSync(join(archive, 'home-archive.json'))
      ? " It is BizAgent's: use `import-bizagent`."
      : ''
    throw new WorkbenchError('not-found', `${archive} is not an archive: it has no ${MANIFEST}.${hint}`)
  }
  try {
    return parseJsonFile(plain(readFileSync(join(archive, MANIFEST), 'utf8')), manifestSchema)
  } catch (error) {
    throw new WorkbenchError('refused', `${MANIFEST} cannot be read: ${messageOf(error)}`)
  }
}

/** The files of an archive that count. A file manager may leave its own beside them. */
function contentsOf(archive: string): string[] {
  return filesIn(archive).filter((path) => path !== MANIFEST && !/(^|\/)(\.DS_Store|Thumbs\.db)$/.test(path))
}

export function verifyArchive(archive: string): ArchiveReport {
  const { files, rootDigest } = readManifest(archive)
  const present = new Set(filesIn(archive))
  const listed = new Set(files.map(({ path }) => path))
  const problems = [
    ...(digestOf(files) === rootDigest
      ? []
      : [{ file: MANIFEST, problem: 'its list does not match its digest' }]),
    ...files.flatMap(({ path: file, sha256: hash }) => {
      if (!present.has(file)) return { file, problem: 'it is missing' }
      return entryOf(archive, file).sha256 === hash ? [] : { file, problem: 'it has changed' }
    }),
    ...contentsOf(archive)
      .filter((file) => !listed.has(file))
      .map((file) => ({ file, problem: 'it is not in the list' })),
  ]
  return { files: files.length, problems }
}

/** Restores a sound archive into a data folder that is absent or empty. */
export function importArchive(archive: string, home: string): ArchiveReport {
  const report = verifyArchive(archive)
  if (report.problems.length > 0) return report
  const isOurs = (path: string): boolean => path === LEDGER_FILE || FOLDERS.includes(path.split('/', 1)[0]!)
  createFolder(realPath(home), (draft) => {
    copyFiles(archive, draft, contentsOf(archive).filter(isOurs))
    // Opening it refuses a newer format before anything is in place.
    new Ledger(draft).close()
  })
  return report
}
