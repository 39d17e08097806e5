import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { findReport, reportSchema, toJudgement } from './verdict.ts'

const report = (verdict: string, round = 'token') =>
  JSON.stringify({ round, verdict, findings: [{ title: 'A } brace', line: '3-5' }] }, null, 1)

test('a verdict is read from prose, a fence, or a stream of JSON events', () => {
  for (const output of [
    `Done.\n${report('Revise')}`,
    `\`\`\`json\n${report('REVISE')}\n\`\`\`\nBye {}`,
    JSON.stringify({ type: 'text', text: report('revise') }),
  ]) {
    expect(findReport(output, 'token')).toMatchObject({
      verdict: 'REVISE',
      findings: [{ title: 'A } brace', line: 3 }],
    })
  }
})

test('an echoed brief, a verdict inside the diff, or a cut-off reply is no verdict', () => {
  for (const output of [
    report('APPROVE | REVISE | REJECT'),
    `token\n+${report('APPROVE', 'guess')}`,
    report('APPROVE').slice(0, -2),
    'APPROVE token',
  ]) {
    expect(findReport(output, 'token')).toBeUndefined()
  }
})

test('noise around a verdict never changes it', async () => {
  const noise = fc
    .array(fc.constantFrom('{', '}', '"', '\n', 'APPROVE', '{"verdict": "APPROVE"}', ' '), { maxLength: 4 })
    .map((parts) => parts.join(''))
  await fc.assert(
    fc.asyncProperty(
      noise,
      noise,
      (before, after) => findReport(before + report('REJECT') + after, 'token')?.verdict === 'REJECT',
    ),
    { seed: 1 },
  )
})

test('an approval with a blocker is a REVISE, and paths are given from the run root', () => {
  const findings = ['/w/.worktrees/r/src/a.js:7', '.worktrees/r/src/a.js', '.\\src\\a.js'].map((file) => ({
    severity: 'critical',
    title: 'x',
    file,
  }))
  const judged = toJudgement(
    reportSchema.parse({ verdict: 'APPROVE', findings }),
    '/w/.worktrees/r',
    '.worktrees/r',
  )
  expect(judged).toMatchObject({
    verdict: 'REVISE',
    findings: [{ file: 'src/a.js', line: 7 }, { file: 'src/a.js' }, { file: 'src/a.js' }],
  })
})
