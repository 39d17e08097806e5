const oneSpace = (text: string): string => text.replace(/\s+/g, ' ')

/** Text on one line that a Markdown renderer shows as it is, so that an author's words cannot pass for the host's. */
export function literal(text: string): string {
  return oneSpace(text).replace(/[\\<>[\]*_|`]/g, '\\$&')
}

/** The same, but plain code spans stay code. */
export function prose(text: string): string {
  return oneSpace(text)
    .split(/((?<!`)`[^`]+`(?!`))/)
    .map((part, index) => (index % 2 ? part : literal(part)))
    .join('')
}
