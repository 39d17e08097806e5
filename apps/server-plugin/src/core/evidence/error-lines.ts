const ERROR_LINE = /^[\w.]*(error|exception)\b.*:|^(not ok|fail|panic)/i

/** The lines of a command's output that say what went wrong. A stack trace or a dump of a page ends in lines that do not. */
export function errorLines(output: string): string[] {
  return output
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => ERROR_LINE.test(line))
}
