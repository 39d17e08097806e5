import type { Page } from '@workbench/shared/page'
import type { RunSummary } from '@workbench/shared/runs'
import { Author, cli, expect, type Fix, MEAN_FIX, openPanel, test } from '../../harness/index.ts'

const ADD_FIX: Fix = {
  title: 'Add numbers given as text',
  requirement: "`add('2', 3)` gives 5.",
  source: 'src/calculator.js',
  from: 'a + b',
  to: 'Number(a) + Number(b)',
  testFile: 'test/text.test.js',
  test: "import assert from 'node:assert/strict'\nimport { add } from '../src/calculator.js'\n\nassert.equal(add('2', 3), 5)\n",
  command: 'node --test',
}

const promote = (author: Author) => author.agent.call('recursive_worktree', { action: 'promote' })

test('two runs go on at once in two worktrees, and both are promoted @long', async ({ dsh, repo, page }) => {
  const authors = await Promise.all(
    [MEAN_FIX, ADD_FIX].map((fix) => Author.start(dsh, repo, { fix, track: 'feature', worktree: true })),
  )
  const board = async () => (await dsh.api<Page<RunSummary>>(`/runs?workspace=${repo.path}`)).items
  expect((await board()).map(({ worktree }) => worktree).toSorted()).toEqual(
    authors.map(({ id }) => `recursive/${id}`).toSorted(),
  )
  expect(await promote(authors[0]!)).toContain('Only a complete run')
  expect(await authors[0]!.rewrite(MEAN_FIX.source, () => '')).toContain('"outside-worktree"')

  await Promise.all(authors.map((author) => author.advanceTo()))
  expect(repo.git('status', '--porcelain')).toBe('')
  expect(await authors[0]!.agent.call('recursive_worktree')).toContain('0 commits ahead of main')
  const panel = await openPanel(page, dsh, 'runs', repo.path, authors[0]!.id)
  await panel.getByRole('button', { name: 'Merge' }).click()
  await expect(panel).toContainText('Merged into your checkout')
  await expect(panel).not.toContainText('Not merged yet')
  expect(await promote(authors[1]!)).toContain('has not been tested')

  expect(await board()).toMatchObject([
    { state: 'complete', worktree: null },
    { state: 'complete', worktree: null },
  ])
  for (const { fix, id } of authors) {
    expect(repo.read(fix.source)).toContain(fix.to)
    expect(repo.read('.recursive/DECISIONS.md')).toContain(id)
  }
  expect(repo.git('status', '--porcelain')).toBe('')
  expect((await cli(['runs', 'verify', '--complete', '--root', repo.path], { env: dsh.env })).exitCode).toBe(
    0,
  )
})

test('a dirty checkout, a conflict or a late edit stops a promotion and loses nothing', async ({
  dsh,
  repo,
}) => {
  const author = await Author.start(dsh, repo, { worktree: true })
  await author.advanceTo()
  const { source } = author.fix
  const theirs = repo.read(author.root + source)

  repo.write(author.root + source, `${theirs}// unsigned\n`)
  expect(await promote(author)).toContain('changed since the run was signed off')
  repo.write(author.root + source, theirs)

  const mine = repo.read(source).replace(author.fix.from, 'return total / Math.max(1, numbers.length)')
  repo.write(source, mine)
  expect(await promote(author)).toContain('changes in the way')
  expect(repo.read(source)).toBe(mine)

  const head = repo.commit('Fix it another way')
  expect(await promote(author)).toContain(`conflicts with main in ${source}`)
  expect([repo.git('rev-parse', 'HEAD'), repo.git('status', '--porcelain'), repo.read(source)]).toEqual([
    head,
    '',
    mine,
  ])
  expect(repo.read(author.root + source)).toBe(theirs)
  expect((await author.detail()).state).toBe('complete')

  repo.git('revert', '--no-edit', 'HEAD')
  repo.write('README.md', 'Unrelated and uncommitted.\n')
  expect(await promote(author)).toContain('is merged into main')
  expect([repo.read(source), repo.read('README.md')]).toEqual([theirs, 'Unrelated and uncommitted.\n'])
})

test('a run exports as a summary for a pull request', async ({ dsh, repo }) => {
  const author = await Author.start(dsh, repo, { track: 'feature' })
  await author.advanceTo()
  const { markdown } = await dsh.api<{ markdown: string }>(`/run/export?${new URLSearchParams(author.ref)}`)
  expect(markdown).toMatch(/## What was asked[^]*\*\*R1\*\* `mean\(\[\]\)` gives 0/)
  expect(markdown).toMatch(/## What changed[^]*`src\/statistics.js` modified, \+1 −1/)
  expect(markdown).toMatch(
    /## What was witnessed\n\n- `node --test`: failed with exit code 1.*\n- `node --test`: passed/,
  )
  expect(markdown).toContain('APPROVE by an independent agent in round 1')
  expect(markdown).toMatch(/## Who approved\n\n- person \(Test browser\), \d{4}-\d\d-\d\d: approve/)
})
