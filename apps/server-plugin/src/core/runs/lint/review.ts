import { PHASE, PHASES } from '@workbench/shared/phases'
import { auditClaim, runFilesUnder } from '../format/claims.ts'
import { isProductFile } from '../format/diff-scope.ts'
import {
  type Document,
  type Field,
  fieldBlock,
  fieldOf,
  type Section,
  sectionOf,
} from '../format/document.ts'
import { inputAddenda } from '../format/inputs.ts'
import { citation } from '../format/run-folder.ts'
import { PLACEHOLDER } from '../format/standard.ts'
import { claimedEdits, recordInput, recordMetadata } from './action-record.ts'
import { absentPaths, certainPaths, checkFields, type FieldSpec, pathsIn } from './fields.ts'
import {
  type ArtifactSubject,
  audited,
  listed,
  listedPaths,
  type Problem,
  problemIf,
  quoted,
  type Rule,
} from './rule.ts'

const BUNDLES = 'evidence/review-bundles'
const VERIFIED = 'Main-Agent Verification Performed'
const REPAIRED = 'Repair Performed After Verification'

const VERIFICATION_FIELDS: FieldSpec[] = [
  { name: 'Reviewed Action Records', needs: 'text', hint: 'the record paths that recursive_review gave' },
  { name: VERIFIED, needs: 'paths', hint: 'what you checked yourself, with the paths in backticks' },
  { name: 'Acceptance Decision', values: ['accepted', 'partially accepted', 'rejected'] },
  { name: 'Refresh Handling', needs: 'text', hint: 'whether the review was repeated after edits' },
  { name: REPAIRED, hint: 'what you repaired, or none' },
]

function bundleOf(doc: Document): Field | undefined {
  return runFilesUnder(fieldBlock(doc.lines, 'Review Bundle Path'), BUNDLES)[0]
}

function isOfPhase({ artifact, doc }: ArtifactSubject, record: Document): boolean {
  const phase = recordMetadata(record, 'Phase') ?? ''
  const { number } = PHASES.find(({ file }) => file === artifact.phase)!
  return (
    phase === fieldOf(doc.lines, 'Phase')?.value || Number(/\d+(?:\.\d)?/.exec(phase)?.[0]) === Number(number)
  )
}

function recordProblems(subject: ArtifactSubject, section: Section, cited: Field[]): Problem[] {
  const { run, world, doc } = subject
  if (!world) return []
  const records: Document[] = []
  const unusable = cited.flatMap(({ line, value }) => {
    const record = world.read(citation(run.id, value))
    if (record && isOfPhase(subject, record)) records.push(record)
    const cause = record ? 'is the record of another phase' : 'is not a record of this run'
    return problemIf(
      !record || records.at(-1) !== record,
      line,
      `${quoted(value)} ${cause}. Cite the path that recursive_review gave for this phase.`,
    )
  })
  if (unusable.length) return unusable
  const bundle = bundleOf(doc)
  const bundles = records.flatMap((record) => runFilesUnder(recordInput(record, 'Review Bundle'), BUNDLES))
  const verification = fieldBlock(section.lines, VERIFIED)
  const checked = pathsIn(subject, [...verification, ...fieldBlock(section.lines, REPAIRED)])
  const accepted = fieldOf(section.lines, 'Acceptance Decision')?.value.toLowerCase() !== 'rejected'
  const edited = certainPaths(subject, records.flatMap(claimedEdits)).filter(world.isChanged)
  const unchecked = edited.filter((path) => !checked.has(path))
  if (![...checked].some((path) => path.startsWith(citation(run.id, '')))) {
    unchecked.push(citation(run.id, subject.artifact.file))
  }
  return [
    ...problemIf(
      bundle && bundles.length && !bundles.some(({ value }) => value === bundle.value),
      bundle?.line ?? section.line,
      `The cited records reviewed another bundle. Write "Review Bundle Path: \`${bundles[0]?.value}\`".`,
    ),
    ...problemIf(
      accepted && unchecked.length,
      verification[0]!.number,
      `Accepting delegated work needs your own check of it. Check ${listedPaths(unchecked)} and cite that in ${VERIFIED}.`,
    ),
  ]
}

function delegation(subject: ArtifactSubject, section: Section): Problem[] {
  const { mode, availability, actionRecords } = auditClaim(subject.doc)
  if (!actionRecords.length) {
    return problemIf(
      mode?.value === 'subagent' && availability?.value !== 'unavailable',
      section.line,
      'The audit mode is subagent, and no action record is cited. Call recursive_review, then write "- Reviewed Action Records: `subagents/<the record that it names>`".',
    )
  }
  const problems = checkFields(subject, section, VERIFICATION_FIELDS)
  if (problems.length) return problems
  return [
    ...absentPaths(subject, fieldBlock(section.lines, REPAIRED), REPAIRED),
    ...recordProblems(subject, section, actionRecords),
  ]
}

