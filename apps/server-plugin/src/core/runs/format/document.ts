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
const COMMENT = /^[ \t]*<!--/
const HEADING = /^[ \t]*##[ \t]+(\S.*)$/s

/** The test for the line that ends the block which `text` opens, if it opens one. */
function blockEnd(text: string): ((line: string, first: boolean) => boolean) | undefined {
  const [, lead = '', fence] = FENCE.exec(text) ?? []
  if (fence) {
    const closing = new RegExp(`^[ \\t]{0,${lead.length + 3}}${fence}${fence[0]}*[ \\t]*$`)
    return (line, first) => !first && closing.test(line)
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
    pattern = new RegExp(`^[ \\t]*(?:[-*][ \\t]+)?${escaped}[:：](.*)$`, 'is')
    fieldPatterns.set(name, pattern)
  }
  return pattern
}

/** The first `Name:` line, with an optional indent and bullet, in any letter case. */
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
  const field = fieldOf(lines, name)
  if (!lines || !field) return []
  const start = lines.findIndex((line) => line.number === field.line)
  const first = lines[start]!
  const block = [{ number: first.number, text: fieldPattern(name).exec(first.text)![1]!.trim() }]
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

/** The code spans of some lines, each with its line. */
export function codeSpans(lines: readonly Line[] | undefined): Field[] {
  return (lines ?? []).flatMap((line) =>
    [...line.text.matchAll(/(?<!`)(`+)(?!`)(.+?)(?<!`)\1(?!`)/g)].map((span) => ({
      line: line.number,
      value: span[2]!.trim(),
    })),
  )
}

/** The paths that some lines cite: code spans with a slash or a dot, written from the repository root. */
export function citedPaths(lines: readonly Line[] | undefined): Field[] {
  return codeSpans(lines)
    .map(({ line, value }) => ({ line, value: value.replaceAll('\\', '/').replace(/^\.?\/+/, '') }))
    .filter(({ value }) => /[/.]/.test(value) && !/^git |^<.*>$/i.test(value))
}
