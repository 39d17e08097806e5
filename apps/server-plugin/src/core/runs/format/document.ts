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

// A line scanner rather than a Markdown parser: `runs verify` reads every artifact of every run, and a
// parser's block pass alone costs more than the reference's whole process. A property test holds the
// two to the same fences.
export function parseDocument(source: string): Document {
  const text = plain(source)
  const all = text.split('\n')
  const doc: Document = { text, lines: [], hidden: [], header: [], sections: [], unclosed: null }
  let body = doc.header
  for (let index = 0; index < all.length; index++) {
    const line = { number: index + 1, text: all[index]! }
    const ends = doc.unclosed === null ? blockEnd(line.text) : undefined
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
  return doc.sections.find((section) => section.title.toLowerCase() === wanted)
}

export function unwrap(value: string): string {
  const trimmed = value.trim()
  const quote = trimmed[0]
  const wrapped = quote && '`"\''.includes(quote) && trimmed.indexOf(quote, 1) === trimmed.length - 1
  return wrapped ? trimmed.slice(1, -1).trim() : trimmed
}

const fieldPatterns = new Map<string, RegExp>()

function fieldPattern(name: string): RegExp {
  let pattern = fieldPatterns.get(name)
  if (!pattern) {
    const escaped = name.replace(/[.*+?^${}()|[\]\\]/g, '\\$&')
    pattern = new RegExp(
      `^[ \\t]*(?:[-*][ \\t]+)?(?:${escaped}[:：]|\\*\\*${escaped}(?:[:：]\\*\\*|\\*\\*[:：]))(.*)$`,
      'is',
    )
    fieldPatterns.set(name, pattern)
  }
  return pattern
}

/** The first `Name:` line, with an optional indent, bullet and bold, in any letter case. */
export function fieldOf(lines: readonly Line[] | undefined, name: string): Field | undefined {
  const pattern = fieldPattern(name)
  for (const line of lines ?? []) {
    const value = pattern.exec(line.text)?.[1]
    if (value !== undefined) return { line: line.number, value: unwrap(value) }
  }
  return undefined
}

/** A field's own value and the list under it, up to the next field or blank line. */
export function fieldBlock(lines: readonly Line[] | undefined, name: string): Line[] {
  const pattern = fieldPattern(name)
  const start = lines?.findIndex((line) => pattern.test(line.text)) ?? -1
  if (!lines || start === -1) return []
  const first = lines[start]!
  const block = [{ number: first.number, text: pattern.exec(first.text)![1]!.trim() }]
  const bulleted = /^[ \t]*[-*][ \t]/.test(first.text)
  const indent = first.text.search(/\S/)
  for (const line of lines.slice(start + 1)) {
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
  if (!text.includes('`')) return []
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

function asPaths(fields: Field[], accept: RegExp): Field[] {
  return fields
    .filter(({ value }) => value.length <= MAX_PATH_LENGTH && accept.test(value))
    .filter(({ value }) => !/^git |^<.*>$|:\/\//i.test(value))
    .map(({ line, value }) => ({
      line,
      value: value
        .replaceAll('\\', '/')
        .replace(/^\.?\/+/, '')
        .replace(LINE_SUFFIX, ''),
    }))
    .filter(({ value }) => value !== '')
}

/** The paths that some lines cite: code spans with a slash or a dot, less a leading slash and a line number. */
export function citedPaths(lines: readonly Line[] | undefined): Field[] {
  return asPaths(codeSpans(lines), /[/\\.]/)
}

/** All that may be meant as a path: every code span, and link targets and bare words with a slash or a dot. */
export function mentionedPaths(lines: readonly Line[] | undefined): Field[] {
  const words = (lines ?? []).flatMap((line) =>
    line.text
      .split('`')
      .filter((_, at) => at % 2 === 0)
      .flatMap((prose) => prose.split(/[\s,;()<>[\]"'，。、；]+/))
      .map((word) => ({ line: line.number, value: word.replace(/[.:]$/, '') })),
  )
  return [...asPaths(codeSpans(lines), /\S/), ...asPaths(words, /[/\\.]\S/)]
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
