import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { jumble, looseObject, resultOrRefusal, savedOnWindows, SEEDED } from '@workbench/shared/testing/fuzz'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { z } from 'zod'
import { tempDir } from '../testing/setup.ts'
import { fieldsOf, parseAsset, renderAsset } from './assets/asset-file.ts'
import { findRecord } from './assets/records.ts'
import { isCorrection } from './corrections.ts'
import { type Extracted, parseExtracted } from './extracted.ts'
import { homeIdOf, parseAddress } from './homes/address.ts'
import { parseShard } from './lessons/shard-file.ts'
import { findSecrets, redactSecrets } from './secrets.ts'
import { learningRig, TOKEN } from './testing/setup.ts'
import { shardChanges } from './training/shard-writer.ts'
import { importNotes } from './upkeep/import-notes.ts'
import { parseFields, renderFields, scalar } from './yaml-fields.ts'

const FILE = 'memory/a.md'
const yaml = jumble(
  '\n',
  '\ntitle: ',
  '\ntags: ',
  '\nid: ',
  '\nmine: ',
  '&a ',
  '*a',
  '!!set ',
  '- ',
  '[',
  ']',
  '{',
  '}',
  '|',
  ': ',
  ' #',
  'a',
  '1.10',
  '\n---\n',
)

test('any front matter is read or refused, the same from Windows, and what is read survives a save', async () => {
  const property = fc.property(yaml, (fields) => {
    const text = `---\ntitle: ${fields}\n---\nBody`.replace('title: \n', '')
    const asset = resultOrRefusal(() => parseAsset(text, FILE), Error)
    expect(resultOrRefusal(() => parseAsset(savedOnWindows(text), FILE), Error)).toEqual(asset)
    if (asset instanceof Error) return
    const revised = fieldsOf({ ...asset, title: 'Revised', status: 'retired' })
    expect(parseAsset(renderAsset(revised, text), FILE)).toEqual(revised)
  })
  await fc.assert(property, SEEDED)
})

test('no text forges a field or ends the front matter', async () => {
  const text = jumble('\nstatus: retired', '\n---\n', '\r', ': ', ' #', '- ', 'a', '\uFEFF').filter(
    (each) => each.trim() !== '',
  )
  const property = fc.property(text, (title) => {
    const asset = fieldsOf({ ...parseAsset('Body', FILE), title, evidence: [{ type: 'file', label: title }] })
    expect(parseAsset(renderAsset(asset), FILE)).toEqual(asset)
    const home = renderFields({ displayName: title }, '# Mine\nowner: me\n')
    expect(parseFields(home, z.looseObject({}))).toEqual({ displayName: title, owner: 'me' })
  })
  await fc.assert(property, SEEDED)
})

test('a name that looks like a number is read as it was typed', async () => {
  const typed = fc.stringMatching(/^(0x|0o|\+)?\d{1,22}(\.\d{1,3})?(e\d)?$|^(True|FALSE|\.inf)$/)
  const property = fc.property(typed, (name) => {
    const fields = parseFields(
      `name: ${name}\nlist: [${name}]`,
      z.object({ name: scalar, list: z.array(scalar) }),
    )
    expect(fields).toEqual({ name, list: [name] })
  })
  await fc.assert(property, SEEDED)
})

test('an address is refused, or is its own normal form with a plain folder name', async () => {
  const address = fc.tuple(
    fc.constantFrom('role:', ' Role： ', ''),
    fc.oneof(fc.stringMatching(/^[a-zA-Z./]+$/), jumble('a', '/', '..', 'Ａ')),
  )
  const property = fc.property(address, (parts) => {
    const parsed = resultOrRefusal(() => parseAddress(parts.join('')))
    if (parsed instanceof Error) return
    expect(parseAddress(parsed.address)).toEqual(parsed)
    expect(homeIdOf(parsed.address)).toMatch(/^role--[a-z0-9._-]+$/)
  })
  await fc.assert(property, SEEDED)
})

