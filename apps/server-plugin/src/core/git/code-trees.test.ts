import { chmodSync, mkdirSync, readdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { tempDir, tempRepo } from '../testing/setup.ts'
import { CodeTrees } from './code-trees.ts'

function setup(files?: Record<string, string>) {
  const repo = tempRepo(files)
  const trees = new CodeTrees(tempDir())
  return { ...repo, trees, snapshot: () => trees.snapshot(repo.root) }
}

test('the tree is the tracked and unignored content outside .recursive/, and a commit does not change it', async () => {
  const { write, git, commit, snapshot, root } = setup({ '.gitignore': '*.tmp\n', 'src/a.js': 'one\n' })
  const start = await snapshot()
  expect(start).toBe(git('rev-parse', 'HEAD^{tree}'))
  write('build.tmp', 'ignored')
  write('.recursive/run/x/00-requirements.md', 'notes')
  expect(await snapshot()).toBe(start)

  write('src/新 file.js', 'new\n')
  const added = await snapshot()
  expect(added).not.toBe(start)
  commit()
  expect(await snapshot()).toBe(added)
  git('add', '--force', 'build.tmp')
  expect(await snapshot()).not.toBe(added)
  git('rm', '--cached', 'build.tmp')
  rmSync(join(root, 'src/新 file.js'))
  expect(await snapshot()).toBe(start)
})

test('an edit of the same size in the same instant is seen', async () => {
  const { root, snapshot } = setup()
  const seen = new Set<string>()
  for (const text of ['one\n', 'two\n', 'six\n', 'ten\n']) {
    writeFileSync(join(root, 'src/a.js'), text)
    seen.add(await snapshot())
  }
  expect(seen.size).toBe(4)
})

test('a diff lists each kind of change with its own hunks', async () => {
  const { root, write, first, trees, snapshot } = setup({
    'a link': 'file\n',
    'b.sh': 'x\n',
    'c.txt': 'gone\n',
    'd.txt': 'old\n',
    folder: 'file\n',
  })
  for (const path of ['a link', 'c.txt', 'folder']) rmSync(join(root, path))
  symlinkSync('d.txt', join(root, 'a link'))
  chmodSync(join(root, 'b.sh'), 0o755)
  write('d.txt', 'diff --git a/x b/x\n')
  write('e.bin', new Uint8Array([0, 1, 2]))
  write('folder/inner.txt', 'inner\n')
  const { files } = await trees.diff(root, first, await snapshot())
  expect(files).toMatchObject([
    { path: 'a link', status: 'modified' },
    { path: 'b.sh', patch: '' },
    { path: 'c.txt', status: 'deleted', removed: 1, patch: expect.stringContaining('-gone') },
    { path: 'd.txt', added: 1, removed: 1, patch: '@@ -1 +1 @@\n-old\n+diff --git a/x b/x\n' },
    { path: 'e.bin', status: 'added', patch: null },
    { path: 'folder', status: 'deleted' },
    { path: 'folder/inner.txt', status: 'added', patch: expect.stringContaining('+inner') },
  ])
})

test('a workspace inside a repository has its own tree and paths', async () => {
  const { root, write, first, trees } = setup({ 'packages/app/a.js': 'one\n', 'other.js': 'one\n' })
  const app = join(root, 'packages/app')
  const start = await trees.snapshot(app)
  write('other.js', 'two\n')
  mkdirSync(join(app, '.recursive'))
  write('packages/app/.recursive/STATE.md', 'x')
  expect(await trees.snapshot(app)).toBe(start)
  write('packages/app/a.js', 'two\n')
  expect((await trees.diff(app, first, await trees.snapshot(app))).files.map(({ path }) => path)).toEqual([
    'a.js',
  ])
})

test('a sparse checkout and an empty submodule are no change', async () => {
  const { root, git, snapshot } = setup({ 'kept/a.js': 'one\n', 'left/b.js': 'two\n' })
  mkdirSync(join(root, 'kept/vendor'))
  git('update-index', '--add', '--cacheinfo', `160000,${'a'.repeat(40)},kept/vendor`)
  git('commit', '--message', 'Add a submodule')
  git('sparse-checkout', 'set', 'kept')
  expect([await snapshot(), await snapshot()]).toEqual(Array(2).fill(git('rev-parse', 'HEAD^{tree}')))
})

test('an index that has not been used for a week goes when the next is made', async () => {
  const dir = tempDir()
  const trees = new CodeTrees(dir)
  const indexes = () => readdirSync(dir).filter((name) => name.endsWith('.index'))
  for (const { root } of [tempRepo(), tempRepo()]) await trees.snapshot(root)
  expect(indexes()).toHaveLength(2)
  using _later = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 8 * 86_400_000)
  await trees.snapshot(tempRepo().root)
  expect(indexes()).toHaveLength(1)
})
