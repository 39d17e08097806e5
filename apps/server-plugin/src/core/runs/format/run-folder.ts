import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { messageOf } from '@workbench/shared/errors'
import { isPhaseFile, PHASE, PHASE_FILES, type PhaseFile } from '@workbench/shared/phases'
import type { Profile } from '@workbench/shared/runs'
import { readText } from '../../store/files.ts'
import { type Document, parseDocument } from './document.ts'
import { type Lock, readLock } from './lock-fields.ts'
import { profileOf } from './standard.ts'

export const RUNS_DIR = '.recursive/run'

export interface Artifact {
  /** A phase file, or `addenda/<name>.md`. */
  file: string
  /** Null for an addendum. */
  phase: PhaseFile | null
  /** The text as it is on disk. */
  source: string
  doc: Document
  lock: Lock
}

/** One reading of a run's artifacts. */
export interface RunFolder {
  /** The folder that holds `.recursive/`. */
  root: string
  id: string
  dir: string
  profile: Profile
  /** The phases that exist, in order, then the addenda by name. */
  artifacts: Map<string, Artifact>
  /** The artifacts that exist and could not be read, each with the cause. */
  unreadable: Map<string, string>
}

export function runDir(root: string, id: string): string {
  return join(root, RUNS_DIR, id)
}

/** A run file's path as artifacts cite it, from the repository root. */
export function citation(id: string, file: string): string {
  return `${RUNS_DIR}/${id}/${file}`
}

export function stemOf(file: string): string {
  return file.replace(/^addenda\//, '').replace(/\.md$/, '')
}

/** The names in a folder, sorted; none if it does not exist. */
export function namesIn(dir: string): string[] {
  try {
    return readdirSync(dir).toSorted()
  } catch (error) {
    if (['ENOENT', 'ENOTDIR'].includes((error as NodeJS.ErrnoException).code ?? '')) return []
    throw error
  }
}

function toArtifact(file: string, source: string): Artifact {
  const phase = isPhaseFile(file) ? file : null
  let doc: Document | undefined
  return {
    file,
    phase,
    source,
    lock: readLock(source),
    // On first use, since verifying a sound lock seldom needs it.
    get doc() {
      return (doc ??= parseDocument(source))
    },
  }
}

export function readRunFolder(root: string, id: string): RunFolder {
  const dir = runDir(root, id)
  const artifacts = new Map<string, Artifact>()
  const unreadable = new Map<string, string>()
  const attempt = (file: string, read: () => void): void => {
    try {
      read()
    } catch (error) {
      unreadable.set(file, messageOf(error))
    }
  }
  const read = (file: string): void =>
    attempt(file, () => {
      const source = readText(join(dir, file))
      if (source !== undefined) artifacts.set(file, toArtifact(file, source))
    })
  PHASE_FILES.forEach(read)
  attempt('addenda', () => {
    for (const name of namesIn(join(dir, 'addenda'))) if (name.endsWith('.md')) read(`addenda/${name}`)
  })
  const profile = profileOf(artifacts.get(PHASE.requirements)?.doc, (file) => artifacts.has(file))
  return { root, id, dir, profile, artifacts, unreadable }
}
