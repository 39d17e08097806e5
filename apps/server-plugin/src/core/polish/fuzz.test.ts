import { join } from 'node:path'
import { PAYLOADS } from '@workbench/shared/polish-live'
import { jumble, looseObject, resultOrRefusal, savedOnWindows, SEEDED } from '@workbench/shared/testing/fuzz'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { z } from 'zod'
import { writeAtomic } from '../store/files.ts'
import { tempDir, tempRepo } from '../testing/setup.ts'
import { urlsInLine } from './dev-server/printed-urls.ts'
import { detectLaunch } from './launch/index.ts'
import { parseEnvelopes } from './live/envelopes.ts'
import { LiveRefusal } from './live/refusal.ts'
import { listIn } from './model-list.ts'
import { amendCsp } from './proxy/csp.ts'
import { addressResponse, sourceAliases } from './proxy/origins.ts'
import { resolveSource } from './source/index.ts'
import { envelope, testSession } from './testing/session.ts'

const TARGET = new URL('http://localhost:5173')
const ORIGIN = 'http://localhost:4000'

test('any Procfile, script, .env and Vite config give usable candidates, and the same from Windows', async () => {
  const root = tempDir()
  const line = jumble(
    'vite ',
    'npm run dev ',
    'sh -c ',
    'cd ',
    '--port ',
    '--prefix ',
    '3001',
    '99999',
    'PORT=',
    '$PORT',
    '${',
    ' && ',
    ' ',
    '\0',
  )
  const config = jumble('server: {', 'port: ', '3002', '}', '//', '/*', '*/', 'process.env.PORT || ')
  const property = fc.property(line, config, (command, settings) => {
    const files = {
      Procfile: `# Mine\nweb: ${command}\nworker: a\n`,
      'package.json': JSON.stringify({ scripts: { dev: command } }, null, 2),
      '.env': `A=1\nPORT=${command}\n`,
      'vite.config.js': settings,
    }
    const [found, fromWindows] = [String, savedOnWindows].map((save) => {
      for (const [name, text] of Object.entries(files)) writeAtomic(join(root, name), save(text))
      return detectLaunch(root)
    })
    expect(fromWindows).toEqual(found)
    for (const { argv, port } of found!.candidates) {
      expect(argv).not.toEqual([])
      expect(port ?? 1).toSatisfy((each: number) => each > 0 && each < 65_536)
    }
  })
  await fc.assert(property, { ...SEEDED, numRuns: 80 })
})

test("a server's output offers only addresses on this machine", async () => {
  const line = jumble(
    'http://',
    'localhost',
    '127.0.0.1',
    '0.0.0.0',
    '[::]',
    ':3000',
    '@',
    '.other.example',
    '/',
    'listening on port ',
    '80',
  )
  const property = fc.property(line, (text) => {
    for (const { url } of urlsInLine(text))
      expect(url.hostname).toMatch(/(^|\.)localhost$|^127(\.\d+){3}$|^\[::1\]$/)
  })
  await fc.assert(property, SEEDED)
})

test("a page's policy gains only what the overlay needs", async () => {
  const policy = jumble(
    'default-src ',
    'script-src ',
    'frame-ancestors ',
    "'none' ",
    "'self' ",
    "'unsafe-inline' ",
    'localhost:* ',
    ';',
    ',',
  )
  const prefixUrl = `${ORIGIN}/__polish/`
  const needs = {
    nonce: 'n',
    prefixUrl,
    aliasesOf: (source: string) => sourceAliases(source, ORIGIN, TARGET),
  }
  const ours = [prefixUrl, ORIGIN, "'nonce-n'", 'data:', 'blob:', 'script-src', 'connect-src', 'img-src', '']
  const wordsOf = (text: string) => text.toLowerCase().split(/[\s;,]+/)
  const property = fc.property(policy, (header) => {
    const amended = amendCsp(header, needs)
    expect(amended.split(',')).toHaveLength(header.split(',').length)
    expect(new Set(wordsOf(amended)).difference(new Set([...wordsOf(header), ...ours]))).toEqual(new Set())
  })
  await fc.assert(property, SEEDED)
})

