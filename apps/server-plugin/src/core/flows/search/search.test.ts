import { appendFileSync, copyFileSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { PHASE } from '@workbench/shared/phases'
import { expect, test, vi } from 'vitest'
import { changeAsset } from '../../learning/assets/store.ts'
import { learningRig } from '../../learning/testing/setup.ts'
import type { Runs } from '../../runs/context.ts'
import { initRun } from '../../runs/ops/init.ts'
import { setAsideFolder } from '../../store/damage/set-aside.ts'
import { writeAtomic } from '../../store/files.ts'
import { testWorkbench } from '../../testing/setup.ts'
import { searchRecords } from './search.ts'
import { WordIndex } from './word-index.ts'

const EDIT = { author: 'test', reason: '' }

const queued = ({ ledger }: Runs) => ledger.all("SELECT * FROM unsearched WHERE kind = 'lesson'").length

/** Asks before and after the index has caught up, which must make no difference. */
async function titlesIn(runs: Runs, query: string) {
  const found = await searchRecords(runs, query)
  await runs.serial.idle()
  expect((await searchRecords(runs, query)).items).toEqual(expect.arrayContaining(found.items))
  expect((await searchRecords(runs, query)).items).toHaveLength(found.items.length)
  return found.items.map(({ title }) => title)
}

function rig() {
  const made = learningRig()
  const index = join(made.home, 'search-1.db')
  return { ...made, index, titles: (query: string) => titlesIn(made.runs, query) }
}

async function rigWithRun(title: string) {
  const made = rig()
  const options = { title, request: '', track: 'quick', worktree: false, approvals: false } as const
  const { run } = (await initRun(made.runs, made.agent, { ...options, workspace: made.repo.root })).work
  return { ...made, run }
}

test('search takes words in any order, case and script, and wildcards as text', async () => {
  const { save, titles, repo } = await rigWithRun('修复结账页面')
  await save('Deploy on Fridays', { body: 'Ask about the Überweisung first.' })
  await save('Keep 100% of the margin')
  await save('A later note', { body: 'We deploy by hand, in the morning.' })
  repo.write(`.recursive/run/07-imported/${PHASE.requirements}`, '# Imported\n')

  expect(await titles('结账')).toEqual(['修复结账页面'])
  expect(await titles('DEPLOY')).toEqual(['Deploy on Fridays', 'A later note'])
  expect(await titles('üBERWEISUNG deploy')).toEqual(['Deploy on Fridays'])
  expect(await titles('%')).toEqual(['Keep 100% of the margin'])
  expect(await titles('imported')).toEqual(['07-imported'])
  for (const nothing of ['', '\0', 'ü*g', 'ü[', 'depl_y', "' OR 1=1", '\\'])
    expect(await titles(nothing)).toEqual([])
})

test('search follows edits and reads artifacts', async () => {
  const { save, titles, repo, run, learning, personal } = await rigWithRun('Fix the sum')
  const asset = await save('Deploy on Fridays', { body: '先看退款的合计' })
  for (const query of ['款', '退款', '退款的合', 'ri', 'riday'])
    expect(await titles(query)).toEqual([asset.title])
  expect(await titles('款退')).toEqual([])

  changeAsset(learning, personal, asset, { title: 'Deploy on Tuesdays' }, { author: 'test', reason: '' })
  expect([await titles('fridays'), await titles('deploy')]).toEqual([[], ['Deploy on Tuesdays']])

  const requirements = join(run.dir, PHASE.requirements)
  appendFileSync(requirements, '\nCall roundHalfUp.\n')
  repo.write(`.recursive/run/07-imported/${PHASE.plan}`, 'Keep 四舍五入.\n')
  expect([await titles('halfup'), await titles('五入')]).toEqual([['Fix the sum'], ['07-imported']])
  writeAtomic(requirements, 'Truncate.\n')
  rmSync(join(repo.root, '.recursive/run/07-imported'), { recursive: true })
  expect([await titles('halfup'), await titles('五入')]).toEqual([[], []])
})

test('a title that the server worded is found in Chinese too', async () => {
  expect(await rig().titles('个人')).toEqual(['My personal Home'])
})

test('a record waits once to be indexed, however often it changes', async () => {
  const { save, titles, runs, learning, personal } = rig()
  let asset = await save('Deploy on Fridays')
  for (const title of ['One', 'Two', 'Three']) asset = changeAsset(learning, personal, asset, { title }, EDIT)
  expect(queued(runs)).toBe(1)
  runs.ledger.run("INSERT INTO unsearched VALUES ('lesson', 999)")
  await searchRecords(runs, 'three')
  await runs.serial.idle()
  expect(queued(runs)).toBe(0)
  expect(await titles('three')).toEqual(['Three'])
})

test('a damaged index is made again, and the ledger is left alone', async () => {
  const { save, titles, index, runs } = rig()
  await save('Deploy on Fridays')
  for (const start of [0, 4096]) {
    await titles('deploy')
    writeFileSync(index, readFileSync(index).fill(0xab, start))
    expect([await titles('deploy'), queued(runs)]).toEqual([['Deploy on Fridays'], 0])
  }

  await save('Deploy by hand')
  const corrupt = Object.assign(new Error('database disk image is malformed'), { errcode: 11 })
  using _put = vi.spyOn(WordIndex.prototype, 'put').mockThrowOnce(corrupt)
  expect(await titles('deploy')).toHaveLength(2)
  await runs.serial.idle()
})

test('a search is right while the index has no room', async () => {
  const { save, titles, runs, learning, personal } = rig()
  const asset = await save('Deploy on Fridays', { body: 'Always.' })
  await titles('deploy')
  changeAsset(learning, personal, asset, { title: 'Deploy on Tuesdays' }, EDIT)
  using _put = vi.spyOn(WordIndex.prototype, 'put').mockThrow(new Error('database or disk is full'))
  expect([await titles('fridays'), await titles('tuesdays')]).toEqual([[], ['Deploy on Tuesdays']])
  await runs.serial.idle()
  expect(queued(runs)).toBe(1)
})

test('two processes share the index, and one from a backup is not believed', async () => {
  const { save, titles, index, home } = rig()
  const other = testWorkbench(home).runs
  await save('Deploy on Fridays')
  expect(await Promise.all([titles('deploy'), titlesIn(other, 'deploy')])).toMatchObject([
    { length: 1 },
    { length: 1 },
  ])
  copyFileSync(index, `${index}.kept`)
  await save('Deploy by hand')
  expect([await titlesIn(other, 'hand'), await titles('hand')]).toEqual(Array(2).fill(['Deploy by hand']))
  copyFileSync(`${index}.kept`, index)
  expect(await titles('hand')).toEqual(['Deploy by hand'])
})

test('a record that was set aside is not found, and the others are after a rebuild', async () => {
  const { save, titles, ledger, home } = rig()
  const insert =
    "INSERT INTO projects VALUES (NULL, ?, 'personal:default', NULL, ?, '', '[]', 'open', '2026-01-01')"
  ledger.run(insert, 'p-1', 'Deploy the shop')
  await save('Deploy on Fridays')
  expect(await titles('deploy')).toHaveLength(2)
  ledger.run("UPDATE projects SET status = 'bewildered'")
  ledger.setAsideDamaged()
  // It takes the rowid of the one that is gone.
  ledger.run(insert, 'p-2', 'Paint the shop')
  expect(await titles('deploy')).toEqual(['Deploy on Fridays'])
  ledger.rebuild()
  expect([await titles('deploy'), await titles('shop')]).toEqual([['Deploy on Fridays'], ['Paint the shop']])
  rmSync(setAsideFolder(home), { recursive: true })
})
