import { expect, test } from 'vitest'
import { parsePatch } from './patch.ts'

test('lines are numbered on both sides, across hunks', () => {
  const patch =
    '@@ -3,2 +3,2 @@ f\n keep\n--- old\n+++ new\n\\ No newline at end of file\n@@ -0,0 +20 @@\n+last\n'
  expect(parsePatch(patch)).toMatchObject([
    { kind: 'hunk' },
    { kind: 'context', oldLine: 3, newLine: 3 },
    { kind: 'removed', text: '-- old', oldLine: 4, newLine: null },
    { kind: 'added', text: '++ new', oldLine: null, newLine: 4 },
    { kind: 'hunk' },
    { kind: 'added', newLine: 20 },
  ])
})

test('the words that differ between a line and its replacement are marked', () => {
  const [, before, after] = parsePatch('@@ -1 +1 @@\n-return total - tax\n+return totals + tax')
  expect(before).toMatchObject({ changed: [7, 14] })
  expect(after).toMatchObject({ changed: [7, 15] })
})

test('unrelated lines are not marked', () => {
  for (const row of parsePatch('@@ -1 +1 @@\n-  alpha\n+  beta')) expect(row).not.toHaveProperty('changed')
})
