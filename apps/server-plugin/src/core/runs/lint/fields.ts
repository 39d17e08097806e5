import { citedPaths, fieldBlock, type Line, mentionedPaths, textOf, unwrap } from '../format/document.ts'
import { listedPaths, type Problem, problemIf, quoted } from './rule.ts'
import { fromRoot, type Subject } from './subject.ts'

export interface FieldSpec {
  name: string
  /** Another name under which the field is accepted. */
  alias?: string
  /** The words that it may hold. */
  values?: readonly string[]
  /** What to write, for a field of free text. */
  hint?: string
  /** `text`: "none" will not do. `paths`: it cites files that exist. `planned`: files that may be new. */
  needs?: 'text' | 'paths' | 'planned'
}

/** Where some fields stand: under a heading, or as the cells of a row. */
export interface FieldHolder {
  title: string
  line: number
  lines: readonly Line[]
  isRow?: boolean
}

export function isNone(value: string): boolean {
  return /^(?:- )?(?:none|n\/a|not required|tbd|todo|\.\.\.|…|-)?\.?$/i.test(unwrap(value))
}

export function pathsIn(subject: Subject, lines: readonly Line[] | undefined): Set<string> {
  return new Set(mentionedPaths(lines).map(({ value }) => fromRoot(subject, value)))
}

/** The cited paths, less the code spans that are commands, globs, calls or bare names. */
export function certainPaths(subject: Subject, lines: readonly Line[]): string[] {
  const paths = citedPaths(lines).filter(({ value }) => value.includes('/') && !/[\s*{]|^@/.test(value))
  return [...new Set(paths.map(({ value }) => fromRoot(subject, value)))]
}

export function absentPaths(
  subject: Subject,
  lines: readonly Line[],
  label: string,
  planned = false,
): Problem[] {
  const { world } = subject
  if (!world) return []
  const absent = certainPaths(subject, lines).filter(
    (path) => !world.exists(path) && !(planned && world.exists(`${path}/..`)),
  )
  const fix = planned
    ? 'Give each path from the repository root. For a file in a new folder, cite the new folder.'
    : 'Cite existing files, from the repository root.'
  return problemIf(
    absent.length,
    lines[0]?.number ?? 1,
    `${label} cites ${listedPaths(absent)}, which the repository does not have. ${fix}`,
  )
}

function pathProblems(subject: Subject, block: Line[], label: string, planned: boolean): Problem[] {
  const absent = absentPaths(subject, block, label, planned)
  if (absent.length) return absent
  const { world } = subject
  const found = mentionedPaths(block).some(
    ({ value }) => !world || planned || world.exists(fromRoot(subject, value)),
  )
  return problemIf(
    !found,
    block[0]!.number,
    `${label} cites no ${planned ? '' : 'existing '}file. Give each path in backticks, such as \`/src/app.ts\`.`,
  )
}

export function fieldText({ name, values, hint, needs }: FieldSpec): string {
  const fallback = needs === 'paths' || needs === 'planned' ? 'paths in backticks' : 'text'
  return `${name}: <${values ? `one of: ${values.join(', ')}` : (hint ?? fallback)}>`
}

function blockOf(lines: readonly Line[], { name, alias }: FieldSpec): Line[] {
  const block = fieldBlock(lines, name)
  return block.length || !alias ? block : fieldBlock(lines, alias)
}

function valueProblems(subject: Subject, holder: FieldHolder, spec: FieldSpec, block: Line[]): Problem[] {
  const label = `${spec.name} in ${holder.title}`
  const value = unwrap(spec.values ? block[0]!.text : textOf(block))
  const wrong = spec.values
    ? !spec.values.some((allowed) => allowed.toLowerCase() === value.toLowerCase())
    : !value || (spec.needs && isNone(value))
  if (wrong) {
    const message = `${label} is ${value ? quoted(value) : 'empty'}. Write "${fieldText(spec)}".`
    return [{ line: block[0]!.number, message }]
  }
  const citesFiles = spec.needs === 'paths' || spec.needs === 'planned'
  return citesFiles ? pathProblems(subject, block, label, spec.needs === 'planned') : []
}

/** One problem for all the fields that are absent, and one for each that holds the wrong thing. */
export function checkFields(subject: Subject, holder: FieldHolder, specs: readonly FieldSpec[]): Problem[] {
  const absent: FieldSpec[] = []
  const problems = specs.flatMap((spec) => {
    const block = blockOf(holder.lines, spec)
    if (!block.length) absent.push(spec)
    return block.length ? valueProblems(subject, holder, spec, block) : []
  })
  if (!absent.length) return problems
  const lead = holder.isRow ? '|' : '-'
  const additions = absent.map((spec) => `"${lead} ${fieldText(spec)}"`).join(', ')
  const names = absent.map(({ name }) => name).join(', ')
  return [{ line: holder.line, message: `${holder.title} lacks ${names}. Add ${additions}.` }, ...problems]
}
