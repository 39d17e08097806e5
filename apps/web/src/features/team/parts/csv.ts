import type { parse, ParseResult } from 'papaparse'

export const MAX_ROWS = 500
const MAX_COLUMNS = 100

/** The rows of a CSV as spreadsheets save it, with any of the usual separators. Short rows are padded. */
export function tableOf(parseCsv: typeof parse, text: string): { rows: string[][]; cut: boolean } {
  const [, declared, body = ''] = /^\uFEFF?(?:sep=(.)\n)?(.*)$/is.exec(text.replace(/\r\n?/g, '\n')) ?? []
  const read = (delimiter: string): ParseResult<string[]> =>
    parseCsv<string[]>(body, { delimiter, skipEmptyLines: 'greedy', preview: MAX_ROWS + 1 })
  // The separator that splits most rows wins, since a title above the header misleads the library's own guess.
  const split = ({ data }: ParseResult<string[]>): number => data.filter((row) => row.length > 1).length
  const { data, meta } = (declared ? [declared] : ['\t', ';', ',', '|'])
    .map(read)
    .reduce((best, each) => (split(each) > split(best) ? each : best))
  const width = Math.max(0, ...data.map((row) => row.length))
  const length = Math.min(width, MAX_COLUMNS)
  return {
    rows: data.map((row) => Array.from({ length }, (_, column) => row[column] ?? '')),
    cut: meta.truncated || width > length,
  }
}
