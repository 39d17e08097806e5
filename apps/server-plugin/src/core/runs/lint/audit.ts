import { PHASE_FILES } from '@workbench/shared/phases'
import { auditClaim, gateOf } from '../format/claims.ts'
import { fieldBlock, type Section, sectionOf, textOf } from '../format/document.ts'
import { inputAddenda } from '../format/inputs.ts'
import { citation } from '../format/run-folder.ts'
import { STANDARD } from '../format/standard.ts'
import { absentPaths, checkFields, type FieldSpec, pathsIn } from './fields.ts'
import { type ArtifactSubject, audited, listedPaths, type Problem, problemIf, type Rule } from './rule.ts'

const CONTEXT_FIELDS: FieldSpec[] = [
  { name: 'Audit Execution Mode', values: ['subagent', 'self-audit'] },
  { name: 'Subagent Availability', values: ['available', 'unavailable'] },
  { name: 'Subagent Capability Probe', needs: 'text', hint: 'how you know whether a reviewer can run' },
  { name: 'Delegation Decision Basis', needs: 'text', hint: 'why this mode' },
  { name: 'Audit Inputs Provided', hint: 'the files that the audit read' },
]

const OVERRIDE: FieldSpec = {
  name: 'Delegation Override Reason',
  needs: 'text',
  hint: 'why you did not call recursive_review although a reviewer is available',
}

function auditContext(subject: ArtifactSubject, section: Section): Problem[] {
  const { mode, availability } = auditClaim(subject.doc)
  const overridden = mode?.value === 'self-audit' && availability?.value === 'available'
  return [
    ...checkFields(subject, section, overridden ? [...CONTEXT_FIELDS, OVERRIDE] : CONTEXT_FIELDS),
    ...problemIf(
      mode?.value === 'subagent' && availability?.value === 'unavailable',
      mode?.line ?? section.line,
      'A subagent cannot have audited while none is available. Write "Audit Execution Mode: self-audit", or "Subagent Availability: available" if one did.',
    ),
  ]
}

function addendaAsInputs(subject: ArtifactSubject): Problem[] {
  const { run, doc, artifact } = subject
  const addenda = inputAddenda(run, artifact.phase!).map((file) => citation(run.id, file))
  if (!addenda.length) return []
  const inputs = fieldBlock(doc.lines, 'Inputs')
  const repeats = audited(subject) ? ['Effective Inputs Re-read', 'Earlier Phase Reconciliation'] : []
  const lacking = [
    ...(inputs[0] ? [{ title: 'Inputs', line: inputs[0].number, lines: inputs }] : []),
    ...repeats.flatMap((title) => sectionOf(doc, title) ?? []),
  ].flatMap((place) => {
    const cited = pathsIn(subject, place.lines)
    const absent = addenda.filter((path) => !cited.has(path))
    return absent.length ? { ...place, absent } : []
  })
  const paths = listedPaths([...new Set(lacking.flatMap(({ absent }) => absent))])
  return problemIf(
    lacking.length,
    lacking[0]?.line ?? 1,
    `An addendum changes this phase's inputs. Read ${paths} and list it under ${lacking.map(({ title }) => title).join(', ')}.`,
  )
}

function priorEvidence(subject: ArtifactSubject, section: Section): Problem[] {
  const cites = [...pathsIn(subject, section.lines)].some((path) =>
    /^\.recursive\/(?:run|memory)\//.test(path),
  )
  const text = textOf(section.lines)
  const explained = /\bnone\b/i.test(text) && /\b(?:because|reason|justification)\b/i.test(text)
  if (cites) return absentPaths(subject, section.lines, section.title)
  return problemIf(
    !explained,
    section.line,
    `${section.title} cites nothing. List the files that you read under \`/.recursive/run/\` or \`/.recursive/memory/\`, or write "None, because <reason>."`,
  )
}

export const AUDIT_RULES: Rule[] = [
  {
    id: 'addenda-inputs',
    phases: PHASE_FILES,
    when: ({ run, world }) => world !== null && run.profile !== 'legacy',
    check: addendaAsInputs,
  },
  { id: 'audit-context', when: audited, section: 'Audit Context', check: auditContext },
  {
    id: 'gaps',
    when: audited,
    section: 'Gaps Found',
    check: ({ doc }, section) =>
      problemIf(
        gateOf(doc, 'Audit')?.value === 'PASS' && !/\bnone\b/i.test(textOf(section.lines)),
        section.line,
        'The audit passes while Gaps Found lists gaps. Repair them, record that under Repair Work Performed and write "None." here; or write "Audit: FAIL".',
      ),
  },
  {
    id: 'prior-evidence',
    phases: PHASE_FILES.filter((file) => STANDARD[file].priorEvidence),
    when: audited,
    section: 'Prior Recursive Evidence Reviewed',
    check: priorEvidence,
  },
]
