import type { Finding } from '@workbench/shared/runs'
import { fieldOf, sectionOf } from '../format/document.ts'
import type { Artifact, RunFolder } from '../format/run-folder.ts'
import { PLACEHOLDER } from '../format/standard.ts'
import { AUDIT_RULES } from './audit.ts'
import { COMPLETION_RULES } from './completion.ts'
import { DIFF_RULES } from './diff.ts'
import { EVIDENCE_RULES } from './evidence.ts'
import { GATE_RULES } from './gates.ts'
import { REQUIREMENT_RULES } from './requirements.ts'
import { REVIEW_RULES } from './review.ts'
import type { ArtifactSubject, Problem, Rule } from './rule.ts'
import { runFindings } from './run.ts'
import { isEmpty, STRUCTURE_RULES } from './structure.ts'
import { type LintFacts, openWorld } from './subject.ts'

export { lintMemory } from './memory.ts'
export type { LintFacts } from './subject.ts'

const RULES: Rule[] = [
  ...STRUCTURE_RULES,
  ...GATE_RULES,
  ...REQUIREMENT_RULES,
  ...AUDIT_RULES,
  ...DIFF_RULES,
  ...COMPLETION_RULES,
  ...EVIDENCE_RULES,
  ...REVIEW_RULES,
]

function apply(rule: Rule, subject: ArtifactSubject): Problem[] {
  const { phase } = subject.artifact
  if (rule.phases && !(phase && rule.phases.includes(phase))) return []
  if (rule.when && !rule.when(subject)) return []
  if (rule.section === undefined) return rule.check(subject)
  const section = sectionOf(subject.doc, rule.section)
  const written = section && !section.raw.includes(PLACEHOLDER) && !isEmpty(section)
  return written ? rule.check(subject, section) : []
}

/** Nobody can edit a locked file, so one warning stands for all that a rule finds there. */
function summarised(problems: Problem[]): Problem[] {
  const [first] = problems
  if (!first || problems.length === 1) return problems
  return [{ line: first.line, message: `${first.message} (${problems.length - 1} more of this kind)` }]
}

/** Finished runs hold such notes, which were never meant to lock. */
function isLooseNote({ file, phase, doc }: Artifact): boolean {
  return phase === null && !file.includes('.addendum') && !fieldOf(doc.lines, 'Status')
}

/** With `locking`, a locked artifact is judged as if it were being locked now, as a draft always is. */
export function lintArtifact(
  run: RunFolder,
  artifact: Artifact,
  facts: LintFacts,
  options: { locking?: boolean } = {},
): Finding[] {
  if (!options.locking && isLooseNote(artifact)) {
    const message = 'This file has no header, so it is not read as an addendum. Move it out of addenda/.'
    return [{ file: artifact.file, line: 1, rule: 'loose-note', severity: 'warning', message }]
  }
  const open = options.locking || artifact.lock.state === 'draft'
  const subject = { run, artifact, doc: artifact.doc, world: open ? openWorld(run.root, facts) : null }
  return RULES.flatMap((rule) => {
    const problems = apply(rule, subject)
    return (open ? problems : summarised(problems)).map(({ line, message }) => ({
      file: artifact.file,
      line,
      rule: rule.id,
      severity: open ? ('error' as const) : ('warning' as const),
      message,
    }))
  }).toSorted((a, b) => a.line - b.line)
}

export function lintRun(run: RunFolder, facts: LintFacts): Finding[] {
  return [
    ...runFindings(run, openWorld(run.root, facts)),
    ...[...run.artifacts.values()].flatMap((artifact) => lintArtifact(run, artifact, facts)),
  ]
}
