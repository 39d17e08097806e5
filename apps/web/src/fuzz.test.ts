import { jumble, savedOnWindows, SEEDED } from '@workbench/shared/testing/fuzz'
import * as fc from 'fast-check'
import { Lexer } from 'marked'
import Papa from 'papaparse'
import { expect, test } from 'vitest'
import { textDiff } from '../../server-plugin/src/core/evidence/text-diff.ts'
import { tableOf } from './features/team/parts/csv.ts'
import { hrefOf, pathOf } from './lib/route.ts'
import { readEvents, type ServerEvent } from './lib/server-events.ts'
import { callSite } from './overlay/anchor/react.ts'
import { parsePatch } from './ui/diff/patch.ts'
import { parseMarkdown } from './ui/markdown/parse.ts'

test('events read back whatever their JSON holds, and wherever the chunks break', async () => {
  const texts = fc.array(jumble('\n\n', 'event: forged', 'data: ', '\u2029'), { maxLength: 4 })
  const property = fc.asyncProperty(texts, fc.integer({ min: 1, max: 60 }), async (all, size) => {
    const sent = all.map((text) => ({ event: 'unit', data: JSON.stringify({ text }) }))
    const bytes = Buffer.from(sent.map(({ event, data }) => `event: ${event}\ndata: ${data}\n\n`).join(''))
    const chunks = Array.from({ length: Math.ceil(bytes.length / size) }, (_, n) =>
      bytes.subarray(n * size, (n + 1) * size),
    )
    const read: ServerEvent[] = []
    await readEvents(new Response(ReadableStream.from(chunks)), (event) => read.push(event))
    expect(read).toEqual(sent)
  })
  await fc.assert(property, { ...SEEDED, numRuns: 60 })
})

test('a link reads back from the address bar, and any other hash is read without a fault', async () => {
  const segment = jumble('/', '%', '%2F', '#', '?', '..', 'a').filter(Boolean)
  const property = fc.property(fc.array(segment, { maxLength: 4 }), (path) => {
    expect(pathOf(new URL(hrefOf(path), 'http://localhost').hash)).toEqual(path)
    expect(pathOf(`#workbench/${path.join('/')}`)).toBeInstanceOf(Array)
  })
  await fc.assert(property, SEEDED)
})

test('each row of a diff is the line of that number in its file', async () => {
  const file = jumble('\n', '\na', '\nb', '\n@@ -1 +1 @@', '\n--- a', '\n+', '\n\\ No newline', 'some words')
  const property = fc.property(file, file, (before, after) => {
    const { patch, added, removed } = textDiff('a', before, after)
    const rows = parsePatch(patch!).filter((row) => row.kind !== 'hunk')
    for (const { text, oldLine, newLine, changed = [0, 0] } of rows) {
      if (oldLine !== null) expect(before.split('\n')[oldLine - 1]).toBe(text)
      if (newLine !== null) expect(after.split('\n')[newLine - 1]).toBe(text)
      expect(changed[0]).toBeLessThanOrEqual(changed[1])
    }
    expect(rows.filter(({ kind }) => kind !== 'context')).toHaveLength(added + removed)
  })
  await fc.assert(property, SEEDED)
})

test('a table reads back with any separator, also from Windows', async () => {
  const cell = jumble(',', ';', '\t', '|', '"', '\n', 'a').map((text) => `x${text}`)
  const body = fc.array(fc.tuple(cell, cell, cell), { maxLength: 4 })
  const property = fc.property(body, fc.constantFrom(',', ';', '\t', '|'), (cells, delimiter) => {
    const rows = [['a', 'b', 'c'], ...cells]
    const text = Papa.unparse(rows, { delimiter, newline: '\n' })
    for (const each of [text, savedOnWindows(text)])
      expect(tableOf(Papa.parse, each)).toEqual({ rows, cut: false })
  })
  await fc.assert(property, SEEDED)
})

test('a heading knows its line after any Markdown, also from Windows', async () => {
  const text = jumble(
    '\n',
    '\n\n',
    '\n- ',
    '\n  - ',
    '\n1. ',
    '\n> ',
    '\n    ',
    '\n```',
    '\nStatus: a',
    '\n| a | b |\n|-|-|',
    '\n[a]: b',
    '\n===',
    '[x] ',
    'a',
  )
  const property = fc.property(text, (before) => {
    const source = `${before}\n\n# Last`
    const { blocks, lineOf, sourceLines } = parseMarkdown(Lexer.lex, source)
    const last = blocks.at(-1)!
    if (last.type === 'heading') expect(lineOf.get(last)).toBe(sourceLines.length)
    expect([...parseMarkdown(Lexer.lex, savedOnWindows(source)).lineOf.values()]).toEqual([
      ...lineOf.values(),
    ])
  })
  await fc.assert(property, SEEDED)
})

test.each([`${'>'.repeat(16_000)} a`, `${'- '.repeat(200)}a`, `${'*a '.repeat(200)}b${' a*'.repeat(200)}`])(
  'Markdown that nests without end is shown as written (%#)',
  (text) => {
    expect(parseMarkdown(Lexer.lex, text).blocks).toMatchObject([{ type: 'code', text }])
  },
)

test("a stack's frame reads back in the forms of Chrome, Firefox and Safari", async () => {
  const file = fc
    .tuple(
      fc.constantFrom('http://localhost:5173/', 'webpack-internal:///', 'about://React/Server/file:///'),
      fc.stringMatching(/^[a-z/.()[\]@:?=]{1,20}$/),
    )
    .map((parts) => parts.join(''))
  const property = fc.property(file, fc.nat(), fc.nat(), (url, line, column) => {
    const at = `${url}:${line}:${column}`
    for (const frame of [`    at App (${at})`, `    at ${at}`, `App@${at}`, `@${at}`])
      expect(callSite(`Error\njsxDEV@http://localhost/react.js:1:1\n${frame}`)).toEqual({
        file: url,
        line,
        column,
        compiled: true,
      })
  })
  await fc.assert(property, SEEDED)
})
