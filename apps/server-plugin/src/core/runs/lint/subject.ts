import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import { isPhaseFile } from '@workbench/shared/phases'
import { contain, isInside, readText, toPosix } from '../../store/files.ts'
import { type Document, parseDocument } from '../format/document.ts'
import { citation, type RunFolder } from '../format/run-folder.ts'

export interface LintFacts {
  /** Paths changed or untracked since the baseline, from the run's root, `.recursive/` included; null when Git cannot say. */
  changedFiles: string[] | null
  /** Resolves a revision to a commit hash, undefined if there is none; null when Git cannot be asked. */
  resolveCommit: ((revision: string) => string | undefined) | null
}

/** The repository as it is now. */
export interface World extends LintFacts {
  isChanged: (path: string) => boolean
  /** A file that the diff deletes counts as existing. */
  exists(path: string): boolean
  /** Undefined for a file that is absent or cannot be read. */
  read(path: string): Document | undefined
}

/** A document under judgement. */
export interface Subject {
  run: RunFolder
  doc: Document
  /** Null for what is already locked: a lock is judged by what was true when it was made. */
  world: World | null
}

export function openWorld(root: string, facts: LintFacts): World {
  const changed = new Set(facts.changedFiles)
  const located = new Map<string, string | undefined>()
  const locate = (path: string): string | undefined => {
    if (!located.has(path)) located.set(path, existingInside(root, path))
    return located.get(path)
  }
  return {
    ...facts,
    isChanged: (path) => changed.has(path),
    exists: (path) => changed.has(path) || locate(path) !== undefined,
    read(path) {
      const target = locate(path)
      try {
        return target === undefined ? undefined : parseDocument(readText(target) ?? '')
      } catch {
        return undefined
      }
    },
  }
}

function existingInside(root: string, path: string): string | undefined {
  const target = resolve(root, path)
  try {
    return isInside(root, target) && existsSync(target) ? contain(root, target) : undefined
  } catch {
    return undefined
  }
}

const RUN_SUBFOLDER = /^(?:evidence|addenda|subagents|locks|scratch)\//

/** A cited path from the repository root, whether it was written so, in full, or from the run folder. */
export function fromRoot({ run, world }: Subject, cited: string): string {
  if (cited.startsWith('.recursive/')) return cited
  const root = `${toPosix(run.root).replace(/^\//, '')}/`
  if (cited.startsWith(root) && !world?.exists(cited)) return cited.slice(root.length)
  const inRun = (isPhaseFile(cited) || RUN_SUBFOLDER.test(cited)) && !world?.exists(cited)
  return inRun ? citation(run.id, cited) : cited
}