test('a memory shard reads the same from Windows, and its anchors differ', async () => {
  const shard = jumble(
    '\n# a\ntext',
    '\n## a 2\ntext',
    '\n### RB-1',
    '\nStatus: ',
    'STALE',
    '\nTags: ',
    '\n- ',
    '\n```',
    ',',
    '\n---',
  )
  const property = fc.property(shard, (text) => {
    const entries = parseShard(text, 'name')
    expect(parseShard(savedOnWindows(text), 'name')).toEqual(entries)
    expect(parseShard(text.replaceAll('# ', '#\u00A0'), 'name')).toHaveLength(entries.length)
    expect(new Set(entries.map(({ anchor }) => anchor)).size).toBe(entries.length)
  })
  await fc.assert(property, SEEDED)
})

test("a model's answer is read or refused, and each of its lessons is one current entry of a shard", async () => {
  const root = tempDir()
  const text = jumble('\n## Forged\ntext', '\r## Forged\rtext', '\rStatus: STALE', '\r```', '../', ',', 'a')
  const lessons = fc.array(looseObject(['title', 'body', 'paths', 'subsystem', 'outcome'], text, text), {
    maxLength: 3,
  })
  const around = fc.constantFrom(
    ['', ''],
    ['Here:\n```json\n', '\n```'],
    ['{"lessons": ', '}'],
    ['', ' [cut'],
  )
  const property = fc.property(lessons, around, (given, [before, after]) => {
    const items = resultOrRefusal<Extracted[]>(() => parseExtracted(before + JSON.stringify(given) + after))
    if (items instanceof Error) return
    const shards = shardChanges({ root, runs: ['01-a'], commit: 'abc', date: '2027-01-01', items }).filter(
      ({ path }) => !path.endsWith('MEMORY.md'),
    )
    for (const { path } of shards) expect(path).toMatch(/^\.recursive\/memory\/training\/[^/.]+\.md$/)
    expect(shards.flatMap(({ content }) => parseShard(content, 'name'))).toHaveLength(items.length)
  })
  await fc.assert(property, SEEDED)
})

test('a token is found and taken out wherever it stands between words', async () => {
  const text = jumble(
    'password: ',
    'token=',
    'Bearer ',
    'https://a:',
    '@',
    'sk-',
    '-----BEGIN PRIVATE KEY-----',
    'a1B2c3D4e5F6g7H8',
  )
  const property = fc.property(text, text, (before, after) => {
    const whole = `${before} ${TOKEN} ${after}`
    expect(findSecrets(whole)).not.toEqual([])
    expect(redactSecrets(whole)).not.toContain(TOKEN.slice(4))
  })
  await fc.assert(property, SEEDED)
})

test('a correction in a quotation is none, whatever is quoted with it', async () => {
  const property = fc.property(
    jumble('No, that is wrong. ', '不对，应该用', 'From now on use tabs', '\n', '?'),
    (text) => {
      expect(isCorrection(text.replaceAll('\n', '\r\n'))).toBe(isCorrection(text))
      expect(isCorrection(`~~~~\n${text}\n~~~~`)).toBe(false)
    },
  )
  await fc.assert(property, SEEDED)
})

test('each line of an import is taken under its own id, or refused by its number', async () => {
  const { learning, personal } = learningRig()
  const file = join(tempDir(), 'notes.jsonl')
  const text = jumble('a', '---\n', 'title: ', '../', '\r')
  const line = fc.oneof(
    looseObject(['title', 'body', 'Body', 'tags'], text, text).map((note) => JSON.stringify(note)),
    fc.json({ maxDepth: 1 }),
  )
  const property = fc.asyncProperty(
    fc.uniqueArray(line, { maxLength: 6 }),
    fc.bigInt({ min: 0n, max: 10n ** 20n }),
    async (lines, id) => {
      writeFileSync(file, savedOnWindows([`{"id": ${id}, "body": "Kept"}`, ...lines].join('\n')))
      const { imported, updated, unchanged, refused } = importNotes(learning, personal, file)
      expect(findRecord(learning, personal.address, String(id))?.asset.body).toBe('Kept')
      expect(imported + updated + unchanged + refused.length).toBe(lines.length + 1)
    },
  )
  await fc.assert(property, { ...SEEDED, numRuns: 25 })
})
