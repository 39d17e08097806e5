import type { parse } from 'papaparse'

export const MAX_ROWS = 500
const MAX_COLUMNS = 100

/** The one that splits most rows, since a title above the header misleads the library's own guess. */
function separatorOf(text: string): string {
  const rows = text.replace(/"[^"]*"/g, '').split('\n', MAX_ROWS)
  const split = (separator: string): number => rows.filter((row) => row.includes(separator)).length
  return ['\t', ';', ',', '|'].reduce((best, each) => (split(each) > split(best) ? each : best))
}

/** The rows of a CSV as spreadsheets save it, with any of the usual separators. Short rows are padded. */
export function tableOf(parseCsv: typeof parse, text: string): { rows: string[][]; cut: boolean } {
  const [, declared, body = ''] = /^\uFEFF?(?:sep=(.)\n)?(.*)$/is.exec(text.replace(/\r\n?/g, '\n')) ?? []
  const delimiter = declared ?? separatorOf(body)
  const { data, meta } = parseCsv<string[]>(body, {
    delimiter,
    skipEmptyLines: 'greedy',
    preview: MAX_ROWS + 1,
  })
  const width = Math.max(0, ...data.map((row) => row.length))
  const length = Math.min(width, MAX_COLUMNS)
  return {
    rows: data.map((row) => Array.from({ length }, (_, column) => row[column] ?? '')),
    cut: meta.truncated || width > length,
  }
}
