import { hash } from 'node:crypto'

export function sha256(data: string | Uint8Array): string {
  return hash('sha256', data)
}

export function toLf(text: string): string {
  return text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text
}

/** Text without the BOM and line endings that editors and Git add unasked. */
export function plain(text: string): string {
  return toLf(text.startsWith('\uFEFF') ? text.slice(1) : text)
}

export function textHash(text: string): string {
  return sha256(plain(text))
}

/** Keeps the start of a text within `limit` characters, and says how much is left out. */
export function clip(text: string, limit: number): string {
  return text.length <= limit ? text : `${text.slice(0, limit)}… (${text.length - limit} more characters)`
}

// oxlint-disable-next-line no-control-regex -- these are what it removes
const TERMINAL_CODE = /\x1B(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1B]*(?:\x07|\x1B\\)|[ -/]*[0-~])/g

/** Output without its colours, links and cursor moves. Node's own function is quadratic on codes that never end. */
export function withoutTerminalCodes(text: string): string {
  return text.replace(TERMINAL_CODE, '')
}

export function slug(text: string, limit = 48): string {
  const words = text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []
  return [...words.join('-')].slice(0, limit).join('').replace(/-$/, '')
}

/** Marks text as data for a model. The fence is longer than any inside, so the text cannot end it. */
export function fenced(text: string, label = 'text'): string {
  const longest = (text.match(/`{3,}/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2)
  const fence = '`'.repeat(longest + 1)
  return `${fence}${label}\n${text.replace(/\n$/, '')}\n${fence}`
}

/** A Markdown code span that holds `text` whatever backticks it contains. A line break would end it. */
export function codeSpan(text: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0)
  const [ticks, pad] = ['`'.repeat(longest + 1), longest > 0 ? ' ' : '']
  return `${ticks}${pad}${text.replace(/[\r\n]+/g, ' ')}${pad}${ticks}`
}
