import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { ResearchDetail } from '@workbench/shared/research'
import { expect, test, vi } from 'vitest'
import { PERSON, tempRepo } from '../../testing/setup.ts'
import { controlResearch } from '../control.ts'
import { prune } from '../prune.ts'
import { toTsv } from '../report.ts'
import { FILES, hanging, rig, silent, untilAborted } from '../testing/rig.ts'
import { runDetail, tryEvidence } from '../views.ts'
import { historyOf } from './brief.ts'

const statesOf = ({ tries }: ResearchDetail) => tries.slice(1).map(({ state }) => state)
const b = (value: number) => ({ 'src/b.txt': `${value}\n` })
const bIn = (folder: string) => Number(readFileSync(join(folder, 'src/b.txt'), 'utf8'))

test('a try written beside a winner is carried over, or set aside at no cost if it conflicts', async () => {
  const lab = rig([
    { 'src/a.txt': '40\n\n\n\n\n30\n' },
    { 'src/a.txt': '50\n\n\n\n\n10\n' },
    { 'src/a.txt': '40\n\n\n\n\n20\n' },
    b(5),
  ])
  const run = await lab.finish({ max_experiments: 3 })
  expect(statesOf(run)).toEqual(['kept', 'kept', 'superseded', 'kept'])
  expect(run).toMatchObject({ best: { value: 55 }, gain: { value: 45 }, spent: { tries: 3 } })
  expect(lab.repo.git('log', '--format=%s', `main..${run.best!.commit}`)).toBe('Idea 4\nIdea 2\nIdea 1')
  expect(lab.seen.briefs[1]).toContain('#1 [being measured')
})

test('each kind of failure costs its try, and several in a row stop the run until it is resumed', async () => {
  const lab = rig(
    [{ 'package.json': '{ }' }, { 'src/b.txt': 'x' }, b(25), silent, hanging, { 'cache.tmp': '' }, b(1)],
    {
      research: { maxFailuresInRow: 3, proposalTimeoutSeconds: 0.05 },
    },
  )
  const run = await lab.finish({ mutable_globs: ['**', '!*.tmp'] })
  expect(statesOf(run)).toEqual(['forbidden', 'crashed', 'no-gain', 'bad-report', 'timed-out', 'forbidden'])
  expect(run.tries[1]!.reason).toBe('package.json is protected.')
  expect(run).toMatchObject({
    state: 'round-failed',
    reason: expect.stringMatching(/^3 tries in a row.*\ncache.tmp is outside/),
  })
  await lab.control(run.id, 'resume')
  expect(await lab.ended(run.id)).toMatchObject({ state: 'budget-limited', best: { value: 81 } })
  const waiting = lab.decisions.list({ status: 'open', offset: 0, limit: 10 }).items
  expect(waiting.map(({ kind }) => kind)).toEqual(['research-outcome', 'proposal'])
})

test('code that rewrites the evaluator as it runs is rejected', async () => {
  const lab = rig([b(1), b(10)], {
    onCommand: ({ cwd }) => void (bIn(cwd) === 1 && writeFileSync(join(cwd, 'eval.txt'), 'mine')),
  })
  expect(statesOf(await lab.finish())).toEqual(['forbidden', 'kept'])
})

test('an untracked dataset is linked in, and a change to it blocks the run until it is put back', async () => {
  const lab = rig([b(1)], {
    evaluator: { dataset: { kind: 'local', files: ['data/数据.csv', 'data/Z.csv'] } },
    onCommand({ cwd }) {
      expect(existsSync(join(cwd, 'node_modules/dep/index.js'))).toBe(true)
      if (bIn(cwd) === 1 && tamper-- > 0) lab.repo.write('data/Z.csv', 'other')
    },
  })
  let tamper = 1
  for (const path of ['data/数据.csv', 'data/Z.csv', 'node_modules/dep/index.js'])
    lab.repo.write(path, 'rows')
  const { id, state, reason } = await lab.finish()
  expect([state, reason]).toEqual(['blocked', expect.stringContaining('data/Z.csv changed')])
  await lab.control(id, 'resume')
  expect((await lab.ended(id)).state).toBe('blocked')
  lab.repo.write('data/Z.csv', 'rows')
  await lab.control(id, 'resume')
  expect(statesOf(await lab.ended(id))).toEqual(['kept'])
  expect(lab.repo.git('status', '--porcelain', '--ignored')).toBe('!! data/\n!! node_modules/')
})

