import { Lexer } from 'marked'
import { expect, test } from 'vitest'
import { parseMarkdown } from './parse.ts'

/** The source text of each line at which a block starts. */
function starts(source: string): string[] {
  const { lineOf, sourceLines } = parseMarkdown(Lexer.lex, source)
  return [...lineOf.values()].map((line) => sourceLines[line - 1]!)
}

test('each field of an artifact header is a block, also after a list', () => {
  const header = [
    'Run: `/a/`',
    'Status: `DRAFT`',
    'Inputs:',
    '- `a.md`',
    'Outputs:',
    '- `b.md`',
    'Scope note: x',
  ]
  expect(starts(header.join('\n'))).toEqual(header)
  const { blocks } = parseMarkdown(Lexer.lex, header.join('\n'))
  expect(blocks.filter(({ type }) => type === 'list')).toHaveLength(2)
})

test('wrapped prose stays one block', () => {
  expect(starts('One sentence\nthat goes on.\n\nAnother.')).toEqual(['One sentence', 'Another.'])
})

test('a field inside a fence is left as written', () => {
  const { blocks } = parseMarkdown(Lexer.lex, '````\nStatus: a\n```\nStatus: b\n````\nAfter: c')
  expect(blocks[0]).toMatchObject({ type: 'code', text: 'Status: a\n```\nStatus: b' })
})

test.each(['\n', '\r\n'])('nested blocks and table rows know their lines (%j)', (eol) => {
  const source = [
    '\uFEFF# Title',
    '',
    '[a]: https://example.com',
    '[a]: https://example.org',
    '',
    '',
    '- [x] one',
    '  - nested',
    '',
    '    more',
    '- [ ] two',
    '',
    '> quoted',
    '>',
    '> again',
    '',
    '| a | b |',
    '|---|---|',
    '| 1 | 2 |',
    '| 3 | 4 |',
    '',
    'Approval: PASS',
  ]
  expect(starts(source.join(eol))).toEqual([
    '# Title',
    '- [x] one',
    '  - nested',
    '    more',
    '- [ ] two',
    '> quoted',
    '> again',
    '| a | b |',
    '| 1 | 2 |',
    '| 3 | 4 |',
    'Approval: PASS',
  ])
})

test('an excerpt counts from where it starts', () => {
  expect([...parseMarkdown(Lexer.lex, 'a\n\nb', 40).lineOf.values()]).toEqual([40, 42])
})
