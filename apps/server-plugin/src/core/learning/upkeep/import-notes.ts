import { basename } from 'node:path'
import { messageOf, WorkbenchError } from '@workbench/shared/errors'
import type { Home } from '@workbench/shared/learning'
import { phrase } from '@workbench/shared/phrases'
import { z } from 'zod'
import { readBytes } from '../../store/files.ts'
import { describeIssues } from '../../store/json-file.ts'
import { plain, sha256 } from '../../store/text.ts'
import { titleFrom } from '../assets/asset-file.ts'
import { findRecord } from '../assets/records.ts'
import { shelfOf } from '../assets/shelf.ts'
import { newAsset, writeAsset } from '../assets/store.ts'
import type { Library } from '../context.ts'
import { GENERAL } from '../homes/repository.ts'
import { findSecrets, redactSecrets } from '../secrets.ts'
import { scalar } from '../yaml-fields.ts'

const MAX_FILE_BYTES = 256 * 1024 * 1024
const MAX_BODY_CHARS = 200_000
/** Notes to a transaction, so that a running DSH never waits long for the ledger. */
const BATCH = 500

const noteSchema = z.object({
  id: scalar.pipe(z.string().min(1).max(500)).nullish(),
  title: scalar.pipe(z.string().max(2000)).nullish(),
  body: z.string().trim().min(1).max(MAX_BODY_CHARS),
  tags: z.array(scalar).max(50).catch([]),
})

interface Note {
  line: number
  id: string
  title: string
  body: string
  tags: string[]
}

export interface ImportReport {
  imported: number
  updated: number
  unchanged: number
  /** The lines from which a secret was taken out. */
  redacted: number[]
  refused: { line: number; problem: string }[]
}

function readLines(path: string): string[] {
  const bytes = readBytes(path, MAX_FILE_BYTES)
  if (!bytes) throw new WorkbenchError('not-found', `There is no file ${path}.`)
  // Windows PowerShell writes UTF-16 when output is redirected.
  const encoding = { fffe: 'utf-16le', feff: 'utf-16be' }[bytes.toString('hex', 0, 2)] ?? 'utf-8'
  try {
    return plain(new TextDecoder(encoding, { fatal: true }).decode(bytes)).split('\n')
  } catch {
    throw new WorkbenchError('invalid', `${basename(path)} is not UTF-8 text. Save it as UTF-8.`)
  }
}

/** A database's 64-bit id would lose its last digits as a number. */
function numberAsTyped(key: string, value: unknown, context?: { source?: string }): unknown {
  return typeof value === 'number' && /^(id|title)$/i.test(key) ? context?.source : value
}

function parseNote(text: string, line: number): Note {
  let value: unknown
  try {
    value = JSON.parse(text, numberAsTyped)
  } catch {
    // The parser's own message would quote the line, secrets and all.
    throw new Error('it is not JSON; each line must be one object, as in {"title": "…", "body": "…"}')
  }
  const fields =
    value && typeof value === 'object' && !Array.isArray(value) ? Object.entries(value) : undefined
  const note = noteSchema.safeParse(
    fields ? Object.fromEntries(fields.map(([key, each]) => [key.toLowerCase(), each])) : value,
  )
  if (!note.success) throw new Error(describeIssues(note.error))
  const { body, tags } = note.data
  const title = note.data.title?.trim() || titleFrom(body)
  // An id from the words makes a second import of the same file add nothing.
  return {
    line,
    id: note.data.id ?? `mem-${sha256(`${title}\n${body}`).slice(0, 10)}`,
    title,
    body: plain(body),
    tags,
  }
}

/** Screens a batch at once, since nearly every batch is clean. Returns the lines that were changed. */
function redactNotes(notes: Note[]): number[] {
  const textOf = ({ title, body, tags }: Note): string => [title, body, ...tags].join('\n')
  if (findSecrets(notes.map(textOf).join('\n\n')).length === 0) return []
  const lines: number[] = []
  for (const note of notes) {
    const before = textOf(note)
    note.title = redactSecrets(note.title)
    note.body = redactSecrets(note.body)
    note.tags = note.tags.map(redactSecrets)
    if (textOf(note) !== before) lines.push(note.line)
  }
  return lines
}

/** Makes each line of a JSON Lines file an active asset. A bad line is named and the others are taken. */
export function importNotes(library: Library, home: Home, path: string): ImportReport {
  const report: ImportReport = { imported: 0, updated: 0, unchanged: 0, redacted: [], refused: [] }
  const notes = new Map<string, Note>()
  for (const [index, text] of readLines(path).entries()) {
    try {
      const note = text.trim() ? parseNote(text, index + 1) : undefined
      const first = note && notes.get(note.id)
      if (first && (first.body !== note.body || first.title !== note.title))
        throw new Error(`its id ${note.id} is that of line ${first.line}`)
      if (note && !first) notes.set(note.id, note)
    } catch (error) {
      report.refused.push({ line: index + 1, problem: messageOf(error) })
    }
  }
  const all = [...notes.values()]
  const batches = Array.from({ length: Math.ceil(all.length / BATCH) }, (_, n) =>
    all.slice(n * BATCH, (n + 1) * BATCH),
  )
  for (const batch of batches) report.redacted.push(...redactNotes(batch))
  shelfOf(library, home).refresh()
  const by = {
    author: phrase('name.commandLine'),
    reason: phrase('revision.imported', { source: basename(path) }),
  }
  for (const batch of batches) {
    // The evidence is the notes as they were taken, so that no secret is frozen with them.
    const hash = library.ledger.blobs.put(batch.map((note) => `${JSON.stringify(note)}\n`).join(''))
    // Waiting for the disk twice for each note would take ten times as long, and their file is still there.
    library.ledger.changeUnsynced(() => {
      for (const { line, id, ...note } of batch) {
        const before = findRecord(library, home.address, id)?.asset
        const evidence = [{ type: 'file' as const, label: `${basename(path)}, line ${line}`, hash }]
        const fresh = newAsset(
          { ...note, ...GENERAL, kind: 'memory', paths: [], phases: [], evidence },
          'active',
          id,
        )
        const same = before?.title === note.title && before.body === note.body
        try {
          const revised = before && {
            ...before,
            title: note.title,
            body: note.body,
            evidence,
            status: fresh.status,
          }
          if (!same) writeAsset(library, home, revised ?? fresh, by)
          report[same ? 'unchanged' : before ? 'updated' : 'imported']++
        } catch (error) {
          if (!(error instanceof WorkbenchError)) throw error
          report.refused.push({ line, problem: error.message })
        }
      }
    })
  }
  return report
}
