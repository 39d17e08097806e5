import { type Document, fieldOf, type Line, type Section, sectionOf, unwrap } from './document.ts'

/** A line of the form `- R1 | Key: value | Key: value`. */
export interface Row {
  id: string
  line: number
  /** Each `Key: value` as a line of its own, so that the field readers work on it. */
  cells: Line[]
}

const ROW = /^[ \t]*[-*][ \t]+[`*]{0,2}(R\d+|SRC-\d{3})[`*]{0,2}[ \t]*\|(.*)$/s
// A bar that no key follows belongs to the value, as in a shell pipe or a union type.
const CELL_BREAK = /\|(?=[ \t]*\*{0,2}[A-Za-z][A-Za-z -]{0,40}[:：])/

export function rowsOf(section: Section | undefined): Row[] {
  return (section?.lines ?? []).flatMap(({ number, text }) => {
    const [, id, rest] = ROW.exec(text) ?? []
    if (!id) return []
    return { id, line: number, cells: rest!.split(CELL_BREAK).map((cell) => ({ number, text: cell.trim() })) }
  })
}

export function rowsById(doc: Document | undefined, title: string): Map<string, Row> {
  return new Map(rowsOf(doc && sectionOf(doc, title)).map((row) => [row.id, row]))
}

export function cellOf(row: Row | undefined, key: string): string {
  return fieldOf(row?.cells, key)?.value ?? ''
}

export function statusOf(row: Row | undefined): string {
  return cellOf(row, 'Status').toLowerCase()
}

export function formatRow(id: string, cells: readonly string[]): string {
  return `- ${[id, ...cells].join(' | ')}`
}

/** The form in which a Source Quote is compared with the requirements. */
export function comparable(text: string): string {
  return unwrap(text)
    .replace(/[`"“”]/g, '')
    .replace(/\s+/g, ' ')
    .trim()
    .toLowerCase()
}
