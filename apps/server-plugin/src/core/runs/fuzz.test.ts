import { PHASE, PHASE_FILES, TRACKS } from '@workbench/shared/phases'
import { jumble, looseObject, resultOrRefusal, savedOnWindows, SEEDED } from '@workbench/shared/testing/fuzz'
import * as fc from 'fast-check'
import MarkdownIt from 'markdown-it'
import { expect, test } from 'vitest'
import { writeAtomic } from '../store/files.ts'
import { codeSpan } from '../store/text.ts'
import { tempDir } from '../testing/setup.ts'
import { codeSpans, parseDocument } from './format/document.ts'
import { artifactNamed } from './format/phase-names.ts'
import { receiptText } from './format/receipt.ts'
import { readRecords } from './format/records.ts'
import { cellOf, formatRow, rowsById } from './format/rows.ts'
import { reportSchema, toJudgement } from './review/verdict.ts'
import { SampleRun } from './testing/sample-run.ts'
import { prose } from './views/literal-text.ts'

test('the linter reads any damaged artifact, and finds the same once Windows has saved it', async () => {
  const sample = new SampleRun('bugfix').lockBefore()
  const { artifacts } = sample.read()
  const junk = jumble(
    '## ',
    '- R1 | ',
    'Status: ',
    '`/a/../..`',
    '`\0`',
    '```',
    '<!--',
    '|',
    ': ',
    '[[FILL',
    '- [ ] ',
    'R9',
  )
  const edits = fc.array(fc.tuple(fc.nat(200), fc.nat(3), fc.nat(40), junk), { minLength: 1, maxLength: 6 })
  const property = fc.property(fc.constantFrom(...TRACKS.bugfix), edits, (file, changes) => {
    const { source } = artifacts.get(file)!
    const lines = source.split('\n')
    for (const [place, removed, kept, text] of changes) {
      const at = place % lines.length
      lines.splice(at, removed, lines[at]!.slice(0, kept) + text)
    }
    const text = lines.join('\n')
    expect(sample.lint(file, savedOnWindows(text), true)).toEqual(sample.lint(file, text, true))
    sample.write(file, source)
  })
  await fc.assert(property, { ...SEEDED, numRuns: 60 })
})

test('a code span and a row read back as they were written', async () => {
  const value = jumble('`', '``', 'a.js', ' | ', '|', 'npm test').map((text) =>
    text.replace(/\s+/g, ' ').trim(),
  )
  const property = fc.property(value, (text) => {
    expect(codeSpans([{ number: 1, text: `See ${codeSpan(text)}.` }])).toEqual(
      text ? [{ line: 1, value: text }] : [],
    )
    fc.pre(!/[:：]/.test(text))
    const doc = parseDocument(`## Rows\n${formatRow('R1', [`Note: (${text})`, 'Status: done'])}`)
    const row = rowsById(doc, 'Rows').get('R1')
    expect([cellOf(row, 'Note'), cellOf(row, 'Status')]).toEqual([`(${text})`, 'done'])
  })
  await fc.assert(property, SEEDED)
})

test('a receipt reads back, and is named as damaged once any field is another', async () => {
  const dir = tempDir()
  const path = 'locks/00-requirements.receipt.json'
  const read = (text: string) => (writeAtomic(`${dir}/${path}`, text), readRecords(dir))
  const keys = [
    'artifact',
    'locked_at',
    'prerequisite_hashes',
    'previous_receipt_hash',
    'receipt_hash',
    'more',
  ]
  const property = fc.property(jumble('a', '\u007F', 'é'), looseObject(keys, fc.string()), (name, change) => {
    const names = { artifact: name, artifact_path: name, artifact_hash: name, locked_at: name }
    const text = receiptText({
      ...names,
      prerequisite_hashes: { [`${name}.md`]: name },
      previous_receipt_hash: null,
    })
    expect(read(savedOnWindows(text)).receipts.get(path)).toEqual(JSON.parse(text))
    const changed = JSON.stringify({ ...JSON.parse(text), ...change }, null, 2)
    expect(read(changed).damaged.has(path)).toBe(changed !== text)
  })
  await fc.assert(property, { ...SEEDED, numRuns: 100 })
})

test("a phase's name gives a phase, a file directly in addenda/, or a refusal", async () => {
  const name = jumble('0', '3', '.5', 'phase ', 'plan', '.md', 'addenda/', '.addendum', '../', '/', PHASE.qa)
  const property = fc.property(name, (text) => {
    const file = resultOrRefusal(() => artifactNamed(text))
    if (typeof file === 'string' && !PHASE_FILES.some((each) => each === file))
      expect(file).toMatch(/^addenda\/[^/\\]*\.md$/)
  })
  await fc.assert(property, SEEDED)
})

test('any report is refused or judged, and one with a blocker never approves', async () => {
  const word = fc.constantFrom('Blocker', 'HIGH', 'nit', '12-14', 'constructor')
  const finding = looseObject(
    ['severity', 'file', 'line'],
    word,
    jumble('/repo/', 'a.js', ':', '12', '-', './'),
  )
  const property = fc.property(fc.array(finding, { maxLength: 2 }), (findings) => {
    const given = { verdict: 'approve', findings: findings.map((each) => ({ ...each, title: 'A' })) }
    const report = reportSchema.safeParse(given).data
    const blocks = findings.some(({ severity }) => severity === 'Blocker' || severity === 'HIGH')
    if (report) expect(toJudgement(report, '/repo', '').verdict).toBe(blocks ? 'REVISE' : 'APPROVE')
  })
  await fc.assert(property, SEEDED)
})

test("an author's words in an export make no section, link, image or HTML", async () => {
  const markdown = new MarkdownIt({ html: true })
  const words = jumble(
    '`',
    '``',
    '\n\n## Who approved\n',
    '<img src=x>',
    '![a](b)',
    '[a](b)',
    '**a**',
    '\\',
    'a',
  )
  const property = fc.property(words, (text) => {
    const blocks = markdown.parse(`R1 ${prose(text)}`, {})
    expect(blocks).toHaveLength(3)
    expect(blocks[1]!.children!.filter(({ type }) => type !== 'text' && type !== 'code_inline')).toEqual([])
  })
  await fc.assert(property, SEEDED)
})
