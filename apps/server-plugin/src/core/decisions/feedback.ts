import type { Feedback } from '@workbench/shared/inputs'
import { clip, codeSpan } from '../store/text.ts'

/** The person's note and line comments, as the agent reads them. */
export function renderFeedback({ note, comments }: Feedback): string {
  const lines = comments.map(({ file, line, side, quote, body }) => {
    const where = `${file}:${line}${side === 'old' ? ' (a removed line)' : ''}`
    const quoted = quote.trim() ? ` ${codeSpan(clip(quote.trim().replace(/\s+/g, ' '), 160))}` : ''
    return `- ${where}${quoted}\n  ${body.replaceAll('\n', '\n  ')}`
  })
  return [note && `Their note: ${note}`, lines.length > 0 && `Their comments:\n${lines.join('\n')}`]
    .filter(Boolean)
    .join('\n')
}