test('a redirect is left alone, or leads to the proxy', async () => {
  const rest = jumble('localhost', ':5173', '/', '@', 'other.example', '?', '#', '.')
  const property = fc.property(
    fc.constantFrom('http://localhost:5173', '//localhost:5173', '//', ''),
    rest,
    (start, more) => {
      const headers = { location: start + more }
      addressResponse(headers, ORIGIN, TARGET)
      if (headers.location !== start + more) expect(new URL(headers.location).origin).toBe(ORIGIN)
    },
  )
  await fc.assert(property, SEEDED)
})

test('any body from a page is read or refused', async () => {
  const keys = ['id', 'statement', 'anchors', 'unit_id', 'mode', 'state', 'message', '__proto__']
  const type = fc.constantFrom(...Object.keys(PAYLOADS), 'constructor')
  const sent = fc.tuple(
    type,
    looseObject(keys, fc.string()),
    looseObject(['seq', 't', 'type', 'more'], fc.nat()),
  )
  const body = fc.oneof(
    fc.json(),
    sent.map(([name, payload, more]) => JSON.stringify({ ...envelope(1, name, payload), ...more })),
  )
  const property = fc.property(body, (text) => {
    const read = resultOrRefusal(() => parseEnvelopes(text, 'stream'), LiveRefusal)
    if (!(read instanceof Error))
      for (const each of read) expect(PAYLOADS[each.type].safeParse(each.payload).success).toBe(true)
  })
  await fc.assert(property, SEEDED)
})

test("a model's list is found between any words", async () => {
  const words = jumble('Here', '```json\n', '\n```', '.').map((text) => text.replace(/[[\]{}]/g, ''))
  const property = fc.property(
    words,
    fc.array(jumble(']', '}', '//', '/*')),
    words,
    (before, list, after) => {
      expect(listIn(before + JSON.stringify(list) + after, z.string())).toEqual(list)
    },
  )
  await fc.assert(property, SEEDED)
})

test("a page's words reach a commit as one line of its message", async () => {
  const { ask, report, done, git } = testSession()
  const unit = await ask('--amend $(id)\0\n\nSigned-off-by: nobody')
  await report({ unit, edits: [{ file: 'app.css', old: 'red', new: 'blue' }] })
  await done()
  expect(git('log', '-1', '--format=%s|%(trailers:keyonly)')).toBe(
    'Polish: --amend $(id) Signed-off-by: nobody|Polish-Session',
  )
})

test('whatever a page says of an element, its source is a source file of the project or unknown', async () => {
  const { root } = tempRepo({
    'app/src/App.jsx': 'function App() {\n  return <h1 id="a">Hi</h1>\n}\n',
    'app/.env': 'Hi',
    'outside.jsx': '<h1>Hi</h1>',
  })
  const file = fc.oneof(
    fc
      .tuple(
        fc.constantFrom('', '/@fs', 'file://', 'file://host', 'webpack:///'),
        fc.constantFrom('', `${root}/app/`),
        fc.constantFrom('src/App.jsx', '.env', '../outside.jsx', '%2F', '%', '\0'),
      )
      .map((parts) => parts.join('')),
    jumble('../', 'src/', 'App.jsx', '?'),
  )
  const name = fc.oneof(fc.constantFrom('h1', 'App', 'Hi'), jumble('(', '[', '*', 'h1'))
  const origin = fc.record({ file, line: fc.nat(4), jsx: name, component: name }, { requiredKeys: ['file'] })
  const said = fc.record({
    origins: fc.array(origin, { maxLength: 2 }),
    text: name,
    tag: name,
    marks: fc.array(name, { maxLength: 2 }),
  })
  const property = fc.asyncProperty(said, async (fields) => {
    const anchor = { route: '/', selector: 'h1', rect: { x: 0, y: 0, width: 1, height: 1 }, ...fields }
    const place = await resolveSource({ root: join(root, 'app'), appUrl: 'http://app.test', anchor })
    expect([undefined, 'src/App.jsx']).toContain(place?.file)
  })
  await fc.assert(property, { ...SEEDED, numRuns: 40 })
})
