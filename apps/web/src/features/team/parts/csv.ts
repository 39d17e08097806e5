import type { parse } from 'papaparse'

export const MAX_ROWS = 500
const MAX_COLUMNS = 100

/** The rows of a CSV as spreadsheets save it, with any of the usual separators. Short rows are padded. */
export function tableOf(parseCsv: typeof parse, text: string): { rows: string[][]; cut: boolean } {
  const [, declared, body = ''] = /^\uFEFF?(?:sep=(.)\r?\n)?(.*)$/is.exec(text) ?? []
  const read = (delimiter: string): string[][] =>
    parseCsv<string[]>(body, { delimiter, skipEmptyLines: 'greedy', preview: MAX_ROWS * 2 }).data
  // The separator that splits most rows wins, since a title above the header misleads the library's own guess.
  const split = (rows: string[][]): number => rows.filter((row) => row.length > 1).length
  const all = (declared ? [declared] : ['\t', ';', ',', '|'])
    .map(read)
    .reduce((best, rows) => (split(rows) > split(best) ? rows : best))
  const rows = all.slice(0, MAX_ROWS + 1)
  const width = Math.min(MAX_COLUMNS, Math.max(0, ...rows.map((row) => row.length)))
  return {
    rows: rows.map((row) => Array.from({ length: width }, (_, column) => row[column] ?? '')),
    cut: all.length > rows.length,
  }
}
