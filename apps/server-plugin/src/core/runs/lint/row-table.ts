import type { Section } from '../format/document.ts'
import { cellOf, formatRow, type Row, rowsOf } from '../format/rows.ts'
import { checkFields, type FieldSpec, fieldText } from './fields.ts'
import { listed, type Problem } from './rule.ts'
import type { Subject } from './subject.ts'

/** A section with a row for each requirement, where one cell decides which others the row needs. */
export interface RowTable {
  key: string
  /** By the value of the key cell. The first is the example in messages. */
  variants: Record<string, FieldSpec[]>
  ids: readonly string[]
  /** Runs on a row whose cells are in order. */
  further?: (row: Row, variant: string) => Problem[]
}

export function checkRows(subject: Subject, section: Section, table: RowTable): Problem[] {
  const rows = rowsOf(section)
  const values = Object.keys(table.variants)
  const seen = new Set<string>()
  const problems = rows.flatMap((row): Problem[] => {
    if (seen.has(row.id)) {
      return [{ line: row.line, message: `${section.title} has a second row for ${row.id}. Merge the two.` }]
    }
    seen.add(row.id)
    const variant = cellOf(row, table.key).toLowerCase()
    const specs = values.includes(variant) ? table.variants[variant]! : [{ name: table.key, values }]
    const holder = { title: `row ${row.id}`, line: row.line, lines: row.cells, isRow: true }
    const found = checkFields(subject, holder, specs)
    return found.length ? found : (table.further?.(row, variant) ?? [])
  })
  const absent = table.ids.filter((id) => !seen.has(id))
  if (!absent.length) return problems
  const example = formatRow(absent[0]!, [
    `${table.key}: ${values[0]}`,
    ...table.variants[values[0]!]!.map(fieldText),
  ])
  const message = `${section.title} has no row for ${listed(absent)}. Add one line for each, such as "${example}". ${table.key} is one of: ${values.join(', ')}.`
  return [{ line: section.line, message }, ...problems]
}
