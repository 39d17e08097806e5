import { readdirSync, readFileSync, rmSync, statSync, truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { tempDir } from '../../testing/setup.ts'
import { tryLock } from '../file-lock.ts'
import { changeFiles } from '../journal.ts'
import { Ledger } from '../ledger.ts'
import { link, linksOf } from '../links.ts'
import { isPaused, readSetting } from '../settings.ts'
import { openDatabase } from '../sqlite.ts'
import { rebuildLedger } from './rebuild.ts'
import { RECORD_RULES } from './record-rules.ts'
import { notedDamage } from './set-aside.ts'

vi.mock('node:fs', { spy: true })

const PAGE = 4096
const ROWS = 400

function open(home = tempDir(), readOnly = false) {
  const ledger = new Ledger(home, { readOnly })
  onTestFinished(() => ledger.close())
  return ledger
}

const notes = ({ home }: Ledger) => notedDamage(home).map(({ problem }) => problem)
const count = (ledger: Ledger) => ledger.all('SELECT * FROM trainings NOT INDEXED').length

/** A closed ledger whose rows fill many pages. */
function filled() {
  const ledger = open()
  ledger.change([], () => {
    for (let n = 0; n < ROWS; n++)
      ledger.run("INSERT INTO trainings VALUES (?, '', ?, '')", `w${n}`, `<${n}>`.repeat(60))
  })
  ledger.close()
  return { home: ledger.home, file: join(ledger.home, 'ledger.db') }
}

function spoilMiddlePage(file: string) {
  const bytes = readFileSync(file)
  const page = Math.floor(bytes.lastIndexOf(`<${ROWS / 2}>`) / PAGE) * PAGE
  writeFileSync(file, bytes.fill(0xab, page, page + PAGE))
}

test('each rule names a column that exists', () => {
  const ledger = open()
  for (const [table, rules] of Object.entries(RECORD_RULES)) {
    const columns = ledger.all<{ name: string }>('SELECT name FROM pragma_table_info(?)', table)
    expect(columns.map(({ name }) => name)).toEqual(expect.arrayContaining(Object.keys(rules)))
  }
})

test('a query goes on without a damaged record, which is kept whole, also when its change is rolled back', () => {
  const ledger = open()
  const [from, to] = [
    { path: ['a'], label: 'A' },
    { path: ['b'], label: 'B' },
  ]
  link(ledger, from, 'became', to)
  link(ledger, from, 'taught', to)
  ledger.run("UPDATE links SET kind = 'eaten' WHERE kind = 'taught'")
  expect(() => open(ledger.home, true).all('SELECT * FROM links')).toThrow(/links.*damaged.*doctor/)
  const failing = () =>
    ledger.change([], () => {
      throw new Error(`${ledger.all('SELECT * FROM links').length} left`)
    })
  expect(failing).toThrow('1 left')
  expect(linksOf(ledger, ['a']).map(({ kind }) => kind)).toEqual(['became'])
  expect(ledger.all('SELECT * FROM links')).toHaveLength(1)
  expect(notes(ledger)).toEqual([expect.stringContaining('2 of links, as its kind is "eaten"')])
  expect(readFileSync(notedDamage(ledger.home)[0]!.file, 'utf8')).toContain('"source_label":"A"')
})

test('JSON that SQL itself cannot read is set aside, with what refers to its record', () => {
  const ledger = open()
  ledger.run("INSERT INTO polish_sessions VALUES (1, 'p', '/w', 'open', '{\"id\":')")
  ledger.run("INSERT INTO polish_agents VALUES ('agent', 'p')")
  expect(ledger.all("SELECT data ->> 'id' FROM polish_sessions")).toEqual([])
  expect(ledger.all('SELECT agent_id FROM polish_agents')).toEqual([])
  expect(notes(ledger)).toHaveLength(2)
})

test.each([
  ['garbage', (file: string) => writeFileSync(file, 'garbage'.repeat(999)), 0, 0, 'begun afresh'],
  ['nothing', (file: string) => truncateSync(file), 0, 0, 'begun afresh'],
  ['a lost end', (file: string) => truncateSync(file, statSync(file).size - 3 * PAGE), 300, 399, 'trainings'],
  ['a spoilt page', spoilMiddlePage, 380, 399, 'may lack records of trainings.'],
])('a ledger of %s is kept, and rebuilt from what can be read', (_, damage, least, most, said) => {
  const { home, file } = filled()
  damage(file)
  const damaged = readFileSync(file)
  const ledger = open(home)
  expect(count(ledger)).toSatisfy((left: number) => left >= least && left <= most)
  expect([isPaused(ledger), notes(ledger)]).toEqual([true, [expect.stringContaining(said)]])
  const kept = readdirSync(join(home, 'set-aside')).find((name) => name.endsWith('.db'))!
  expect(readFileSync(join(home, 'set-aside', kept)).equals(damaged)).toBe(true)
})

test('a ledger that is missing is named, and what files hold is restored', () => {
  const { home, file } = filled()
  rmSync(file)
  const [ledger, restore] = [open(home), vi.fn<() => void>()]
  ledger.afterDamage(restore)
  expect(restore).toHaveBeenCalledOnce()
  expect([isPaused(ledger), notes(ledger)]).toEqual([true, [expect.stringContaining('was missing')]])
})

test('a ledger that cannot be read just now is not begun afresh', () => {
  const { home, file } = filled()
  {
    using other = openDatabase(file, {})
    other.exec('PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE')
    expect(() => rebuildLedger(home)).toThrow('locked')
  }
  const ledger = open(home)
  expect([count(ledger), notes(ledger)]).toEqual([ROWS, []])
})

test.each([
  ['paused', 'tru'],
  ['limits team', '{"running":1}'],
  ['guard:/w', '{"tamper":"strict","self-lock":"strikt"}'],
])('agents are paused when the setting %s is set aside', (key, value) => {
  const ledger = open()
  ledger.run('INSERT INTO settings VALUES (?, ?)', key, value)
  readSetting(ledger, key)
  expect([isPaused(ledger), notes(ledger)]).toEqual([true, [expect.stringContaining('Agents were paused')]])
})

test('a field of any name is sound', () => {
  const ledger = open()
  ledger.run(`INSERT INTO guard_events VALUES (1, '/w', 'r', '{"message":"","constructor":1}')`)
  expect(ledger.setAsideDamaged()).toBe(false)
})

test('a file that the ledger vouches for is on the disk before the ledger says so', () => {
  const [ledger, root] = [open(), tempDir()]
  vi.mocked(writeFileSync).mockClear()
  ledger.blobs.put('Frozen')
  changeFiles(ledger, root, [{ path: 'a.md', content: 'Kept' }])
  const flushes = vi.mocked(writeFileSync).mock.calls.map(([, , options]) => options)
  expect(flushes).toMatchObject([{ flush: true }, { flush: true }])
})

test('the file is not replaced under another writer', () => {
  const { home, file } = filled()
  spoilMiddlePage(file)
  const [first, second] = [open(home), open(home)]
  expect(() => count(first)).toThrow(/damaged. Stop the other DSH processes/)
  second.close()
  expect(count(first)).toBeGreaterThan(380)
})

test('freezing the same bytes again mends a copy', () => {
  const { blobs } = open()
  const hash = blobs.put('frozen')
  expect(blobs.faultOf(hash)).toBeUndefined()
  writeFileSync(blobs.pathOf(hash), 'melted!')
  expect(blobs.faultOf(hash)).toBe('damaged')
  expect(blobs.text(blobs.put('frozen'))).toBe('frozen')
  rmSync(blobs.pathOf(hash))
  expect(blobs.faultOf(hash)).toBe('missing')
})

test('garbage in the file of a lock does not keep it from everyone', () => {
  const path = join(tempDir(), 'leader.db')
  writeFileSync(path, 'garbage'.repeat(999))
  const release = tryLock(path)!
  expect(tryLock(path)).toBeUndefined()
  release()
})
