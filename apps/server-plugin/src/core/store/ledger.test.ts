import { existsSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { tempDir } from '../testing/setup.ts'
import { changeFiles, finishPendingFiles } from './journal.ts'
import { Leadership } from './leadership.ts'
import { Ledger } from './ledger.ts'
import { isPaused, setPaused } from './settings.ts'

function open(home = join(tempDir(), 'home')) {
  const ledger = new Ledger(home)
  onTestFinished(() => ledger.close())
  return ledger
}

test('the folder is private, and a ledger from a newer release is refused', () => {
  const ledger = open()
  expect(statSync(ledger.home).mode & 0o777).toBe(0o700)
  ledger.run('PRAGMA user_version = 999')
  expect(() => open(ledger.home)).toThrow(/format 999.*Update dsh-workbench/)
})

test('a reader cannot update the ledger of an earlier release, and says who can', () => {
  const ledger = open()
  ledger.run('PRAGMA user_version = 1')
  expect(() => new Ledger(ledger.home, { readOnly: true })).toThrow('Start DSH once')
})

test('a change that fails leaves no record, no file and no event', async () => {
  const [ledger, root, heard] = [open(), tempDir(), vi.fn()]
  ledger.subscribe(heard)
  const failing = () =>
    ledger.change(['runs'], () => {
      setPaused(ledger, true)
      changeFiles(ledger, root, [{ path: 'a.txt', content: 'a' }])
      throw new Error('stop')
    })
  expect(failing).toThrow('stop')
  await Promise.resolve()
  expect([
    isPaused(ledger),
    finishPendingFiles(ledger),
    existsSync(join(root, 'a.txt')),
    heard.mock.calls,
  ]).toEqual([false, [], false, []])
})

test("one ledger hears another's change through the signal file", async () => {
  const [first, heard] = [open(), vi.fn()]
  open(first.home).subscribe(heard)
  setPaused(first, true)
  await vi.waitFor(() => expect(heard.mock.calls).toEqual([['status']]))
})

test('files that a crash left unwritten are written at the next start, unless edited by hand since', () => {
  const [ledger, root] = [open(), tempDir()]
  const crashing = () =>
    ledger.change([], () => {
      ledger.afterCommit(() => {
        throw new Error('crash')
      })
      changeFiles(
        ledger,
        root,
        ['owed.txt', 'edited.txt'].map((path) => ({ path, content: 'host' })),
      )
    })
  expect(crashing).toThrow('crash')
  expect(existsSync(join(root, 'owed.txt'))).toBe(false)
  writeFileSync(join(root, 'edited.txt'), 'hand')
  expect(finishPendingFiles(open(ledger.home))).toEqual([])
  expect(['owed.txt', 'edited.txt'].map((path) => readFileSync(join(root, path), 'utf8'))).toEqual([
    'host',
    'hand',
  ])
})

test('a write replaces a link and never follows it', () => {
  const [ledger, root, outside] = [open(), tempDir(), tempDir()]
  symlinkSync(join(outside, 'target'), join(root, 'file'))
  symlinkSync(outside, join(root, 'folder'))
  changeFiles(ledger, root, [{ path: 'file', content: 'x' }])
  expect(() => changeFiles(ledger, root, [{ path: 'folder/target', content: 'x' }])).toThrow('leads outside')
  expect(existsSync(join(outside, 'target'))).toBe(false)
})

test('a damaged frozen copy is named, not served', () => {
  const { blobs } = open()
  const hash = blobs.put('frozen')
  writeFileSync(join(blobs.dir, hash.slice(0, 2), hash.slice(2)), 'thawed')
  expect(() => blobs.get(hash)).toThrow('is damaged')
  expect(() => blobs.get('../ledger.db')).toThrow('no frozen copy')
})

test('one volunteer leads at a time', () => {
  const home = tempDir()
  const [headless, first, second] = [new Leadership(home), new Leadership(home), new Leadership(home)]
  first.volunteer()
  second.volunteer()
  expect([headless.leads(), first.leads(), second.leads()]).toEqual([false, true, false])
  first.resign()
  expect(second.leads()).toBe(true)
  second.resign()
})
