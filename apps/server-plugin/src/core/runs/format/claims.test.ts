import { PHASE } from '@workbench/shared/phases'
import { expect, test } from 'vitest'
import { BASELINE, recordOf, SampleRun } from '../testing/sample-run.ts'
import { auditClaim, citedCommands, diffBasis, qaClaim, requirementIds, requirementRows } from './claims.ts'
import { parseDocument } from './document.ts'

test.each([
  ['- `npm test` (12 passed)\n  - log: `evidence/a.log`\n2. npm run lint', ['npm test', 'npm run lint']],
  ['- Unit tests:\n  - `npm test`\nProse with `code`.', ['npm test']],
  ['```sh\n# all\n$ npm test\n\nmake \\\n  check\n```\n- `tsc`', ['npm test', 'make \\\n  check', 'tsc']],
  ['<!--\n- `old`\n-->\n- [[FILL: a command]]', []],
])('the commands of %j', (body, expected) => {
  const doc = parseDocument(`## Commands Executed (Exact)\n${body}\n## Results Summary\n\`\`\`\nok\n\`\`\``)
  expect(citedCommands(doc).map(({ value }) => value)).toEqual(expected)
})

test.each([
  ['- R1: Upload to R2.\n- R1: Again.', { R1: 'Upload to R2.' }],
  [
    '### `R1` `sum` adds\n**R2**: `a` is kept\n- R3:\n\n  Below.',
    { R1: '`sum` adds', R2: '`a` is kept', R3: 'Below.' },
  ],
  ['It adds (R1).\n> R2 is quoted\n```\nR3\n```', { R1: 'It adds (R1).' }],
])('the requirements of %j', (body, expected) => {
  const sample = new SampleRun('quick')
  sample.write(PHASE.requirements, `## Requirements\n${body}\n## Out of Scope\n- R9`)
  expect(Object.fromEntries(requirementRows(sample.read()).map(({ id, text }) => [id, text]))).toEqual(
    expected,
  )
})

test('the inventory adds ids', () => {
  const sample = new SampleRun('feature').lockBefore(PHASE.asIs)
  sample.write(PHASE.asIs, sample.filled(PHASE.asIs).replace(/- R1( \| Disposition.*)/, '$&\n- SRC-001$1'))
  expect(requirementIds(sample.read())).toEqual(['R1', 'SRC-001'])
})

test('a finished run’s claims', () => {
  const run = new SampleRun('feature').lockBefore().read()
  expect(diffBasis(run)).toEqual({ baseline: BASELINE, reference: BASELINE, comparison: 'working-tree' })
  expect(auditClaim(run.artifacts.get(PHASE.plan)!.doc)).toMatchObject({
    mode: { value: 'subagent' },
    availability: { value: 'available' },
    actionRecords: [{ value: recordOf(PHASE.plan) }],
  })
  expect(qaClaim(run.artifacts.get(PHASE.qa)!.doc)).toMatchObject({
    mode: { value: 'human' },
    approvedBy: { value: 'Ada' },
  })
})
