import { rmSync } from 'node:fs'
import { PHASE } from '@workbench/shared/phases'
import { Author, cli, expect, scratchDir, test } from '../../harness/index.ts'

const states = async (author: Author) =>
  Object.fromEntries((await author.detail()).artifacts.map(({ file, state }) => [file, state]))

test('a session starts with two run tools, and gains the rest once', async ({ dsh, repo }) => {
  const agent = await dsh.session(repo)
  const before = await agent.say('Hello')
  expect(before.toolNames.filter((name) => name.startsWith('recursive_')).toSorted()).toEqual([
    'recursive_init',
    'recursive_status',
  ])
  await agent.call('recursive_status')
  const entered = await agent.next()
  expect(entered.toolNames).toContain('recursive_lock')
  await agent.call('recursive_init', { title: 'Anything' })
  expect((await agent.next()).tools).toEqual(entered.tools)
  expect(await agent.call('skill', { name: 'recursive-requirements' })).toContain('recursive_lock')
})

test('a model that gets its arguments wrong is understood, or told the fix', async ({ dsh, repo }) => {
  const agent = await dsh.session(repo)
  await agent.say('Start a run')
  expect(await agent.call('recursive_init', {})).toContain('Give the run a short title')
  expect(await agent.call('recursive_init', { title: 'x', track: 'tiny' })).toContain(
    '"quick"|"feature"|"bugfix"|"audit"',
  )
  expect(await agent.call('recursive_init', '{"title": ')).toMatch(/JSON/i)
  const args = { Title: '修复 平均值', track: 'Quick', create_worktree: 'false', run_id: null }
  expect(await agent.call('recursive_init', args)).toContain('Run 01-修复-平均值')
  expect(await agent.call('recursive_init', args)).toContain('exists already')
  expect(await agent.call('recursive_init', { title: 'Escape', runId: '../../out' })).toContain('Run out,')
  expect(await agent.call('recursive_status', { runId: '01' })).toContain('修复 平均值')
  expect(await agent.call('recursive_status', { runId: 'nope' })).toContain('Its runs are:')
  expect(await agent.call('recursive_lock', { artifact: 'phase 99' })).toContain(
    'Use one of: 00-requirements.md',
  )
  expect(await agent.call('recursive_lock', { phase: 4 })).toContain('Its turn has not come')
  expect(await agent.call('recursive_lock', { reopen: true })).toContain('Unknown parameter reopen')

  const notRepository = await dsh.session({ path: scratchDir('plain') })
  await notRepository.say('Start a run')
  expect(await notRepository.call('recursive_init', { title: 'x' })).toContain('git init')
})

test('a heading or a gate inside a code fence does not count', async ({ dsh, repo }) => {
  const author = await Author.start(dsh, repo)
  await author.write(PHASE.requirements)
  await author.rewrite(author.path(PHASE.requirements), (text) =>
    text
      .replace('## Constraints', '```\n## Constraints\n```')
      .replace('Approval: PASS', '```\nApproval: PASS\n```'),
  )
  const refusal = await author.lock()
  expect(refusal).toMatch(/Constraints.*fence/)
  expect(refusal).toMatch(/Approval.*fence/)
})

test('a relocked plan leaves later phases stale until they are locked again, and the old version is kept', async ({
  dsh,
  repo,
}) => {
  const author = await Author.start(dsh, repo, { track: 'feature' })
  const { agent } = author
  await author.advanceTo(PHASE.review)
  const plan = repo.read(author.path(PHASE.plan))
  expect(await agent.call('recursive_phase', { action: 'reopen', phase: 'plan' })).toContain('needs a reason')
  await agent.call('recursive_phase', { action: 'reopen', phase: 'plan', reason: 'A step was missing.' })
  await author.rewrite(author.path(PHASE.plan), (text) =>
    text.replace('Run all tests.', 'Run all tests twice.'),
  )
  expect(await author.lock()).toContain(`Locked ${PHASE.plan}`)
  expect(await states(author)).toMatchObject({
    [PHASE.plan]: 'locked',
    [PHASE.implementation]: 'stale',
    [PHASE.review]: 'missing',
  })
  expect((await cli(['runs', 'verify', '--root', repo.path])).exitCode).toBe(1)

  expect(await author.lock()).toContain(`Locked ${PHASE.implementation}`)
  const { reopenings, receipts } = await author.detail()
  expect(reopenings).toMatchObject([{ file: PHASE.plan, reason: 'A step was missing.' }])
  expect(repo.read(author.path(reopenings[0]!.kept))).toBe(plan)
  expect(receipts[PHASE.plan]!.receipt!.previous_receipt_hash).toMatch(/^[0-9a-f]{64}$/)
  expect((await cli(['runs', 'verify', '--root', repo.path], { env: dsh.env })).exitCode).toBe(0)
})

