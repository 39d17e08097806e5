import { useQuery, type UseQueryResult } from '@tanstack/react-query'
import type { Lexer } from 'marked'
import { type ReactNode, useMemo } from 'react'
import { loadAsset } from '../../lib/assets.ts'
import { useLineNotes, walkLines } from '../notes/line-notes.tsx'
import { Loaded } from '../states.tsx'
import { blocks, type Margins } from './blocks.tsx'
import { headerOf, type Lex, parseMarkdown } from './parse.ts'

interface MarkdownProps {
  text: string
  /** Names the file, so that it shows the notes and takes the comments of the `Annotated` around it. */
  file?: string | undefined
  /** Where `text` starts in that file, when it is an excerpt. Notes on other lines are then left out. */
  excerptAt?: number | undefined
}

function Lexed({ lex, text, file, excerptAt }: MarkdownProps & { lex: Lex }): ReactNode {
  const firstLine = excerptAt ?? 1
  const parsed = useMemo(() => parseMarkdown(lex, text, firstLine), [lex, text, firstLine])
  const starts = [...parsed.lineOf.values()]
  const notes = useLineNotes(file, (line = 0) => {
    const inside = line >= firstLine && line < firstLine + parsed.sourceLines.length
    if (excerptAt !== undefined && !inside) return null
    return starts.findLast((start) => start <= line) ?? 'top'
  })

  const header = headerOf(parsed.blocks)
  const firstStop = [...parsed.lineOf.keys()][0]
  const margins: Margins = {
    button: (node) => {
      const line = parsed.lineOf.get(node) ?? firstLine
      return notes.button(
        { line, side: 'new', quote: parsed.sourceLines[line - firstLine] ?? '' },
        node === firstStop,
      )
    },
    under: (node) => notes.under({ line: parsed.lineOf.get(node) ?? firstLine, side: 'new' }),
  }
  return (
    <div className="wb-markdown" onKeyDown={walkLines}>
      {notes.top}
      {header.length > 0 && <div className="wb-markdown-header">{blocks(header, margins)}</div>}
      {blocks(parsed.blocks.slice(header.length), margins)}
    </div>
  )
}

/** The lexer is fetched on first use, which keeps a fifth off the script that every DSH page loads. */
export function useMarkdownLexer(): UseQueryResult<Lex> {
  return useQuery({
    queryKey: ['marked'],
    queryFn: async () => (await loadAsset<typeof Lexer>('marked')).lex,
    staleTime: 'static',
    gcTime: Infinity,
  })
}

/** GitHub-flavoured Markdown from a source that is not trusted: no HTML, no images, only outward links. */
export function Markdown(props: MarkdownProps): ReactNode {
  return <Loaded query={useMarkdownLexer()}>{(lex) => <Lexed lex={lex} {...props} />}</Loaded>
}
