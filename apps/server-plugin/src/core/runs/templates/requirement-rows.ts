import { PHASE, PHASE_FILES, phaseIndex } from '@workbench/shared/phases'
import { inventoryRows, requirementIds, requirementRows } from '../format/claims.ts'
import { isProductFile } from '../format/diff-scope.ts'
import { fieldBlock } from '../format/document.ts'
import { cellOf, formatRow, type Row, rowsById, statusOf } from '../format/rows.ts'
import { type Draft, passingChecks } from './facts.ts'
import { ask, citeAll, citeInRun } from './markup.ts'

const QUOTE_LIMIT = 160

/** The start of a requirement, cut so that it fits in a cell and is still found in the requirements. */
function quoteOf(text: string): string {
  const whole = text.split('|')[0]!.replace(/[`"]/g, '').trim()
  const start = whole.slice(0, QUOTE_LIMIT).replace(/\p{Surrogate}$/u, '')
  return start.length < whole.length && start.includes(' ') ? start.slice(0, start.lastIndexOf(' ')) : start
}

/** Each requirement's id with its words. */
function quotes({ run, phase }: Draft): [string, string][] {
  const stated = new Map(requirementRows(run).map(({ id, text }) => [id, quoteOf(text) || id]))
  const asIs = phaseIndex(phase) > phaseIndex(PHASE.asIs) ? run.artifacts.get(PHASE.asIs)?.doc : undefined
  if (!asIs) return [...stated]
  return requirementIds(run).map((id) => [
    id,
    cellOf(inventoryRows(asIs).get(id), 'Source Quote') || (stated.get(id) ?? id),
  ])
}

/** A line for each requirement: its id and words, and what the author adds. */
export function perRequirement(draft: Draft, hint?: string): string[] {
  return quotes(draft).map(([id, quote]) => (hint ? `- ${id} (${quote}): ${ask(hint)}` : `- ${id}: ${quote}`))
}

export function inventory(draft: Draft): string[] {
  return quotes(draft).map(([id, quote]) =>
    formatRow(id, [
      'Disposition: in-scope',
      `Source Quote: "${quote}"`,
      `Summary: ${ask('the obligation in a few words')}`,
    ]),
  )
}

const SURFACES = [
  `Implementation Surface: ${ask('the files to change, in backticks')}`,
  `Verification Surface: ${ask('the test that will prove it')}`,
  `QA Surface: ${ask('the scenario that will show it')}`,
]

function excludedIds({ run }: Draft): Set<string> {
  const asIs = run.artifacts.get(PHASE.asIs)?.doc
  const rows = asIs ? [...inventoryRows(asIs).values()] : []
  return new Set(
    rows.filter((row) => cellOf(row, 'Disposition').toLowerCase() === 'out-of-scope').map(({ id }) => id),
  )
}

const EXCLUDED = 'Rationale: The inventory puts it out of scope.'

export function mapping(draft: Draft): string[] {
  const excluded = excludedIds(draft)
  return quotes(draft).map(([id, quote]) => {
    const [coverage, cells] = excluded.has(id) ? ['out-of-scope', [EXCLUDED]] : ['direct', SURFACES]
    return formatRow(id, [`Coverage: ${coverage}`, `Source Quote: "${quote}"`, ...cells])
  })
}

/** The rows of the latest earlier phase from the plan on. */
function earlierRows({ run, phase }: Draft): Map<string, Row> {
  const latest = PHASE_FILES.slice(phaseIndex(PHASE.plan), phaseIndex(phase))
    .map((file) => rowsById(run.artifacts.get(file)?.doc, 'Requirement Completion Status'))
    .findLast((rows) => rows.size > 0)
  return latest ?? new Map()
}

function cellsOf(row: Row): string[] {
  return row.cells.map(({ text }) => text)
}

function builtCells(draft: Draft, earlier: Row | undefined, alone: boolean): string[] {
  const carried = (key: string): string | undefined => fieldBlock(earlier?.cells, key)[0]?.text
  if (draft.track === 'audit') {
    return [
      `Implementation Evidence: ${carried('Implementation Evidence') ?? ask('the files examined for it, in backticks')}`,
    ]
  }
  // Which file serves which requirement is the author's to say, unless there is only one.
  const known =
    alone && draft.phase !== PHASE.implementation ? citeAll(draft.changedFiles.filter(isProductFile)) : ''
  return [
    `Changed Files: ${known || carried('Changed Files') || ask('the files changed for it, in backticks')}`,
    `Implementation Evidence: ${citeInRun(draft.runId, PHASE.implementation)}`,
  ]
}

/** Each requirement's standing as this phase begins, carried on from the phase before. */
export function completion(draft: Draft): string[] {
  const { phase, runId } = draft
  const [earlier, excluded, all] = [earlierRows(draft), excludedIds(draft), quotes(draft)]
  const logs = passingChecks(draft).map(({ log }) => citeInRun(runId, log))
  const cells = (id: string): string[] => {
    if (phaseIndex(phase) < phaseIndex(PHASE.plan)) {
      return [
        'Status: deferred',
        'Rationale: Later phases deliver it.',
        `Deferred By: ${citeInRun(runId, PHASE.requirements)}`,
      ]
    }
    const row = earlier.get(id)
    const settled = /^(?:deferred|out-of-scope|superseded)/.test(statusOf(row))
    if (row && (settled || phaseIndex(phase) > phaseIndex(PHASE.tests))) return cellsOf(row)
    if (excluded.has(id))
      return ['Status: out-of-scope', EXCLUDED, `Scope Decision: ${citeInRun(runId, PHASE.asIs)}`]
    if (phase === PHASE.plan) return ['Status: planned', ...SURFACES]
    const built = builtCells(draft, row, all.length === 1)
    if (phaseIndex(phase) < phaseIndex(PHASE.tests)) return ['Status: implemented', ...built]
    const proof = logs.join(', ') || ask('the log of the passing check, in backticks')
    return ['Status: verified', ...built, `Verification Evidence: ${proof}`]
  }
  return all.map(([id]) => formatRow(id, cells(id)))
}
