import { jumble, resultOrRefusal, SEEDED } from '@workbench/shared/testing/fuzz'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import MarkdownIt from 'markdown-it'
import { z } from 'zod'
import { parseJsonFile } from './json-file.ts'
import { codeSpan, fenced, slug, withoutTerminalCodes } from './text.ts'

const markdown = new MarkdownIt({ html: true })
const words = jumble('`', '``', '```', '\n', '\r', '\n\n## Forged\n', '~~~', '<b>', 'a')

test('a JSON file reads as JSON.parse reads it, with or without comments and trailing commas', async () => {
  const keyed = fc.dictionary(fc.constantFrom('a', 'constructor'), fc.jsonValue())
  const property = fc.property(fc.oneof(fc.jsonValue(), keyed), (value) => {
    const text = JSON.stringify(value, null, 1)
    // The library makes no key of this name, and no schema of ours has one.
    fc.pre(!text.includes('__proto__'))
    const typed = `// Mine\n${text.replace(/([^[{,\s])(\n *[\]}])/g, '$1, /* last */$2')}`
    for (const each of [text, typed])
      expect(JSON.stringify(parseJsonFile(each, z.unknown()))).toBe(JSON.stringify(value))
  })
  await fc.assert(property, SEEDED)
})

test('a damaged JSON file is refused with its line or field', async () => {
  const text = jumble('{', '}', '[', ']', '"a"', ':', ',', '1', 'null', '//', '/*', '*/')
  const property = fc.property(text, (each) => {
    const result = resultOrRefusal(() => parseJsonFile(each, z.object({ a: z.number() })), Error)
    if (result instanceof Error) expect(result.message).toMatch(/on line \d+$|expected/)
  })
  await fc.assert(property, SEEDED)
  expect(() => parseJsonFile('['.repeat(100_000), z.unknown())).toThrow('nested too deeply')
})

test('no text gets out of a fence or a code span', async () => {
  const property = fc.property(words, (text) => {
    expect(markdown.parse(fenced(text), {}).map(({ type }) => type)).toEqual(['fence'])
    fc.pre(text.trim() !== '')
    const blocks = markdown.parse(`a ${codeSpan(text)}`, {})
    expect(blocks.flatMap(({ children }) => children ?? []).map(({ type }) => type)).toEqual([
      'text',
      'code_inline',
    ])
  })
  await fc.assert(property, SEEDED)
})

test('colours, links, titles and cursor moves go, and the words between them stay', async () => {
  const codes = [
    '[0m',
    '[38;5;208m',
    '[2K',
    '[?25l',
    '(B',
    'c',
    ']0;A title\x07',
    ']8;;http://localhost/a b\x1B\\',
  ]
  const parts = fc.array(fc.tuple(fc.constantFrom(...codes), jumble('m', '[', ']', '1;')))
  const property = fc.property(parts, (all) => {
    const output = all.map(([code, text]) => `\x1B${code}${text}`).join('')
    expect(withoutTerminalCodes(output)).toBe(all.map(([, text]) => text).join(''))
  })
  await fc.assert(property, SEEDED)
})

test('a slug is a short file name of letters and digits', async () => {
  const title = fc.oneof(
    jumble('../', '.', '-', 'a', '𠮷'.repeat(30), 'İ'),
    fc.string({ unit: 'binary', size: 'large' }),
  )
  const property = fc.property(title, (text) => {
    expect(slug(text)).toMatch(/^([\p{L}\p{N}]+(-[\p{L}\p{N}]+)*)?$/u)
    expect(Buffer.byteLength(slug(text))).toBeLessThanOrEqual(200)
  })
  await fc.assert(property, SEEDED)
})
