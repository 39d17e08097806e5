import { PHASE, PHASE_FILES } from '@workbench/shared/phases'
import { inventoryRows, requirementIds, requirementRows } from '../format/claims.ts'
import { perDocument, type Section, textOf } from '../format/document.ts'
import { cellOf, comparable, type Row } from '../format/rows.ts'
import type { FieldSpec } from './fields.ts'
import { checkRows } from './row-table.ts'
import {
  type ArtifactSubject,
  currentProfile,
  listed,
  type Problem,
  problemIf,
  quoted,
  type Rule,
} from './rule.ts'

export const RATIONALE: FieldSpec = {
  name: 'Rationale',
  alias: 'Merge Rationale',
  needs: 'text',
  hint: 'why',
}
export const SURFACES: FieldSpec[] = [
  { name: 'Implementation Surface', needs: 'planned' },
  { name: 'Verification Surface', needs: 'text', hint: 'the test that will prove it' },
  { name: 'QA Surface', needs: 'text', hint: 'the scenario that will show it' },
]
const QUOTE: FieldSpec = {
  name: 'Source Quote',
  needs: 'text',
  hint: `words copied from ${PHASE.requirements}`,
}
const INVENTORY_CELLS: FieldSpec[] = [
  QUOTE,
  { name: 'Summary', needs: 'text', hint: 'the obligation in short' },
]

const comparableText = perDocument((doc) => comparable(doc.text))

function inventory(subject: ArtifactSubject, section: Section): Problem[] {
  const requirements = subject.run.artifacts.get(PHASE.requirements)?.doc
  const stated = new Map(requirementRows(subject.run).map(({ id, text }) => [id, text]))
  const quoteIsReal = (row: Row): Problem[] => {
    const quote = comparable(cellOf(row, QUOTE.name))
    const own = stated.get(row.id) ?? ''
    // The requirement's own line comes first, which spares a search of the whole file for each row.
    const found =
      !requirements || comparable(own).includes(quote) || comparableText(requirements).includes(quote)
    return problemIf(
      !found,
      row.line,
      `The Source Quote of ${row.id} is not in ${PHASE.requirements}. Copy the words exactly${own && `, such as ${quoted(own)}`}.`,
    )
  }
  const dispositions = ['in-scope', 'out-of-scope', 'constraint', 'quality-gate']
  return checkRows(subject, section, {
    key: 'Disposition',
    variants: Object.fromEntries(dispositions.map((name) => [name, INVENTORY_CELLS])),
    ids: [...stated.keys()],
    further: quoteIsReal,
  })
}

function mapping(subject: ArtifactSubject, section: Section): Problem[] {
  const asIs = subject.run.artifacts.get(PHASE.asIs)?.doc
  return checkRows(subject, section, {
    key: 'Coverage',
    variants: {
      direct: [QUOTE, ...SURFACES],
      merged: [QUOTE, ...SURFACES, RATIONALE],
      indirect: [QUOTE, ...SURFACES, RATIONALE],
      deferred: [QUOTE, RATIONALE],
      'out-of-scope': [QUOTE, RATIONALE],
      blocked: [QUOTE, RATIONALE],
    },
    ids: requirementIds(subject.run),
    further: (row) => {
      const original = cellOf(asIs && inventoryRows(asIs).get(row.id), QUOTE.name)
      return problemIf(
        original && comparable(original) !== comparable(cellOf(row, QUOTE.name)),
        row.line,
        `The Source Quote of ${row.id} differs from the inventory's in ${PHASE.asIs}. Copy it from there: ${quoted(original)}.`,
      )
    },
  })
}

function traceability({ run }: ArtifactSubject, section: Section): Problem[] {
  const named = new Set(textOf(section.lines).match(/\b(?:R\d+|SRC-\d{3})\b/g))
  const absent = requirementIds(run).filter((id) => !named.has(id))
  return problemIf(
    absent.length,
    section.line,
    `Traceability does not name ${listed(absent)}. Add a line for each, such as "- ${absent[0]}: <where this phase covers it>".`,
  )
}

export const REQUIREMENT_RULES: Rule[] = [
  {
    id: 'requirement-ids',
    phases: [PHASE.requirements],
    section: 'Requirements',
    check: (_, section) =>
      problemIf(
        !section.lines.some(({ text }) => /\bR\d+\b/.test(text) && !/^\s*>/.test(text)),
        section.line,
        'No requirement has an id. Write each as "- R1: <what must be true>", numbered R1, R2 and so on.',
      ),
  },
  { id: 'traceability', phases: PHASE_FILES.slice(2), section: 'Traceability', check: traceability },
  {
    id: 'inventory',
    phases: [PHASE.asIs],
    when: currentProfile,
    section: 'Source Requirement Inventory',
    check: inventory,
  },
  {
    id: 'mapping',
    phases: [PHASE.plan],
    when: currentProfile,
    section: 'Requirement Mapping',
    check: mapping,
  },
  {
    id: 'plan-drift',
    phases: [PHASE.plan],
    when: currentProfile,
    section: 'Plan Drift Check',
    check: (_, { raw, line }) =>
      problemIf(
        /\bmerge\b/i.test(raw) && !/\brationale\b/i.test(raw),
        line,
        'Plan Drift Check speaks of a merge and gives no rationale. Add "Rationale: <why the merge loses nothing>".',
      ),
  },
]