test('a baseline that fails says why, and starts no agent', async () => {
  const lab = rig([b(1)], {
    onCommand: () => ({ exitCode: 3, output: `TypeError: no such thing\n${'  at main\n'.repeat(3000)}` }),
  })
  expect(await lab.finish()).toMatchObject({
    state: 'baseline-blocked',
    reason: expect.stringMatching(/exited with 3.*\n.*TypeError: no such thing/),
    spent: { tries: 0 },
  })
  expect(lab.seen.briefs).toEqual([])
})

test('two processes on one home never measure at once', async () => {
  let [atOnce, most] = [0, 0]
  const onCommand = async () => {
    most = Math.max(most, ++atOnce)
    await new Promise((resolve) => setTimeout(resolve, 60))
    atOnce--
  }
  const one = rig([b(1)], { onCommand })
  const two = rig([b(2)], { onCommand, home: one.home })
  const runs = await Promise.all([one.finish(), two.finish()])
  expect([...runs.map(statesOf), most]).toEqual([['kept'], ['kept'], 1])
})

test('the time budget stops a measurement, and the gain so far goes to Review', async () => {
  const lab = rig([b(10), b(1)], {
    research: { overlap: false },
    async onCommand({ cwd, signal }) {
      if (bIn(cwd) !== 1) return undefined
      vi.advanceTimersByTime(60_000)
      return untilAborted(signal).then(() => ({ exitCode: null, output: '' }))
    },
  })
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
  const run = await lab.finish({ max_minutes: 1 }).finally(vi.useRealTimers)
  expect([run.reason, ...statesOf(run)]).toEqual(['The 1-minute budget is used up.', 'kept', 'cancelled'])
  expect(bIn(run.worktree!)).toBe(10)
  expect(run.outcome).toMatchObject({ answer: null })
})

test('a run that a shutdown interrupted resumes only with the evaluator that it began with', async () => {
  const first = rig([b(10), hanging], { evaluator: { environment: { A: '1', B: '2' } } })
  const id = await first.start()
  await expect.poll(() => runDetail(first.research, id).gain, { timeout: 20_000 }).not.toBeNull()
  await first.close()
  const changed = rig([], { home: first.home, evaluator: { environment: { A: '1', B: '3' } } }, first.repo)
  await expect(changed.control(id, 'resume')).rejects.toThrow('has changed since')
  const stranger = { kind: 'agent', sessionId: 's', workspace: first.home } as const
  await expect(controlResearch(changed.research, stranger, id, { action: 'cancel' })).rejects.toThrow(
    'another repository',
  )
  const same = rig([b(5)], { home: first.home, evaluator: { environment: { B: 2, A: 1 } } }, first.repo)
  await same.control(id, 'resume')
  expect(statesOf(await same.ended(id))).toEqual(['kept', 'kept'])
})

test("neither a rewritten .git file nor the repository's hooks and filters reach the host's Git", async () => {
  const repo = tempRepo({ ...FILES, '.gitattributes': '*.txt filter=mark text eol=crlf\n' })
  const mark = join(repo.root, '.git', 'ran')
  repo.git('config', 'filter.mark.smudge', `touch ${mark}; cat`)
  writeFileSync(join(repo.root, '.git/hooks/post-checkout'), `#!/bin/sh\ntouch ${mark}\n`, { mode: 0o755 })
  const lab = rig([{ '.git': `gitdir: ${repo.root}/.git\n`, ...b(30) }, b(1)], {}, repo)
  expect(statesOf(await lab.finish())).toEqual(['no-gain', 'kept'])
  expect([existsSync(mark), repo.git('rev-parse', 'HEAD'), repo.git('diff', '--cached')]).toEqual([
    false,
    repo.first,
    '',
  ])
})

