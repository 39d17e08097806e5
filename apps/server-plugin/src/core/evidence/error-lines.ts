import { clip } from '../store/text.ts'

const ERROR_LINE = /^[\w.]*(error|exception)\b.*:|^(not ok|fail|panic)/i
const KEPT_LINES = 10

/** The lines of a command's output that say what went wrong. A stack trace or a dump of a page ends in lines that do not. */
export function errorLines(output: string): string[] {
  const lines = output
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean)
  // Node prints whatever was thrown after a line of carets.
  return lines
    .filter((line, index) => ERROR_LINE.test(line) || /^\^+$/.test(lines[index - 1] ?? ''))
    .map((line) => clip(line, 300))
}

/** The last `limit` characters of a failed command's output, after the first error lines from above them. */
export function failureText(output: string, limit: number): string {
  if (output.length <= limit) return output
  const above = [...new Set(errorLines(output.slice(0, -limit)))].slice(0, KEPT_LINES)
  return [...above, `…${output.slice(-limit)}`].join('\n')
}
