import { PHASE } from '@workbench/shared/phases'
import { citedCommands, qaClaim, runFilesUnder, tddClaim } from '../format/claims.ts'
import { type Field, fieldOf, type Section, sectionOf } from '../format/document.ts'
import { citation } from '../format/run-folder.ts'
import { PLACEHOLDER, SKILL_PROMOTION_FIELDS, SKILL_USAGE_FIELDS } from '../format/standard.ts'
import { checkFields, type FieldSpec } from './fields.ts'
import {
  type ArtifactSubject,
  audited,
  type Problem,
  problemIf,
  quoted,
  type Rule,
  strictOrUnlocked,
  unlocked,
} from './rule.ts'

/** Checks a mode, which counts wherever in the file it stands. */
function modeProblems(subject: ArtifactSubject, section: Section, spec: FieldSpec): Problem[] {
  const lines = fieldOf(section.lines, spec.name) ? section.lines : subject.doc.lines
  return checkFields(subject, { ...section, lines }, [spec])
}

function absentEvidence({ run, world }: ArtifactSubject, files: Field[]): Problem[] {
  return files.flatMap(({ line, value }) =>
    problemIf(
      world && !world.exists(citation(run.id, value)),
      line,
      `This run has no ${quoted(value)}. Cite a file that exists, such as the log that recursive_check names.`,
    ),
  )
}

function pragmaticTdd(subject: ArtifactSubject, modeLine: number): Problem[] {
  const section = sectionOf(subject.doc, 'Pragmatic TDD Exception')
  if (!section) {
    const message =
      'Pragmatic TDD needs its reasons. Add "## Pragmatic TDD Exception" with "- Exception reason: <why no test can fail first>" and "- Compensating validation: <what you ran instead, with its log under evidence/>".'
    return [{ line: modeLine, message }]
  }
  const files = runFilesUnder(section.lines, 'evidence')
  return [
    ...checkFields(subject, section, [
      { name: 'Exception reason', needs: 'text', hint: 'why no test can fail first' },
      { name: 'Compensating validation', needs: 'text', hint: 'what you ran instead' },
    ]),
    ...problemIf(
      !files.length,
      section.line,
      `${section.title} cites no evidence. Run the validation with recursive_check and cite its log, under evidence/.`,
    ),
    ...absentEvidence(subject, files),
  ]
}

function tdd(subject: ArtifactSubject, section: Section): Problem[] {
  const wrongMode = modeProblems(subject, section, { name: 'TDD Mode', values: ['strict', 'pragmatic'] })
  if (wrongMode.length) return wrongMode
  const { mode, red, green } = tddClaim(subject.doc)
  if (mode?.value === 'pragmatic') return pragmaticTdd(subject, mode.line)
  const stages = [
    { name: 'RED', logs: red, moment: 'while it fails' },
    { name: 'GREEN', logs: green, moment: 'once it passes' },
  ]
  return stages.flatMap(({ name, logs, moment }) => [
    ...problemIf(
      !logs.length,
      fieldOf(section.lines, `${name} Evidence`)?.line ?? section.line,
      `Strict TDD cites no ${name} log. Run the test with recursive_check ${moment}, then write "${name} Evidence: \`evidence/logs/${name.toLowerCase()}/<its log>\`".`,
    ),
    ...absentEvidence(subject, logs),
  ])
}

function emptyLogs({ doc, run, world }: ArtifactSubject): Problem[] {
  const { red, green } = tddClaim(doc)
  return [...red, ...green].flatMap(({ line, value }) =>
    problemIf(
      world?.read(citation(run.id, value))?.text.trim() === '',
      line,
      `${quoted(value)} is empty, so it shows nothing. Run the test with recursive_check and cite the log that it names.`,
    ),
  )
}

