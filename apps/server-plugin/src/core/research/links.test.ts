import { existsSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { writeAtomic } from '../store/files.ts'
import { tempRepo } from '../testing/setup.ts'
import { FILES, rig } from './testing/rig.ts'

test("in a monorepo, the evaluator finds an app's packages, its own cache and the candidate's library", async () => {
  const repo = tempRepo({ ...FILES, 'apps/shop/package.json': '{}' })
  const installed = 'apps/shop/node_modules'
  repo.write(`${installed}/dep/index.js`, 'dep')
  repo.write(`${installed}/.vite/deps.json`, 'mine')
  mkdirSync(join(repo.root, installed, '@shop'))
  symlinkSync('../../../../src', join(repo.root, installed, '@shop/library'))
  const seen: unknown[] = []
  const onCommand = ({ cwd }: { cwd: string }): void => {
    const read = (path: string) => readFileSync(join(cwd, installed, path), 'utf8').trim()
    seen.push([read('dep/index.js'), read('@shop/library/b.txt')])
    writeAtomic(join(cwd, installed, '.vite/deps.json'), 'theirs')
  }

  await rig([{ 'src/b.txt': '1\n' }], { onCommand }, repo).finish()

  expect([seen[0], seen.at(-1)]).toEqual([
    ['dep', '20'],
    ['dep', '1'],
  ])
  expect(readFileSync(join(repo.root, installed, '.vite/deps.json'), 'utf8')).toBe('mine')
  expect(existsSync(join(repo.root, installed, 'dep/index.js'))).toBe(true)
})