const BUNDLE_FIELDS = ['Artifact Path', 'Artifact Content Hash']
const BUNDLE_SECTIONS = [
  'Diff Basis',
  'Changed Files Reviewed',
  'Upstream Artifacts To Re-read',
  'Relevant Addenda',
  'Prior Recursive Evidence',
  'Targeted Code References',
  'Audit Questions',
  'Required Output',
]
const NARRATIVE = [
  'Review Scope',
  'Plan Alignment Assessment',
  'Code Quality Assessment',
  'Issues Found',
  'Verdict',
]

function bundlePaths(subject: ArtifactSubject, bundle: Document, title: string): string[] {
  return [...pathsIn(subject, sectionOf(bundle, title)?.lines)].filter((path) => subject.world?.exists(path))
}

/** What the bundle lacks. */
function bundleGaps(subject: ArtifactSubject, bundle: Document): string[] {
  const { run } = subject
  const addenda = new Set(bundlePaths(subject, bundle, 'Relevant Addenda'))
  const changed = new Set(bundlePaths(subject, bundle, 'Changed Files Reviewed').filter(isProductFile))
  const targeted = bundlePaths(subject, bundle, 'Targeted Code References')
  const offTarget = changed.size > 0 && targeted.length > 0 && !targeted.some((path) => changed.has(path))
  return [
    ...BUNDLE_FIELDS.filter((name) => !fieldOf(bundle.lines, name)),
    ...BUNDLE_SECTIONS.filter((title) => !sectionOf(bundle, title)),
    ...inputAddenda(run, PHASE.review).filter((file) => !addenda.has(citation(run.id, file))),
    ...(offTarget ? ['a code reference to a changed file'] : []),
  ]
}

/** One path from each of the bundle's lists that the review's own text does not draw on. */
function uncitedSources(subject: ArtifactSubject, bundle: Document, narrative: Section[]): string[] {
  const cited = pathsIn(
    subject,
    narrative.flatMap(({ lines }) => lines),
  )
  const paths = (title: string): string[] => bundlePaths(subject, bundle, title)
  return [
    paths('Upstream Artifacts To Re-read'),
    paths('Relevant Addenda'),
    paths('Prior Recursive Evidence').filter((path) => !path.startsWith(citation(subject.run.id, ''))),
    [...paths('Changed Files Reviewed'), ...paths('Targeted Code References')].filter(isProductFile),
  ].flatMap((group) => (group.some((path) => cited.has(path)) ? [] : group.slice(0, 1)))
}

function reviewBundle(subject: ArtifactSubject, section: Section): Problem[] {
  const { doc, run, world } = subject
  const path = bundleOf(doc)
  if (!path) {
    const message = `No review bundle is cited. Call recursive_review, then write "- Review Bundle Path: \`${BUNDLES}/<the bundle that it names>\`".`
    return [{ line: fieldOf(doc.lines, 'Review Bundle Path')?.line ?? section.line, message }]
  }
  if (!world) return []
  const bundle = world.read(citation(run.id, path.value))
  if (!bundle) {
    return [
      {
        line: path.line,
        message: `The bundle ${quoted(path.value)} does not exist. Call recursive_review, which writes it.`,
      },
    ]
  }
  const gaps = bundleGaps(subject, bundle)
  if (gaps.length) {
    return [
      {
        line: path.line,
        message: `The bundle lacks ${listed(gaps)}. Call recursive_review, which writes it anew.`,
      },
    ]
  }
  const narrative = NARRATIVE.flatMap((title) => sectionOf(doc, title) ?? [])
  const uncited = uncitedSources(subject, bundle, narrative)
  return problemIf(
    uncited.length && !narrative.some(({ raw }) => raw.includes(PLACEHOLDER)),
    narrative[0]?.line ?? section.line,
    `The review does not draw on all that its bundle holds. Read ${listedPaths(uncited)} and cite that under Review Scope.`,
  )
}

export const REVIEW_RULES: Rule[] = [
  { id: 'delegation', when: audited, section: 'Subagent Contribution Verification', check: delegation },
  {
    id: 'review-bundle',
    phases: [PHASE.review],
    when: audited,
    section: 'Review Metadata',
    check: reviewBundle,
  },
]
