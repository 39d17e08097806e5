import { LATE_PHASES, PHASE, type PhaseFile } from '@workbench/shared/phases'
import { requirementIds } from '../format/claims.ts'
import { DIRTY_FIELD, isProductFile } from '../format/diff-scope.ts'
import { fieldBlock, type Section } from '../format/document.ts'
import { type Row, rowsOf, statusOf } from '../format/rows.ts'
import { citation } from '../format/run-folder.ts'
import { certainPaths, type FieldSpec, isNone, pathsIn } from './fields.ts'
import { RATIONALE, SURFACES } from './requirements.ts'
import { checkRows, type RowTable } from './row-table.ts'
import {
  type ArtifactSubject,
  audited,
  currentProfile,
  listed,
  listedPaths,
  type Problem,
  problemIf,
  type Rule,
} from './rule.ts'

const SECTION = 'Requirement Completion Status'
const SUPERSEDED = 'superseded by approved addendum'
const FINAL_PHASES: readonly PhaseFile[] = [PHASE.tests, ...LATE_PHASES]

const CHANGED: FieldSpec = { name: 'Changed Files', needs: 'paths' }
const IMPLEMENTATION: FieldSpec = { name: 'Implementation Evidence', needs: 'paths' }
const VERIFICATION: FieldSpec = { name: 'Verification Evidence', needs: 'paths' }
const BLOCKED = {
  blocked: [RATIONALE, { name: 'Blocking Evidence', needs: 'paths' }],
} satisfies RowTable['variants']
const SET_ASIDE: RowTable['variants'] = {
  deferred: [RATIONALE, { name: 'Deferred By', alias: 'Addendum', needs: 'paths' }],
  'out-of-scope': [RATIONALE, { name: 'Scope Decision', alias: 'Addendum', needs: 'paths' }],
  [SUPERSEDED]: [{ name: 'Addendum', needs: 'paths' }],
}

/** False for a run that examines code and changes none. */
function changesCode({ run, world }: ArtifactSubject): boolean {
  return run.artifacts.has(PHASE.implementation) && (world?.changedFiles?.some(isProductFile) ?? true)
}

function statuses(subject: ArtifactSubject): RowTable['variants'] {
  const phase = subject.artifact.phase!
  if (phase === PHASE.plan && currentProfile(subject)) {
    const explained = [...SURFACES, RATIONALE]
    return {
      planned: SURFACES,
      'planned-via-merge': explained,
      'planned-indirectly': explained,
      ...BLOCKED,
      ...SET_ASIDE,
    }
  }
  const implemented = changesCode(subject) ? [CHANGED, IMPLEMENTATION] : [IMPLEMENTATION]
  const verified = [...implemented, VERIFICATION]
  return FINAL_PHASES.includes(phase)
    ? { verified, ...SET_ASIDE }
    : { implemented, verified, ...BLOCKED, ...SET_ASIDE }
}

function isDone(status: string): boolean {
  return status === 'implemented' || status === 'verified'
}

function strayCells(row: Row, status: string, specs: FieldSpec[]): Problem[] {
  const names = specs.flatMap(({ name, alias }) => (alias ? [name, alias] : name))
  const allowed = ['Status', 'Audit Note', ...names, ...(isDone(status) ? [CHANGED.name] : [])]
  const stray = row.cells.flatMap(({ text }) => {
    const [key = '', ...value] = text.replaceAll('**', '').split(/[:：]/)
    const known = allowed.some((name) => name.toLowerCase() === key.toLowerCase())
    return known || isNone(value.join(':')) ? [] : key
  })
  return problemIf(
    stray.length,
    row.line,
    `Row ${row.id} has ${listed(stray)}, which the status ${status} does not take. Remove it, or move its text to "| Audit Note: <text>".`,
  )
}

function evidence(subject: ArtifactSubject, row: Row, status: string): Problem[] {
  const { run, world } = subject
  const cited = (name: string): Set<string> => pathsIn(subject, fieldBlock(row.cells, name))
  const inRun = (path: string, folder = ''): boolean => path.startsWith(citation(run.id, folder))
  if (status === SUPERSEDED) {
    return problemIf(
      ![...cited('Addendum')].some((path) => inRun(path, 'addenda/')),
      row.line,
      `The Addendum of ${row.id} is not one of this run. Cite a file under \`/${citation(run.id, 'addenda/')}\`.`,
    )
  }
  if (!isDone(status)) return []
  const [changed, implementation] = [cited(CHANGED.name), cited(IMPLEMENTATION.name)]
  const unchanged = world?.changedFiles
    ? certainPaths(subject, fieldBlock(row.cells, CHANGED.name)).filter((path) => !world.isChanged(path))
    : []
  const restates = (path: string): boolean => changed.has(path) || implementation.has(path)
  return [
    ...problemIf(
      unchanged.length,
      row.line,
      `Changed Files of ${row.id} lists ${listedPaths(unchanged)}, which the diff does not touch. List only files changed since the baseline.`,
    ),
    ...problemIf(
      changed.size && ![...implementation].some((path) => changed.has(path) || inRun(path)),
      row.line,
      `Implementation Evidence of ${row.id} is unrelated to the change. Cite one of its Changed Files, or a file of this run.`,
    ),
    ...problemIf(
      status === 'verified' && [...cited(VERIFICATION.name)].every(restates),
      row.line,
      `Verification Evidence of ${row.id} only repeats the implementation's files. Cite the log that recursive_check wrote under evidence/logs/green/.`,
    ),
  ]
}

function completion(subject: ArtifactSubject, section: Section): Problem[] {
  const variants = statuses(subject)
  return checkRows(subject, section, {
    key: 'Status',
    variants,
    ids: requirementIds(subject.run),
    further: (row, status) => [
      ...strayCells(row, status, variants[status]!),
      ...evidence(subject, row, status),
    ],
  })
}

function unclaimedChanges(subject: ArtifactSubject, section: Section): Problem[] {
  const { run, world } = subject
  if (!world?.changedFiles || !changesCode(subject)) return []
  const done = rowsOf(section).filter((row) => isDone(statusOf(row)))
  const claimed = pathsIn(subject, [
    ...done.flatMap((row) => fieldBlock(row.cells, CHANGED.name)),
    ...fieldBlock(run.artifacts.get(PHASE.worktree)?.doc.lines, DIRTY_FIELD),
  ])
  const unclaimed = world.changedFiles.filter((path) => isProductFile(path) && !claimed.has(path))
  return problemIf(
    // A row that is absent or malformed is the likelier cause, and has its own finding.
    unclaimed.length && !completion(subject, section).length,
    section.line,
    `No requirement accounts for ${listedPaths(unclaimed)}. Add each to the Changed Files of the row that it serves, or undo the change.`,
  )
}

export const COMPLETION_RULES: Rule[] = [
  { id: 'completion', when: audited, section: SECTION, check: completion },
  {
    id: 'changed-files',
    phases: [PHASE.implementation, PHASE.review, PHASE.tests],
    when: audited,
    section: SECTION,
    check: unclaimedChanges,
  },
]