test('a file committed with the wrong line endings is not taken for an edit', async () => {
  const repo = tempRepo({ ...FILES, 'README.md': 'one\r\ntwo\r\n' })
  repo.write('.gitattributes', '*.md text\n')
  repo.git('add', '.gitattributes')
  repo.git(
    'update-ref',
    'HEAD',
    repo.git('commit-tree', '-p', 'HEAD', '-m', 'Attributes', repo.git('write-tree')),
  )
  const lab = rig([{ 'README.md': 'one\r\ntwo\r\n', ...b(1) }], {}, repo)
  const run = await lab.finish()
  expect(statesOf(run)).toEqual(['kept'])
  expect(repo.git('diff', '--name-only', 'main', run.best!.commit)).toBe('src/b.txt')
})

test('a run starts from HEAD plus the evaluator, from any folder of the repository', async () => {
  const lab = rig([b(1)])
  lab.repo.write('eval.txt', 'edited\n')
  lab.repo.write('src/a.txt', '999\n')
  const run = await lab.ended(await lab.start({ run_tag: '../加速 A.lock' }, join(lab.repo.root, 'src')))
  expect(run).toMatchObject({
    id: expect.stringMatching(/^a-lock-\w{6}$/),
    baseline: 100,
    uncommitted: ['src/a.txt'],
  })
  expect(lab.repo.git('diff', '--name-only', 'main', run.best!.commit)).toBe('eval.txt\nsrc/b.txt')
})

test.each([
  [{ mutable_globs: ['../x'] }, 'from the top of the repository'],
  [{ mutable_globs: ['eval.txt'] }, 'match no committed file'],
  [{ repository: '..' }, 'leads outside'],
  [{ evaluator_id: 'other' }, 'only sum'],
])('refuses to start with %j', async (input, message) => {
  await expect(rig([]).start(input)).rejects.toThrow(message)
})

test('secrets leave logs and reasons, while facts that share their characters stay exact', async () => {
  const output = 'Error: refused s3cr3t at 10:01\n'
  const lab = rig([b(1), b(10)], {
    evaluator: { environment: { DB_PASSWORD: 's3cr3t', A: '0', B: '1', C: ':' } },
    onCommand: ({ cwd }) => (bIn(cwd) === 1 ? { exitCode: 1, output } : undefined),
  })
  const run = await lab.finish()
  expect(run.tries[1]!.reason).toBe(
    'The evaluator exited with 1 (candidate 1).\nError: refused [redacted DB_PASSWORD] at 10:01',
  )
  expect(JSON.stringify([run, lab.seen, await tryEvidence(lab.research, run.id, 1)])).not.toContain('s3cr3t')
  expect(lab.repo.git('cat-file', '-t', run.best!.commit)).toBe('commit')
})

test('old runs lose worktrees and logs, and their commits once the outcome is decided', async () => {
  const lab = rig([b(1)])
  const { id, worktree, outcome } = await lab.finish()
  const refs = () => lab.repo.git('for-each-ref', 'refs/autoresearch')
  await prune(lab.research)
  expect(existsSync(worktree!)).toBe(true)
  lab.seen.daysLater = 31
  await prune(lab.research)
  expect([existsSync(worktree!), (await tryEvidence(lab.research, id, 1)).log]).toEqual([false, null])
  expect(refs()).not.toBe('')
  const { hash } = await lab.decisions.detail(outcome!.decisionId)
  await lab.decisions.decide(PERSON, outcome!.decisionId, {
    option: 'drop',
    seen: hash,
    note: '',
    comments: [],
  })
  lab.seen.daysLater = 62
  await prune(lab.research)
  expect([refs(), lab.repo.git('branch', '--list')]).toEqual(['', '* main'])
  expect(runDetail(lab.research, id).best!.value).toBe(81)
})

test('the history is bounded and keeps what was kept, and the TSV keeps text as text', async () => {
  const run = await rig([b(1)]).finish()
  const kept = { ...run.tries[1]!, hypothesis: '=cmd()\t"x"\nnext' }
  const losers = Array.from({ length: 99 }, (_, n) => ({
    ...kept,
    n: n + 2,
    state: 'no-gain' as const,
    hypothesis: 'x'.repeat(500),
  }))
  const history = historyOf([kept, ...losers])
  expect(history.length).toBeLessThan(12_100)
  expect(history).toMatch(/older tries left out.*#1 \[kept\].*#100 /s)
  expect(
    toTsv({ ...run, tries: [kept] })
      .split('\n')[1]!
      .split('\t')
      .at(-2),
  ).toBe(`'=cmd() "x" next`)
})
