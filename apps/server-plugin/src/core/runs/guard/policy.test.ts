import { join } from 'node:path'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { writeAtomic } from '../../store/files.ts'
import { tempDir, testWorkbench } from '../../testing/setup.ts'
import { POLICY_FILE, POLICY_PATH, strictestRuling } from './policy.ts'
import { readPolicy } from './settings.ts'

const policy = (...rules: [string, string][]) =>
  POLICY_FILE.parse(JSON.stringify({ rules: rules.map(([pattern, verdict]) => ({ pattern, verdict })) }))

test('an exact pattern wins over a prefix, that over an inner wildcard, and that over *', () => {
  const rules = policy(['*', 'deny'], ['w*h', 'ask'], ['web_*', 'allow'], ['web_fetch', 'deny'])
  expect(
    ['web_fetch', 'web_search', 'watch', 'bash'].map((tool) => strictestRuling([rules], tool).verdict),
  ).toEqual(['deny', 'allow', 'ask', 'deny'])
})

test("a denial of locks or writes is left to the guard's own rules", () => {
  const rules = policy(['recursive_lock*', 'deny'], ['write', 'deny'])
  expect(['recursive_lock', 'write'].map((tool) => strictestRuling([rules], tool).verdict)).toEqual([
    'allow',
    'allow',
  ])
})

test('an empty or mistyped file names its fault', () => {
  expect(() => POLICY_FILE.parse('')).toThrow('ValueExpected on line 1')
  expect(() => policy(['bash', 'never'])).toThrow(/rules\.0\.verdict.*"allow"\|"ask"\|"deny"/)
})

test('a version that is taken without the person allows no tool more than before', async () => {
  const pattern = fc.constantFrom('*', 'web_*', 'w*', 'w*h', '*_fetch', 'web_fetch', 'bash', 'write')
  const rules = fc
    .array(fc.tuple(pattern, fc.constantFrom('allow', 'ask', 'deny')), { maxLength: 3 })
    .map((list) => policy(...list))
  const rank = (each: ReturnType<typeof policy>, tool: string) =>
    ['allow', 'ask', 'deny'].indexOf(strictestRuling([each], tool).verdict)
  const tools = ['web_fetch', 'web_search', 'watch', 'wait_fetch', 'do_fetch', 'bash', 'write', 'read']
  const property = fc.asyncProperty(rules, rules, (present, accepted) => {
    const unasked = POLICY_FILE.loosenings(present, accepted, undefined as never).length === 0
    return !unasked || tools.every((tool) => rank(present, tool) >= rank(accepted, tool))
  })
  await fc.assert(property, { seed: 1, numRuns: 1500 })
})

test.each(['\n', '{"rules": [{"pattern": "web_*", "verdict": "ask", "reason": null}]}'])(
  '%j is a valid policy',
  (text) => {
    const workspace = tempDir()
    writeAtomic(join(workspace, POLICY_PATH), text)
    expect(readPolicy(testWorkbench().runs, workspace).invalid).toBeUndefined()
  },
)