test('a skipped phase has no file, the review is skipped only by the person, and an addendum locks', async ({
  dsh,
  repo,
}) => {
  const author = await Author.start(dsh, repo, { track: 'bugfix' })
  const skip = (phase: string) =>
    author.agent.call('recursive_phase', { action: 'skip', phase, reason: 'The cause is plain.' })
  await author.advanceTo(PHASE.rootCause)
  expect(await skip('02')).toContain('cannot be skipped')
  expect(await skip('1.5')).toContain('Skipped')
  expect(repo.has(author.path(PHASE.rootCause))).toBe(false)
  expect(repo.read(author.path('locks/01.5-root-cause.skip.json'))).toContain('The cause is plain.')

  await author.advanceTo(PHASE.review)
  expect(await skip('3.5')).toContain('Asked the person')
  await author.decide('approve')
  await author.advanceTo()

  const addendum = 'addenda/02-to-be-plan.addendum-01.md'
  expect(
    await author.agent.call('recursive_phase', { action: 'addendum', phase: '02', reason: 'A late note.' }),
  ).toContain(addendum)
  expect((await author.detail()).state).toBe('in-progress')
  await author.write(addendum)
  expect(await author.lock()).toContain(`Locked ${addendum}`)
  expect(await author.detail()).toMatchObject({ state: 'complete', addenda: [{ state: 'locked' }] })
})

test('a quick run that outgrows its size must move up, and keeps its text', async ({ dsh, repo }) => {
  const author = await Author.start(dsh, repo)
  await author.advanceTo(PHASE.implementation)
  await author.implement()
  await author.write(PHASE.implementation, {
    answers: { 'Changes Applied': '- `src/statistics.js`: words that must survive the move.' },
  })
  repo.write('src/big.js', '// more\n'.repeat(200))
  expect(await author.lock()).toContain('outgrown the quick track')

  await author.agent.call('recursive_phase', { action: 'track', track: 'feature' })
  expect(await states(author)).toMatchObject({
    [PHASE.requirements]: 'draft',
    [PHASE.worktree]: 'missing',
    [PHASE.asIs]: 'missing',
  })
  expect(repo.read(author.path(PHASE.requirements))).toMatch(/Workflow version[^]*`mean\(\[\]\)` gives 0/)
  rmSync(repo.file('src/big.js'))
  await author.advanceTo(PHASE.implementation)
  expect(repo.read(author.path(PHASE.implementation))).toContain('words that must survive the move')
  await author.write(PHASE.implementation)
  expect(await author.lock()).toContain('Locked')

  expect(await author.agent.call('recursive_phase', { track: 'quick' })).toContain('only the person')
  await dsh.api('/run/update', { body: { ...author.ref, track: 'quick' } })
  expect(repo.read(author.path(PHASE.requirements))).not.toContain('Workflow version')
})

test('/recursive takes a run forward with no model', async ({ dsh, repo }) => {
  const agent = await dsh.session(repo)
  const say = async (line: string) => (await agent.command(`/recursive ${line}`)).text!
  expect(await say('bootstrap')).toContain('.recursive/STATE.md')
  repo.write('.recursive/DECISIONS.md', 'Mine.\n')
  expect(await say('bootstrap')).toContain('nothing was written')
  expect(repo.read('.recursive/DECISIONS.md')).toBe('Mine.\n')

  const author = new Author(dsh, repo, agent, await say('init Mean of nothing --track quick'))
  expect(await say('list')).toContain('01-mean-of-nothing: in-progress')
  expect(await say(`lint ${author.id}`)).toContain('[placeholder]')
  expect(await agent.command(`/recursive lock ${author.id} --phase 00`)).toMatchObject({ kind: 'error' })
  expect(await say('check node --test --test-reporter=tap')).toMatch(
    /^PASSED: `node --test --test-reporter=tap`/,
  )
  await say('scratch append remember "this"')
  expect(await say('scratch read')).toContain('remember "this"')
  expect(await say('closeout --phase 00')).toContain('does not conform')
  expect(JSON.parse(repo.read(author.path('locks/00-requirements.closeout.receipt.json')))).toMatchObject({
    conforming: false,
  })
  expect(await say('frobnicate')).toContain('/recursive worktree create|status|promote')
  expect(dsh.model.requests).toEqual([])
})

test('a run made by another tool is continued, and its earlier locks stay claims', async ({ dsh, repo }) => {
  const first = await Author.start(dsh, repo, { track: 'feature' })
  await first.advanceTo(PHASE.implementation)
  repo.commit('Half a run')
  const path = scratchDir('clone')
  repo.git('clone', repo.path, path)
  const clone = Object.assign(Object.create(repo), { path })
  rmSync(clone.file(first.path('locks')), { recursive: true })

  const agent = await dsh.session(clone)
  await agent.say('Go on with the run.')
  const author = new Author(dsh, clone, agent, await agent.call('recursive_status'))
  expect(await author.detail()).toMatchObject({ track: null, phase: PHASE.implementation })
  await author.advanceTo()
  const run = await author.detail()
  expect(run).toMatchObject({ state: 'complete', track: 'feature' })
  expect(run.receipts[PHASE.plan]).toBeUndefined()
  expect(clone.read(author.path(PHASE.plan))).toBe(repo.read(author.path(PHASE.plan)))
})
