import type { MarkedToken, Token, Tokens } from 'marked'

export type Lex = (text: string) => Token[]

export interface ParsedMarkdown {
  blocks: MarkedToken[]
  /** The source line of each innermost block and table row, in the order of the text. */
  lineOf: Map<object, number>
  sourceLines: string[]
}

/** The `Name:` that starts a field of an artifact. */
export const FIELD_NAME = /^[A-Z][\w/ -]{0,40}:(?=\s|$)/
const MAX_DEPTH = 50
const FENCE = /^\s*(`{3,}|~{3,})(.*)$/s

/**
 * Artifacts write one field to a line, which Markdown would join to the paragraph or list item above. This
 * puts a blank line before each, and gives the source line of every line of the result.
 */
function separateFields(sourceLines: string[]): { text: string; origins: number[] } {
  const lines: string[] = []
  const origins: number[] = []
  let openFence: string | undefined
  for (const [index, line] of sourceLines.entries()) {
    const [, fence, info = ''] = FENCE.exec(line) ?? []
    if (!openFence) openFence = info.includes('`') ? undefined : fence
    else if (fence?.startsWith(openFence) && !info.trim()) openFence = undefined
    for (const each of !openFence && FIELD_NAME.test(line) ? ['', line] : [line]) {
      lines.push(each)
      origins.push(index)
    }
  }
  return { text: lines.join('\n'), origins }
}

function lineBreaks(text: string): number {
  return text.split('\n').length - 1
}

/** The lexer gives no positions, but each token keeps its text, and a nested one as many lines as it had. */
function locate(tokens: Token[], start: number, found: (node: object, row: number) => void): void {
  let row = start
  for (const token of tokens as MarkedToken[]) {
    if (token.type === 'list') locate(token.items, row, found)
    else if (token.type === 'list_item' || token.type === 'blockquote') locate(token.tokens, row, found)
    else if (token.type === 'table') {
      found(token.header, row)
      for (const [index, cells] of token.rows.entries()) found(cells, row + 2 + index)
    } else if (!['space', 'def', 'checkbox'].includes(token.type)) found(token, row)
    row += lineBreaks(token.raw)
  }
}

function nestsDeeper(tokens: Token[], room: number): boolean {
  return (tokens as Tokens.Generic[]).some(({ tokens: inner = [], items = [], header, rows }) => {
    const children = [...inner, ...items, ...(rows ? [header, ...rows].flat() : [])]
    return children.length > 0 && (room === 0 || nestsDeeper(children, room - 1))
  })
}

/** A text that nests without end is shown as written. Drawn, it would take its whole view down with it. */
function blocksOf(lex: Lex, text: string, sourceLines: string[]): Token[] {
  const asWritten = [{ type: 'code', raw: text, text: sourceLines.join('\n') }]
  let blocks: Token[]
  try {
    blocks = lex(text)
  } catch {
    // The lexer has run out of stack.
    return asWritten
  }
  return nestsDeeper(blocks, MAX_DEPTH) ? asWritten : blocks
}

export function parseMarkdown(lex: Lex, source: string, firstLine = 1): ParsedMarkdown {
  const sourceLines = source.replace(/^\uFEFF/, '').split(/\r\n?|\n/)
  const { text, origins } = separateFields(sourceLines)
  const blocks = blocksOf(lex, text, sourceLines) as MarkedToken[]
  const lineOf = new Map<object, number>()
  locate(blocks, 0, (node, row) => lineOf.set(node, firstLine + (origins[row] ?? sourceLines.length - 1)))
  return { blocks, lineOf, sourceLines }
}

/** The fields between an artifact's opening `Run:` and its first heading. Other texts have no header. */
export function headerOf(blocks: MarkedToken[]): MarkedToken[] {
  const isArtifact = blocks.find(({ type }) => type !== 'space')?.raw.startsWith('Run:')
  const firstHeading = blocks.findIndex(({ type }) => type === 'heading')
  return isArtifact && firstHeading > 0 ? blocks.slice(0, firstHeading) : []
}
