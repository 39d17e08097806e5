import * as fc from 'fast-check'
import MarkdownIt from 'markdown-it'
import { expect, test } from 'vitest'
import { citedPaths, codeSpans, fieldBlock, fieldOf, type Line, parseDocument } from './document.ts'

const lines = (text: string): Line[] => parseDocument(text).lines

test('fences, comments and headings are where a Markdown parser finds them', async () => {
  const markdown = new MarkdownIt({ html: true })
  const fences = ['```', '````', '```js', '``` ', '```a`b', '  ```', '~~~', '~~~~', '~~~ `x`', '``']
  const others = ['## One', ' ## Two', '### Three', '##None', 'text', '', '<!--', '<!-- note -->', '-->']
  const line = fc.constantFrom(...fences, ...others)
  await fc.assert(
    fc.property(fc.array(line, { maxLength: 14 }), (all) => {
      const text = `${all.join('\n')}\n`
      const doc = parseDocument(text)
      // Markdown lets an unclosed block swallow the rest; here it is a finding and the rest is still read.
      fc.pre(doc.unclosed === null)
      const tokens = markdown.parse(text, {})
      const hidden = tokens
        .filter(({ type }) => type === 'fence' || type === 'html_block')
        .flatMap(({ map }) => Array.from({ length: map![1] - map![0] }, (_, at) => map![0] + at + 1))
      const headings = tokens.filter(({ type, tag }) => type === 'heading_open' && tag === 'h2')
      expect(doc.hidden.map(({ number }) => number)).toEqual(hidden)
      expect(doc.sections.map((section) => section.line)).toEqual(headings.map(({ map }) => map![0] + 1))
    }),
    { seed: 1, numRuns: 1000 },
  )
})

test('a fence inside a list item hides its lines', () => {
  expect(parseDocument('1. ```sh\n   ## no\n   ```\n## Yes').sections.map(({ title }) => title)).toEqual([
    'Yes',
  ])
})

test.each(['Mode: a', '  - Mode: `a`', '* mode: "a"', '**Mode:** a', '**Mode**: a', 'Mode：a'])(
  'reads the field %j',
  (text) => {
    expect(fieldOf(lines(`Other Mode: b\n${text}`), 'Mode')).toEqual({ line: 2, value: 'a' })
  },
)

test('a field’s block is its value and the list under it', () => {
  const texts = (text: string): string[] => fieldBlock(lines(text), 'Inputs').map((line) => line.text)
  expect(texts('Inputs: a\n- b\nOutputs:\n- c')).toEqual(['a', '- b'])
  expect(texts('- Inputs:\n  - b\n- Outputs: c')).toEqual(['', '  - b'])
})

test('code spans pair backticks of one length', () => {
  expect(codeSpans(lines('`a` ``` `` b`c `` `d')).map(({ value }) => value)).toEqual(['a', 'b`c'])
})

test('cited paths are written from the root', () => {
  const text =
    '`/Makefile` `.\\src\\a.ts:3-9` `b.ts#L3` `word` `git diff a.ts` `<a/b>` `https://example.com/a`'
  expect(citedPaths(lines(text)).map(({ value }) => value)).toEqual(['Makefile', 'src/a.ts', 'b.ts'])
})
