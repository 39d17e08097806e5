import { join } from 'node:path'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { tempDir } from '../core/testing/setup.ts'
import { describeCalls } from './tool-calls.ts'

const PATCH = [
  '*** Begin Patch',
  '*** Add File: 新 文件.md',
  '+Status: `LOCKED`',
  '+*** Delete File: only-text.md',
  '  *** Update File: src/old.js ',
  '*** Move to: src/new.js',
  '@@',
  '-one',
  '+two',
  '*** Delete File: gone.md\x85',
  '*** End Patch',
]

test.each(['\n', '\r\n'])('a patch with %j writes each file that it names', (ending) => {
  const root = tempDir()
  const calls = describeCalls('apply_patch', { input: PATCH.join(ending) }, root)
  expect(calls.map(({ kind, path, text }) => [kind, path, text.replaceAll('\r', '')])).toEqual([
    ['write', join(root, '新 文件.md'), 'Status: `LOCKED`\n*** Delete File: only-text.md'],
    ['write', join(root, 'src/old.js'), ''],
    ['write', join(root, 'src/new.js'), 'two'],
    ['write', join(root, 'gone.md'), ''],
  ])
})

test('whatever a patch holds, there is a call for the policy to judge', async () => {
  const root = tempDir()
  const lines = fc.array(fc.oneof(fc.constantFrom(...PATCH), fc.string())).map((each) => each.join('\n'))
  await fc.assert(
    fc.property(fc.oneof(lines, fc.jsonValue()), (input) => {
      expect(describeCalls('apply_patch', { input }, root)[0]?.tool).toBe('apply_patch')
    }),
    { seed: 1 },
  )
})
