import { plain } from '../../store/text.ts'

export interface Line {
  /** Counted from 1. */
  number: number
  text: string
}

export interface Section {
  title: string
  /** The line of the heading. */
  line: number
  /** The lines under the heading that are neither fenced code nor an HTML comment. */
  lines: Line[]
  /** Everything under the heading, code and comments included. */
  raw: string
}

export interface Document {
  /** The text with LF line endings and no BOM. */
  text: string
  /** Every line that is neither fenced code nor an HTML comment. */
  lines: Line[]
  /** The lines that are. */
  hidden: Line[]
  /** The visible lines before the first `##` heading. */
  header: Line[]
  sections: Section[]
  /** The line of a fence or comment that never closes. What follows it is read as prose. */
  unclosed: number | null
}

export interface Field {
  line: number
  /** The rest of the line, without one wrapping pair of backticks or quotes. */
  value: string
}

const FENCE = /^([ \t]*(?:(?:[-*+]|\d+[.)])[ \t]+)?)(`{3,}(?=[^`]*$)|~{3,})/
const CLOSING_FENCE = /^([ \t]*)(`+|~+)[ \t]*$/
const COMMENT = /^[ \t]*<!--/
const BLOCK_MARK = /```|~~~|<!--/
const HEADING = /^[ \t]*##[ \t]+(\S.*)$/s

/** The test for the line that ends the block which `text` opens, if it opens one. */
function blockEnd(text: string): ((line: string, first: boolean) => boolean) | undefined {
  const [, lead = '', fence] = FENCE.exec(text) ?? []
  if (fence) {
    return (line, first) => {
      const [, indent = '', closing = ''] = CLOSING_FENCE.exec(line) ?? []
      return !first && closing.startsWith(fence) && indent.length <= lead.length + 3
    }
  }
  return COMMENT.test(text) ? (line) => line.includes('-->') : undefined
}

/** Whether a text could hide anything in a fence or a comment. Most artifacts cannot. */
export function mayHide(text: string): boolean {
  return BLOCK_MARK.test(text)
}

// A line scanner rather than a Markdown parser: `runs verify` reads every artifact of every run, and a
// parser's block pass alone costs more than the reference's whole process. A property test holds the
// two to the same fences.
export function parseDocument(source: string): Document {
  const text = plain(source)
  const all = text.split('\n')
  const doc: Document = { text, lines: [], hidden: [], header: [], sections: [], unclosed: null }
  const hides = mayHide(text)
  let body = doc.header
  for (let index = 0; index < all.length; index++) {
    const line = { number: index + 1, text: all[index]! }
    const ends = hides && doc.unclosed === null ? blockEnd(line.text) : undefined
    if (ends) {
      let last = index
      while (last < all.length && !ends(all[last]!, last === index)) last++
      if (last < all.length) {
        for (; index <= last; index++) doc.hidden.push({ number: index + 1, text: all[index]! })
        index = last
        continue
      }
      doc.unclosed = line.number
    }
    doc.lines.push(line)
    const title = HEADING.exec(line.text)?.[1]
    if (title) doc.sections.push({ title: title.trim(), line: line.number, lines: (body = []), raw: '' })
    else body.push(line)
  }
  doc.sections.forEach((section, at) => {
    section.raw = all.slice(section.line, (doc.sections[at + 1]?.line ?? all.length + 1) - 1).join('\n')
  })
  return doc
}

export function sectionOf(doc: Document, title: string): Section | undefined {
  const wanted = title.toLowerCase()
  return doc.sections.find(
    (each) => each.title.length === title.length && each.title.toLowerCase() === wanted,
  )
}

export function unwrap(value: string): string {
  const trimmed = value.trim()
  const quote = trimmed[0]
  const wrapped = quote && '`"\''.includes(quote) && trimmed.indexOf(quote, 1) === trimmed.length - 1
  return wrapped ? trimmed.slice(1, -1).trim() : trimmed
}

const FIELD_NAME =
  /^[ \t]*(?:[-*][ \t]+)?(?:\*\*([^:：*]{1,60})(?:[:：]\*\*|\*\*[:：])|([A-Za-z][^:：]{0,60})[:：])/

/** The index of the first line that opens the field, and the rest of that line. */
function findField(lines: readonly Line[], name: string): { at: number; rest: string } | undefined {
  const wanted = name.toLowerCase()
  for (let at = 0; at < lines.length; at++) {
    const { text } = lines[at]!
    const match = FIELD_NAME.exec(text)
    const found = match && (match[1] ?? match[2]!)
    if (found?.length === name.length && found.toLowerCase() === wanted) {
      return { at, rest: text.slice(match![0].length).trim() }
    }
  }
  return undefined
}

/** The first `Name:` line, with an optional indent, bullet and bold, in any letter case. */
export function fieldOf(lines: readonly Line[] | undefined, name: string): Field | undefined {
  const field = lines && findField(lines, name)
  return field && { line: lines[field.at]!.number, value: unwrap(field.rest) }
}

/** A field's own value and the list under it, up to the next field or blank line. */
export function fieldBlock(lines: readonly Line[] | undefined, name: string): Line[] {
  const field = lines && findField(lines, name)
  if (!field) return []
  const first = lines[field.at]!
  const block = [{ number: first.number, text: field.rest }]
  const bulleted = /^[ \t]*[-*][ \t]/.test(first.text)
  const indent = first.text.search(/\S/)
  for (const line of lines.slice(field.at + 1)) {
    const depth = line.text.search(/\S/)
    if (depth === -1 && block.length === 1) continue
    const listItem = /^[ \t]*[-*][ \t]/.test(line.text)
    if (depth <= indent && (bulleted || !listItem)) break
    block.push(line)
  }
  return block
}

/** Pairs each run of backticks with the next of its length, in one pass however many stay unpaired. */
function spansOf(text: string): string[] {
  if (!text.includes('``')) return (text.match(/`[^`]+`/g) ?? []).map((span) => span.slice(1, -1).trim())
  const parts = text.split(/(`+)/)
  const partner = new Map<number, number | undefined>()
  const nextOfLength = new Map<number, number>()
  for (let at = parts.length - 2; at > 0; at -= 2) {
    partner.set(at, nextOfLength.get(parts[at]!.length))
    nextOfLength.set(parts[at]!.length, at)
  }
  const spans: string[] = []
  for (let at = 1; at < parts.length; at += 2) {
    const end = partner.get(at)
    if (end === undefined) continue
    spans.push(
      parts
        .slice(at + 1, end)
        .join('')
        .trim(),
    )
    at = end
  }
  return spans
}