function agentQa(subject: ArtifactSubject, section: Section): Problem[] {
  const evidence = sectionOf(subject.doc, 'Evidence and Artifacts')
  const files = runFilesUnder([...section.lines, ...(evidence?.lines ?? [])], 'evidence')
  return [
    ...checkFields(subject, section, [
      { name: 'Agent Executor', needs: 'text', hint: 'who ran the scenarios' },
      { name: 'Tools Used', needs: 'text', hint: 'what they were run with' },
    ]),
    ...problemIf(
      !files.length && evidence && !evidence.raw.includes(PLACEHOLDER),
      evidence?.line ?? section.line,
      'QA by an agent needs evidence. Cite a log of recursive_check, or a screenshot saved under `evidence/screenshots/`.',
    ),
    ...absentEvidence(subject, files),
  ]
}

function qa(subject: ArtifactSubject, section: Section): Problem[] {
  const values = ['human', 'agent-operated', 'hybrid']
  const wrongMode = modeProblems(subject, section, { name: 'QA Execution Mode', values })
  return wrongMode.length || qaClaim(subject.doc).mode?.value === 'human'
    ? wrongMode
    : agentQa(subject, section)
}

function signOff(subject: ArtifactSubject, section: Section): Problem[] {
  const { mode, approvedBy } = qaClaim(subject.doc)
  if (mode?.value !== 'human' && mode?.value !== 'hybrid') return []
  const specs = ['Approved by', 'Date'].map((name): FieldSpec => ({
    name,
    needs: 'text',
    hint: 'the word pending',
  }))
  return [
    ...checkFields(subject, section, specs),
    ...problemIf(
      !subject.world && approvedBy?.value === 'pending',
      approvedBy?.line ?? section.line,
      'This was locked with its sign-off still pending. Reopen it and lock it again to ask the person.',
    ),
  ]
}

const SKILL_USAGE = 'Run-Local Skill Usage Capture'
const NEEDED_IF_RELEVANT = [
  'Available Skills',
  'Skills Attempted',
  'Future Guidance',
  'Promotion Decision Rationale',
]

function skillFields({ doc }: ArtifactSubject, names: string[]): FieldSpec[] {
  const relevance = fieldOf(sectionOf(doc, SKILL_USAGE)?.lines, 'Skill Usage Relevance')?.value.toLowerCase()
  return names.map((name) =>
    relevance === 'relevant' && NEEDED_IF_RELEVANT.includes(name)
      ? { name, needs: 'text', hint: 'a real answer, since skill usage is relevant' }
      : { name, hint: 'text, or none' },
  )
}

export const EVIDENCE_RULES: Rule[] = [
  {
    id: 'tdd',
    phases: [PHASE.implementation],
    when: strictOrUnlocked,
    section: 'TDD Compliance Log',
    check: tdd,
  },
  { id: 'empty-log', phases: [PHASE.implementation], when: unlocked, check: emptyLogs },
  {
    id: 'commands',
    phases: [PHASE.tests],
    when: unlocked,
    section: 'Commands Executed (Exact)',
    check: ({ doc }, section) =>
      problemIf(
        !citedCommands(doc).length,
        section.line,
        'No command is listed. Run the tests with recursive_check and list each as "- `<the exact command>`".',
      ),
  },
  { id: 'qa-mode', phases: [PHASE.qa], when: strictOrUnlocked, section: 'QA Execution Record', check: qa },
  { id: 'sign-off', phases: [PHASE.qa], when: strictOrUnlocked, section: 'User Sign-Off', check: signOff },
  {
    id: 'skill-usage',
    phases: [PHASE.memory],
    when: audited,
    section: SKILL_USAGE,
    check: (subject, section) =>
      checkFields(subject, section, [
        { name: 'Skill Usage Relevance', values: ['relevant', 'not-relevant'] },
        ...skillFields(subject, SKILL_USAGE_FIELDS),
      ]),
  },
  {
    id: 'skill-usage',
    phases: [PHASE.memory],
    when: audited,
    section: 'Skill Memory Promotion Review',
    check: (subject, section) => checkFields(subject, section, skillFields(subject, SKILL_PROMOTION_FIELDS)),
  },
]
