import { LATE_PHASES, PHASE } from '@workbench/shared/phases'
import { diffBasis } from '../format/claims.ts'
import { diffBasisFields, ownedFiles } from '../format/diff-scope.ts'
import { fieldOf, type Section } from '../format/document.ts'
import { stemOf } from '../format/run-folder.ts'
import { checkFields, type FieldSpec, pathsIn } from './fields.ts'
import {
  type ArtifactSubject,
  audited,
  listedPaths,
  type Problem,
  problemIf,
  quoted,
  type Rule,
  strictOrUnlocked,
} from './rule.ts'

const BASELINE_TYPES = ['local commit', 'local branch', 'remote ref', 'merge-base derived']

function basisFields(subject: ArtifactSubject, section: Section): Problem[] {
  const known = diffBasisFields((subject.world && diffBasis(subject.run)?.baseline) ?? 'the baseline commit')
  const specs = Object.entries(known).map(([name, hint]): FieldSpec =>
    name === 'Baseline type' && subject.world ? { name, values: BASELINE_TYPES } : { name, hint },
  )
  return checkFields(subject, section, specs)
}

function basisInGit({ world }: ArtifactSubject, { lines }: Section): Problem[] {
  const [type, reference, baseline, comparison, command] = [
    'Baseline type',
    'Baseline reference',
    'Normalized baseline',
    'Normalized comparison',
    'Normalized diff command',
  ].map((name) => fieldOf(lines, name)!)
  const resolveCommit = world?.resolveCommit
  if (!resolveCommit) return []
  const toWorkingTree = /^working[- ]tree$/i.test(comparison!.value)
  const revisions = toWorkingTree ? [baseline!, reference!] : [baseline!, reference!, comparison!]
  const commits = revisions.map(({ value }) => resolveCommit(value))
  const unknown = revisions[commits.indexOf(undefined)]
  if (unknown) {
    const message = `Git has no commit ${quoted(unknown.value)}. Write a full hash, as "git rev-parse" prints it.`
    return [{ line: unknown.line, message }]
  }
  // A branch moves on, and a merge base differs from its reference; only a commit must be the baseline.
  const expected = type!.value.toLowerCase() === 'local commit' ? commits[1] : commits[0]
  if (baseline!.value !== expected) {
    const message = `Normalized baseline must be the full hash of the baseline. Write "Normalized baseline: \`${expected}\`".`
    return [{ line: baseline!.line, message }]
  }
  const wanted = `git diff --name-only ${expected}${toWorkingTree ? '' : `..${commits[2]}`}`
  return problemIf(
    command!.value !== wanted,
    command!.line,
    `The diff command does not match the basis. Write "Normalized diff command: \`${wanted}\`".`,
  )
}

function sameBaseline({ run, world }: ArtifactSubject, section: Section): Problem[] {
  const recorded = world && diffBasis(run)?.baseline
  const field = fieldOf(section.lines, 'Normalized baseline')!
  return problemIf(
    recorded && !recorded.startsWith(field.value),
    field.line,
    `The baseline differs from that of ${PHASE.worktree}. Write "Normalized baseline: \`${recorded}\`".`,
  )
}

/** Checks the six fields, and what `further` asks of their values once they are all there. */
function basisThen(further: typeof sameBaseline): typeof sameBaseline {
  return (subject, section) => {
    const problems = basisFields(subject, section)
    return problems.length ? problems : further(subject, section)
  }
}

function unnamedChanges(subject: ArtifactSubject, section: Section): Problem[] {
  const { run, artifact, world } = subject
  if (!world?.changedFiles) return []
  const addenda = [...run.artifacts.values()].filter(({ file }) =>
    file.startsWith(`addenda/${stemOf(artifact.file)}.`),
  )
  const named = pathsIn(subject, [...section.lines, ...addenda.flatMap(({ doc }) => doc.lines)])
  const unnamed = ownedFiles(artifact.phase!, world.changedFiles).filter((path) => !named.has(path))
  return problemIf(
    unnamed.length,
    section.line,
    `${section.title} leaves out changed files. Review and list them here, or undo the change: ${listedPaths(unnamed)}.`,
  )
}

export const DIFF_RULES: Rule[] = [
  {
    id: 'diff-basis',
    phases: [PHASE.worktree],
    when: strictOrUnlocked,
    section: 'Diff Basis For Later Audits',
    check: basisThen(basisInGit),
  },
  { id: 'diff-basis', when: audited, section: 'Worktree Diff Audit', check: basisThen(sameBaseline) },
  {
    id: 'diff-audit',
    phases: [PHASE.implementation, PHASE.review, PHASE.tests, ...LATE_PHASES],
    when: audited,
    section: 'Worktree Diff Audit',
    check: unnamedChanges,
  },
]
