import type { PhaseFile } from '@workbench/shared/phases'
import { clip } from '../../store/text.ts'
import type { Section } from '../format/document.ts'
import type { Artifact } from '../format/run-folder.ts'
import { CURRENT_PROFILE, isAudited, isStrict } from '../format/standard.ts'
import type { Subject } from './subject.ts'

export interface Problem {
  line: number
  /** What is wrong, then the text that mends it. */
  message: string
}

export interface ArtifactSubject extends Subject {
  artifact: Artifact
}

interface RuleScope {
  id: string
  /** Without it, every phase and addendum. */
  phases?: readonly PhaseFile[]
  when?: (subject: ArtifactSubject) => boolean
}

interface DocumentRule extends RuleScope {
  section?: undefined
  check(subject: ArtifactSubject): Problem[]
}

/** Runs once its section is written: an absent or unfinished one has a finding of its own. */
interface SectionRule extends RuleScope {
  section: string
  check(subject: ArtifactSubject, section: Section): Problem[]
}

export type Rule = DocumentRule | SectionRule

export const unlocked = ({ world }: Subject): boolean => world !== null
export const currentProfile = ({ run }: Subject): boolean => run.profile === CURRENT_PROFILE
export const audited = ({ artifact, run }: ArtifactSubject): boolean => isAudited(artifact.phase, run.profile)
/** The older profiles did not ask for this, but nothing locks without it now. */
export const strictOrUnlocked = (subject: Subject): boolean =>
  isStrict(subject.run.profile) || unlocked(subject)

export function problemIf(wrong: unknown, line: number, message: string): Problem[] {
  return wrong ? [{ line, message }] : []
}

const LIST_LIMIT = 20

export function listed(items: readonly string[]): string {
  const rest = items.length > LIST_LIMIT ? ` and ${items.length - LIST_LIMIT} more` : ''
  return (
    items
      .slice(0, LIST_LIMIT)
      .map((item) => clip(item, 200))
      .join(', ') + rest
  )
}

/** Paths in the form in which an artifact cites them. */
export function listedPaths(paths: readonly string[]): string {
  return listed(paths.map((path) => `\`/${path}\``))
}

export function quoted(value: string): string {
  return `"${clip(value, 80)}"`
}