/** The code spans of some lines, each with its line. */
export function codeSpans(lines: readonly Line[] | undefined): Field[] {
  return (lines ?? []).flatMap((line) => spansOf(line.text).map((value) => ({ line: line.number, value })))
}

const MAX_PATH_LENGTH = 1024
const LINE_SUFFIX = /(?::\d+(?:[-:]\d+)?|#L\d+(?:-L?\d+)?)$/

const NOT_A_PATH = /^git |^<.*>$|:\/\//i
const PATH_LIKE = /[/\\.]/

/** The paths among what `candidates` finds on each line, less a leading slash and a line number. */
function pathsOf(lines: readonly Line[] | undefined, candidates: (text: string) => string[]): Field[] {
  const paths: Field[] = []
  for (const { number, text } of lines ?? []) {
    for (const candidate of candidates(text)) {
      if (candidate.length > MAX_PATH_LENGTH || NOT_A_PATH.test(candidate)) continue
      const value = candidate
        .replaceAll('\\', '/')
        .replace(/^\.?\/+/, '')
        .replace(LINE_SUFFIX, '')
      if (value) paths.push({ line: number, value })
    }
  }
  return paths
}

/** The paths that some lines cite: code spans with a slash or a dot. */
export function citedPaths(lines: readonly Line[] | undefined): Field[] {
  return pathsOf(lines, (text) => spansOf(text).filter((span) => PATH_LIKE.test(span)))
}

function barePaths(text: string): string[] {
  const prose = text.replace(/`[^`]*`/g, ' ')
  if (!/[/\\.]\S/.test(prose)) return []
  return prose
    .split(/[\s,;()<>[\]"'，。、；]+/)
    .filter((word) => /[/\\.]\S/.test(word))
    .map((word) => word.replace(/[.:]$/, ''))
}

/** All that may be meant as a path: every code span, and link targets and bare words with a slash or a dot. */
export function mentionedPaths(lines: readonly Line[] | undefined): Field[] {
  return pathsOf(lines, (text) => spansOf(text).concat(barePaths(text)))
}

export function textOf(lines: readonly Line[]): string {
  return lines.map((line) => line.text).join('\n')
}

/** Derives something from a document once, however many rules ask for it. */
export function perDocument<T>(derive: (doc: Document) => T): (doc: Document) => T {
  const known = new WeakMap<Document, T>()
  return (doc) => {
    if (!known.has(doc)) known.set(doc, derive(doc))
    return known.get(doc)!
  }
}
