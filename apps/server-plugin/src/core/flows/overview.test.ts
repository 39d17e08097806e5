import { join } from 'node:path'
import { expect, test } from 'vitest'
import { filesFolder, getHome } from '../learning/index.ts'
import { learningRig } from '../learning/testing/setup.ts'
import { recordWorklog } from '../learning/history/worklogs.ts'
import { ID, testSession } from '../polish/testing/session.ts'
import { hanging, rig as researchRig } from '../research/testing/rig.ts'
import { askPerson } from '../runs/questions.ts'
import { initRun } from '../runs/ops/init.ts'
import { writeAtomic } from '../store/files.ts'
import { ANALYST, testShop } from '../team/testing/shop.ts'
import { PERSON, testWorkbench } from '../testing/setup.ts'
import { damagedFiles } from './health.ts'
import { newDecisions, overviewOf } from './overview.ts'
import { searchRecords } from './search/search.ts'

const EPOCH = new Date(0)

async function rigWithRun(title: string) {
  const rig = learningRig()
  const options = { title, request: '', track: 'quick', worktree: false, approvals: false } as const
  const { run } = (await initRun(rig.runs, rig.agent, { ...options, workspace: rig.repo.root })).work
  return { ...rig, run }
}

test('Work in progress shows its tokens, and only later changes are news', async () => {
  const shop = await testShop()
  const id = await shop.dispatch(PERSON, 'Count the orders')
  shop.workerOf(id).tokens = 1234
  const before = shop.clock.now
  await shop.later(1)
  await shop.send(PERSON, { to: [ANALYST], subject: 'One more thing' })

  const { running, changed } = await overviewOf(shop.team, before)
  expect(running.items).toMatchObject([
    { title: 'Count the orders', tokens: 1234, path: ['team', 'work', id] },
  ])
  expect(changed).toMatchObject({ total: 1, items: [{ kind: 'mail', title: 'One more thing' }] })
})

test('a run waits while it has an open decision, which is new only once', async () => {
  const { team, runs, run, ledger } = await rigWithRun('Fix the sum')
  const { cursor } = newDecisions(ledger, undefined)
  askPerson(runs, run, 'tdd-mode', { reason: 'A constant' })
  // This host cannot read sessions, which costs the figure and not the line.
  expect((await overviewOf(team, EPOCH)).running.items).toMatchObject([
    { title: 'Fix the sum', standing: 'waiting', tokens: null },
  ])
  const next = newDecisions(ledger, cursor)
  expect(next.items).toMatchObject([{ kind: 'tdd-mode' }])
  expect(newDecisions(ledger, next.cursor).items).toEqual([])
  expect(newDecisions(ledger, undefined).items).toEqual([])
})

test('among 10,000 rows, the lists are cut and the totals are whole', async () => {
  const { ledger, runs, team } = learningRig()
  const { address } = getHome(team, 'personal:default')
  ledger.run(
    `WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 10000)
     INSERT INTO projects SELECT i, i, '${address}', NULL, 'Launch ' || i, '', '[]', 'open',
       strftime('%Y-%m-%dT%H:%M:%fZ', i, 'unixepoch') FROM n`,
  )
  const { changed } = await overviewOf(team, EPOCH)
  expect([changed.total, changed.items.length, changed.items[0]!.title]).toEqual([10_000, 12, 'Launch 10000'])
  const { items, more } = await searchRecords(runs, 'launch')
  expect([items.length, more, items[0]!.title]).toEqual([30, true, 'Launch 10000'])
})

test('health names the damaged files of a Home and of a run', async () => {
  const rig = await rigWithRun('Fix the sum')
  expect(await damagedFiles(rig.team, rig.runs)).toEqual([])
  const damaged = [
    join(filesFolder(rig.learning, rig.personal), 'home.yaml'),
    join(rig.run.dir, 'locks/run.json'),
  ]
  for (const file of damaged) writeAtomic(file, '{ [')
  expect((await damagedFiles(rig.team, rig.runs)).map(({ file }) => file)).toEqual(damaged)
})

test('a polish session is in progress, and a request leads into it', async () => {
  const session = testSession()
  await session.ask('Make the button rounder')
  const { team, runs } = testWorkbench(session.ledger.home)
  expect((await overviewOf(team, EPOCH)).running.items).toMatchObject([
    { standing: 'active', path: ['polish', ID] },
  ])
  expect((await searchRecords(runs, 'rounder')).items).toMatchObject([
    { kind: 'unit', path: ['polish', ID, '1'] },
  ])
})

test('research shows its budget, and an experiment leads to its try', async () => {
  const lab = researchRig([{ 'src/b.txt': '5\n' }, hanging])
  const id = await lab.start({ max_tokens: 50_000 })
  await expect
    .poll(async () => (await searchRecords(lab.runs, 'idea 1')).items, { timeout: 10_000 })
    .toMatchObject([{ kind: 'try', path: ['research', id, '1'] }])
  expect((await overviewOf(lab.team, EPOCH)).running.items).toMatchObject([
    { title: 'Lower the cost', tokens: 0, tokenBudget: 50_000, path: ['research', id] },
  ])
})

test('a Worklog and a Home are found', async () => {
  const { learning, agent, runs, personal } = learningRig()
  const log = { title: 'Tidied', body: 'Removed the shim', status: 'completed', automatic: false } as const
  const { id } = recordWorklog(learning, agent, { ...log, files: [] })
  const paths = async (query: string) => (await searchRecords(runs, query)).items.map(({ path }) => path)
  expect(await paths('shim')).toEqual([['learning', personal.address, 'worklogs', id]])
  expect(await paths(personal.address)).toContainEqual(['learning', personal.address])
})
