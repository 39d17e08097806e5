import { expect, test } from 'vitest'
import { hrefOf, pathOf } from './route.ts'

test('a link holds any workspace path', () => {
  const path = ['runs', 'C:\\项目 #1/100%', '01-fix', 'addenda/a.md']
  expect(pathOf(hrefOf(path))).toEqual(path)
})

test('other hashes are not ours, and a mangled one opens the first area', () => {
  expect(pathOf('#workbench-pair=abc')).toBeNull()
  expect(pathOf('')).toBeNull()
  expect(pathOf('#workbench/runs/%E0%A4')).toEqual([])
})
