import { existsSync, renameSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { PHASE } from '@workbench/shared/phases'
import { expect, test, vi } from 'vitest'
import * as history from '../git/history.ts'
import { PERSON, tempDir, tempRepo, testWorkbench } from '../testing/setup.ts'
import { Sweeper } from './guard/sweep.ts'
import { addAddendum } from './ops/addendum.ts'
import { askGate } from './ops/ask.ts'
import { runChecks } from './ops/check.ts'
import { initRun } from './ops/init.ts'
import { lockPhase } from './ops/lock.ts'
import { reopenPhase } from './ops/reopen.ts'
import { skipFile } from './ops/skip.ts'
import { updateRun } from './ops/update.ts'
import { createWorktree } from './ops/worktree.ts'
import { openDecisions } from './questions.ts'
import { runAt } from './registry.ts'
import { inspect } from './state/inspect.ts'
import { liveRun } from './testing/live-run.ts'
import { presentRuns } from './views/board.ts'
import { withRun } from './work.ts'

type Live = Awaited<ReturnType<typeof liveRun>>

const MANY_LINES = 'line\n'.repeat(400)
const BASH = { kind: 'shell', tool: 'bash', script: 'true', cwd: '/' } as const

const block = ({ runs, agent, run }: Live) =>
  askGate(runs, agent, run, { gate: 'gate-block', reason: 'Stuck.' })
const openKinds = ({ runs, run }: Live) => openDecisions(runs, run).map(({ kind }) => kind)

test("the person's uncommitted work does not count against a quick run, and the run's own does", async () => {
  const repo = tempRepo()
  repo.write('notes.txt', MANY_LINES)
  const live = await liveRun({}, repo)
  await live.lock()
  expect(await live.lock()).toMatchObject({ kind: 'locked', file: PHASE.implementation })
  repo.write('src/b.js', MANY_LINES)
  await expect(live.lock()).rejects.toThrow('402 lines in 2 files')
})

test('a start that is cut short after its first commit is taken up by the same call', async () => {
  const { runs, agent, run } = await liveRun()
  const options = { request: '', track: 'quick', worktree: false, approvals: false } as const
  const start = () => initRun(runs, agent, { ...options, workspace: run.workspace, title: 'Second' })
  const queue = runs.serial.run.bind(runs.serial)
  vi.spyOn(runs.serial, 'run').mockImplementationOnce(queue).mockRejectedValueOnce(new Error('Killed'))
  await expect(start()).rejects.toThrow('Killed')
  expect(await start()).toMatchObject({ created: false, work: { run: { id: '02-second' } } })
})

test('an answer wakes the session that took the run over', async () => {
  const live = await liveRun()
  await block(live)
  await lockPhase(live.runs, { ...live.agent, sessionId: 'second' }, live.run, undefined).catch(
    () => undefined,
  )
  expect(openDecisions(live.runs, live.run)).toMatchObject([{ sessionId: 'second' }])
})

test('a reopening, a change of track and going unattended withdraw the questions that they make moot', async () => {
  const live = await liveRun()
  const { runs, agent, run } = live
  await live.lock()
  await block(live)
  await reopenPhase(runs, PERSON, run, '00', 'Start over.')
  expect(openKinds(live)).toEqual([])
  expect(await reopenPhase(runs, agent, run, '00', 'Again.')).toMatchObject({ kind: 'already-open' })

  await block(live)
  await updateRun(runs, PERSON, run, { track: 'feature' })
  expect(openKinds(live)).toEqual([])

  await askGate(runs, agent, run, { gate: 'tdd-mode', reason: 'Only wording.' })
  await updateRun(runs, PERSON, run, { unattended: true })
  expect(openKinds(live)).toEqual([])
})

test('a finished run can be abandoned only while an addendum keeps it open', async () => {
  const { runs, agent, run, finish } = await liveRun()
  await finish()
  const abandon = () => updateRun(runs, PERSON, run, { abandoned: true })
  await expect(abandon()).rejects.toThrow('A finished run')
  await addAddendum(runs, agent, run, '00', 'One more thing.')
  await abandon()
  expect((await inspect(runs, run)).records.meta?.abandoned).toBe(true)
})

test('a skipped phase that is reopened gets its file', async () => {
  const live = await liveRun({ track: 'bugfix' })
  const { runs, agent, run } = live
  for (let step = 0; step < 3; step++) await live.lock()
  await withRun(runs, agent, run, (work) =>
    skipFile(runs, work, PHASE.rootCause, { reason: 'Plain.', by: 'agent' }),
  )
  await reopenPhase(runs, agent, run, '01.5', 'Not so plain.')
  expect(live.read(PHASE.rootCause)).toContain('[[FILL')
})

test('a run that came broken from elsewhere can be reopened, as its finding says', async () => {
  const live = await liveRun()
  await live.lock()
  live.write(PHASE.requirements, `${live.read(PHASE.requirements)}\nMore.\n`)
  const { runs } = testWorkbench()
  const run = runAt(runs.ledger, live.repo.root, live.run.id)
  await expect(lockPhase(runs, live.agent, run, undefined)).rejects.toThrow('reopen it with a reason')
  await reopenPhase(runs, live.agent, run, '00', 'It was edited.')
  expect(await lockPhase(runs, live.agent, run, undefined)).toMatchObject({ kind: 'locked' })
})

test('a moved workspace keeps its logs, and its old questions can be removed', async () => {
  const live = await liveRun()
  const { runs, repo } = live
  const log = await live.check()
  await block(live)
  const moved = join(tempDir(), 'moved')
  renameSync(repo.root, moved)

  const { id } = openDecisions(runs, live.run)[0]!
  expect((await runs.decisions.detail(id)).subject).toBeNull()
  expect(openKinds(live)).toEqual(['gate-block'])

  const run = runAt(runs.ledger, moved, live.run.id)
  const { results } = await runChecks(runs, PERSON, run, { command: 'grep fixed src/a.js' })
  expect(results[0]!.check.log).toBe(log.replace('001', '002'))
})

test('restoring a deleted worktree brings the worktree back, not a run in the main checkout', async () => {
  const live = await liveRun({ worktree: true })
  const { runs, run, repo } = live
  rmSync(join(repo.root, '.worktrees'), { recursive: true })
  await inspect(runs, runAt(runs.ledger, repo.root, run.id))
  await live.decide('', 'restore')
  expect(runAt(runs.ledger, repo.root, run.id).root).toBe(run.root)
  expect(existsSync(join(run.root, 'src/a.js'))).toBe(true)
  expect(live.read(PHASE.requirements)).toContain('[[FILL')

  rmSync(run.root, { recursive: true })
  await inspect(runs, runAt(runs.ledger, repo.root, run.id))
  await live.decide('', 'keep')
  const again = { workspace: repo.root, title: 'Fix', request: '', worktree: true, approvals: false }
  await expect(initRun(runs, live.agent, { ...again, track: 'quick' })).rejects.toThrow('another runId')
})

test('a check that ends after its run moved to a worktree leaves its log there', async () => {
  const { runs, agent, run, repo } = await liveRun()
  vi.spyOn(runs.host.shell, 'run').mockImplementation(async () => {
    await createWorktree(runs, agent, run, undefined)
    return { exitCode: 0, output: 'ok' }
  })
  await runChecks(runs, agent, run, { command: 'true' })
  expect((await inspect(runs, runAt(runs.ledger, repo.root, run.id))).changes).toEqual([])
})

test('Git is asked little about a run on another branch, and deleting that branch is noticed', async () => {
  const live = await liveRun()
  const { runs, run, repo, agent } = live
  await live.finish()
  repo.git('switch', '--create', 'work')
  repo.commit()
  repo.git('switch', 'main')

  const { openHistory } = history
  const asked: string[] = []
  const spy = vi.spyOn(history, 'openHistory').mockImplementation(async (...place) => {
    const historyOf = await openHistory(...place)
    return (path, exists) => (asked.push(path), historyOf(path, exists))
  })
  expect(await presentRuns(runs, repo.root)).toEqual([])
  expect(asked).toEqual([])
  expect(await new Sweeper(runs).afterCall(agent, BASH)).toEqual([])
  expect(asked).toHaveLength(1)
  spy.mockRestore()

  repo.git('branch', '--delete', '--force', 'work')
  expect((await inspect(runs, run)).away).toBe(false)
  expect(await presentRuns(runs, repo.root)).toHaveLength(1)
})

test('Git is asked about all runs of another branch at once, and one that was deleted here is still missed', async () => {
  const { repo, runs, agent, run: deleted } = await liveRun()
  repo.commit()
  repo.git('switch', '--create', 'work')
  const options = { request: '', track: 'quick', worktree: false, approvals: false } as const
  for (const title of ['One', 'Two', 'Three'])
    await initRun(runs, agent, { ...options, title, workspace: repo.root })
  repo.commit()
  repo.git('switch', 'main')
  rmSync(deleted.dir, { recursive: true })
  repo.commit()

  using asked = vi.spyOn(history, 'openHistory')
  expect(await presentRuns(runs, repo.root)).toMatchObject([{ id: deleted.id }])
  expect(asked).toHaveBeenCalledOnce()
})

test('those who ask for a snapshot at once share one, and a later edit gets its own', async () => {
  const [{ trees }, repo] = [testWorkbench().runs, tempRepo()]
  const first = trees.snapshot(repo.root)
  expect(trees.snapshot(repo.root)).toBe(first)
  const before = await first
  repo.write('src/a.js', 'two\n')
  expect(await trees.snapshot(repo.root)).not.toBe(before)
})
