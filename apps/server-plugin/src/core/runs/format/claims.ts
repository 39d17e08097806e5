import { PHASE } from '@workbench/shared/phases'
import {
  codeSpans,
  type Document,
  type Field,
  fieldOf,
  type Line,
  mentionedPaths,
  perDocument,
  sectionOf,
} from './document.ts'
import { rowsById } from './rows.ts'
import type { RunFolder } from './run-folder.ts'
import { CURRENT_PROFILE, GATE_SECTIONS, PLACEHOLDER } from './standard.ts'

export interface Requirement {
  id: string
  text: string
}

const LEADING_ID = /^[\s#*`|[\]\d.)+-]*(R\d+)\b[\s`*:：.|)\]–—-]*(.*)$/s

const statedRequirements = perDocument((doc): Requirement[] => {
  const lines = (sectionOf(doc, 'Requirements')?.lines ?? doc.lines).filter(
    ({ text }) => !/^\s*(?:>|$)/.test(text),
  )
  const leading = lines.flatMap(({ text }, at) => {
    const [, id, rest] = LEADING_ID.exec(text) ?? []
    if (!id) return []
    const following = lines[at + 1]?.text ?? ''
    const reopened = text.endsWith(`\`${rest}`) && rest!.split('`').length % 2 === 0 ? `\`${rest}` : rest
    return { id, text: (reopened || (LEADING_ID.test(following) ? '' : following)).trim() }
  })
  // An id inside a sentence ("upload to R2") counts only where no line starts with one.
  const found = leading.length
    ? leading
    : lines.flatMap(({ text }) => (text.match(/\bR\d+\b/g) ?? []).map((id) => ({ id, text: text.trim() })))
  return [...Map.groupBy(found, ({ id }) => id).values()].map(([first]) => first!)
})

export const inventoryRows = perDocument((doc) => rowsById(doc, 'Source Requirement Inventory'))

/** The requirements as the requirements artifact states them. */
export function requirementRows(run: RunFolder): Requirement[] {
  const doc = run.artifacts.get(PHASE.requirements)?.doc
  return doc ? statedRequirements(doc) : []
}

/** The ids that later phases account for: those of the as-is inventory, once there is one. */
export function requirementIds(run: RunFolder): string[] {
  const asIs = run.profile === CURRENT_PROFILE ? run.artifacts.get(PHASE.asIs)?.doc : undefined
  const inventory = asIs ? [...inventoryRows(asIs).keys()] : []
  return inventory.length ? inventory : requirementRows(run).map(({ id }) => id)
}

export function diffBasis(
  run: RunFolder,
): { baseline: string; reference: string; comparison: string } | undefined {
  const doc = run.artifacts.get(PHASE.worktree)?.doc
  const lines = doc && (sectionOf(doc, 'Diff Basis For Later Audits') ?? doc).lines
  const value = (name: string): string | undefined => fieldOf(lines, name)?.value || undefined
  const baseline = value('Normalized baseline') ?? value('Base commit')
  if (!baseline) return undefined
  const comparison = value('Normalized comparison') ?? 'working-tree'
  return {
    baseline,
    reference: value('Baseline reference') ?? baseline,
    comparison: /^working[- ]tree$/i.test(comparison) ? 'working-tree' : comparison,
  }
}

const LIST_ITEM = /^([ \t]*)(?:[-*+]|\d+[.)])[ \t]+(\S.*)$/s
const FENCE_LINE = /^(?:(?:[-*+]|\d+[.)])[ \t]+)?(?:```|~~~)/

function listedCommands(lines: readonly Line[]): Field[] {
  let commandIndent = Infinity
  return lines.flatMap((line) => {
    const [, indent, item] = LIST_ITEM.exec(line.text) ?? []
    // An item nested under a command is a remark on it, such as its result or its log.
    if (!item || indent!.length > commandIndent) return []
    const span = codeSpans([line])[0]?.value
    const isLabel = span === undefined && item.trimEnd().endsWith(':')
    commandIndent = isLabel ? Infinity : indent!.length
    return isLabel ? [] : { line: line.number, value: span ?? item.trim() }
  })
}

function fencedCommands(hidden: readonly Line[]): Field[] {
  const commands: Field[] = []
  let inComment = false
  let continued = false
  for (const { number, text } of hidden) {
    const value = text.trim()
    inComment ||= value.startsWith('<!--')
    if (inComment) inComment = !value.includes('-->')
    else if (FENCE_LINE.test(value)) continued = false
    else if (continued) commands.at(-1)!.value += `\n${text}`
    else if (value && !value.startsWith('#'))
      commands.push({ line: number, value: value.replace(/^\$ +/, '') })
    continued = commands.length > 0 && value.endsWith('\\') && !value.startsWith('#')
  }
  return commands
}

/** The commands that a test summary says were run. */
export function citedCommands(doc: Document): Field[] {
  const section = sectionOf(doc, 'Commands Executed (Exact)')
  if (!section) return []
  const end = doc.sections[doc.sections.indexOf(section) + 1]?.line ?? Infinity
  const hidden = doc.hidden.filter(({ number }) => number > section.line && number < end)
  return [...listedCommands(section.lines), ...fencedCommands(hidden)]
    .filter(({ value }) => value && !value.includes(PLACEHOLDER))
    .toSorted((a, b) => a.line - b.line)
}

/** The files of one folder of the run that some lines mention, as paths within the run folder. */
export function runFilesUnder(lines: readonly Line[] | undefined, folder: string): Field[] {
  const files = mentionedPaths(lines)
    .map(({ line, value }) => ({ line, value: value.replace(/^(?:.*\/)?\.recursive\/run\/[^/]+\//, '') }))
    .filter(({ value }) => value.startsWith(`${folder}/`) && !value.endsWith('/'))
  return [...Map.groupBy(files, ({ value }) => value).values()].map(([first]) => first!)
}

/** A field that takes one of a few words, in lower case. Its own section is searched first. */
function choice(doc: Document, title: string, name: string): Field | undefined {
  const field = fieldOf(sectionOf(doc, title)?.lines, name) ?? fieldOf(doc.lines, name)
  return field && { line: field.line, value: field.value.toLowerCase() }
}

export function tddClaim(doc: Document): { mode?: Field; red: Field[]; green: Field[] } {
  const lines = sectionOf(doc, 'TDD Compliance Log')?.lines
  return {
    mode: choice(doc, 'TDD Compliance Log', 'TDD Mode'),
    red: runFilesUnder(lines, 'evidence/logs/red'),
    green: runFilesUnder(lines, 'evidence/logs/green'),
  }
}

/** `actionRecords` are paths within the run folder. */
export const auditClaim = perDocument(
  (doc): { mode?: Field; availability?: Field; actionRecords: Field[] } => {
    const lines = sectionOf(doc, 'Subagent Contribution Verification')?.lines
    return {
      mode: choice(doc, 'Audit Context', 'Audit Execution Mode'),
      availability: choice(doc, 'Audit Context', 'Subagent Availability'),
      actionRecords: runFilesUnder(lines, 'subagents').filter(({ value }) =>
        /^[^/]+\/[^/]+\.md$/.test(value),
      ),
    }
  },
)

export function qaClaim(doc: Document): { mode?: Field; approvedBy?: Field } {
  return {
    mode: choice(doc, 'QA Execution Record', 'QA Execution Mode'),
    approvedBy: fieldOf(sectionOf(doc, 'User Sign-Off')?.lines, 'Approved by'),
  }
}

// A remark may follow the verdict, but a template's "PASS | FAIL" is none.
const VERDICT = /^(?:FAIL\b|PASS(?=$|[.,;:]|\s+[(—–-])(?!.*\bFAIL\b))/

/**
 * A gate's line, with PASS or FAIL as its value where it gives a verdict. The first such line counts, so
 * "Coverage: 93% of lines" is not taken for it.
 */
export function gateOf(doc: Document, name: string): Field | undefined {
  for (const line of doc.lines) {
    const field = line.text.includes(name) ? fieldOf([line], name) : undefined
    const verdict = field && VERDICT.exec(field.value)?.[0]
    if (verdict) return { line: line.number, value: verdict }
  }
  return fieldOf(sectionOf(doc, GATE_SECTIONS[name] ?? name)?.lines, name)
}
