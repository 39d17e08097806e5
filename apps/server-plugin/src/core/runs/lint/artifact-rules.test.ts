import { PHASE, type PhaseFile } from '@workbench/shared/phases'
import { describe, expect, test } from 'vitest'
import { BASELINE, BUNDLE, GREEN, recordOf, RED, SampleRun } from '../testing/sample-run.ts'

type Edit = (text: string, sample: SampleRun) => string

const swap =
  (from: string | RegExp, to: string): Edit =>
  (text) => {
    expect(text).toMatch(from)
    return text.replace(from, to)
  }
const body = (title: string, text: string): Edit =>
  swap(new RegExp(`(?<=## ${title}.*\n\n)[^]*?(?=\n\n## )`), text)
const row = (cells: string): Edit => body('Requirement Completion Status', `- R1 | ${cells}`)
const both =
  (...edits: Edit[]): Edit =>
  (text, sample) =>
    edits.reduce((edited, edit) => edit(edited, sample), text)
const meanwhile =
  (change: (sample: SampleRun) => unknown): Edit =>
  (text, sample) => {
    change(sample)
    return text
  }
const changed = (path: string): Edit => meanwhile(({ facts }) => facts.changedFiles!.push(path))

const { requirements, worktree, asIs, plan, implementation, review, tests, qa, decisions, memory } = PHASE
const FILES = 'Changed Files: `src/sum.js`, `test/sum.test.js`'
const BUILT = `${FILES} | Implementation Evidence: \`src/sum.js\``
const ADDENDUM = 'addenda/02-to-be-plan.addendum-01.md'
const addendum = meanwhile((sample) => sample.write(ADDENDUM, 'Status: `DRAFT`'))
const pragmatic = swap('`strict`', 'pragmatic')
const exception = (text: string): Edit =>
  swap('## Plan Deviations', `## Pragmatic TDD Exception\n${text}\n$&`)
const REASONS = '- Exception reason: Wording only.\n- Compensating validation: The suite'
const byAgent = swap('`human`', 'agent-operated\n- Agent Executor: the agent\n- Tools Used: curl')

/** One mistake in a file that would otherwise lock: the rule, and words that its message must hold. */
const MISTAKES: [rule: string, phase: PhaseFile, says: string, edit: Edit][] = [
  ['header', requirements, 'lacks Phase, Scope note', swap(/^(?:Phase|Scope note):.*\n/gm, '')],
  ['status', requirements, 'Status: `DRAFT`', swap('`DRAFT`', 'DONE')],
  ['workflow-version', requirements, 'recursive-mode-audit-v2', swap('audit-v2', 'audit-v3')],
  ['lock-line', requirements, 'LockHash', body('Constraints', '```\nLockHash: unseen words\n```')],
  ['lock-line', requirements, 'Status', swap(/^/, '```\nStatus: OK\n```\n')],
  ['unclosed', requirements, 'never closes', body('Constraints', '```js\nsum()')],
  ['unclosed', requirements, 'never closes', body('Constraints', 'None.\n<!-- later')],
  ['heading', requirements, 'Add "## Constraints"', swap('## Constraints', '')],
  ['heading', requirements, 'exactly "## Constraints"', swap('## Constraints', '### Constraints')],
  ['heading', tests, 'exactly "## Commands Executed (Exact)"', swap(' (Exact)', '')],
  [
    'heading',
    requirements,
    'inside a code fence',
    swap(/## Out of Scope[^]*(?=## Coverage)/, '```\n$&```\n'),
  ],
  ['heading', requirements, 'Approval: PASS', swap(/## Approval Gate[^]*/, '')],
  ['duplicate-heading', requirements, 'Merge', swap('## Constraints', '$&\nNone.\n$&')],
  ['empty-section', requirements, 'Constraints is empty', body('Constraints', '<!-- later -->')],
  ['empty-section', asIs, 'Gaps Found is empty', body('Gaps Found', '...')],
  ['placeholder', implementation, '[[FILL: log]]', swap(`\`${RED}\``, '[[FILL: log]]')],
  ['todo', requirements, '[x]', swap('[x]', '[ ]')],
  ['gate', requirements, 'says FAIL', swap('Coverage: PASS', 'Coverage: FAIL')],
  ['gate', requirements, 'exactly "Coverage: PASS"', swap('Coverage: PASS', '**Coverage:** PASS')],
  ['gate', requirements, 'exactly "Coverage: PASS"', swap('Coverage: PASS', 'coverage: pass')],
  ['gate', requirements, 'exactly "Coverage: PASS"', swap('Coverage: PASS', 'Coverage: PASS | FAIL')],
  ['gate', requirements, 'inside a code fence', swap('Approval: PASS', '~~~\n$&\n~~~')],
  ['gate', asIs, 'Audit gate says FAIL', swap('Audit: PASS', 'Audit: FAIL')],
  ['gate', implementation, 'TDD Compliance gate is missing', swap('TDD Compliance: PASS', '')],
  ['requirement-ids', requirements, '- R1:', swap('R1: ', '')],
  ['traceability', qa, 'does not name R1', body('Traceability', 'R12 is covered.')],
  ['inventory', asIs, 'no row for R1', body('Source Requirement Inventory', 'See above.')],
  ['inventory', asIs, 'quality-gate', swap('in-scope', 'yes')],
  ['inventory', asIs, 'is not in 00-requirements.md', swap('Quote: "The', 'Quote: "Some')],
  ['inventory', asIs, 'second row', swap(/- R1 \| Disposition.*\n/, '$&$&')],
  ['mapping', plan, 'differs from the inventory', swap('Quote: "The ', 'Quote: "')],
  ['mapping', plan, 'lacks Rationale', swap('direct', 'merged')],
  ['mapping', plan, 'new folder', swap('Surface: `src/', 'Surface: `lib/')],
  ['plan-drift', plan, 'Rationale:', body('Plan Drift Check', 'We merge R1 and R2.')],
  ['addenda-inputs', implementation, 'Inputs, Effective Inputs Re-read, Earlier Phase', addendum],
  ['audit-context', asIs, 'subagent, self-audit', swap('`subagent`', 'independent')],
  ['audit-context', asIs, 'Delegation Override Reason', swap('`subagent`', 'self-audit')],
  ['audit-context', asIs, 'none is available', swap('`available`', 'unavailable')],
  ['gaps', asIs, 'Audit: FAIL', body('Gaps Found', '- R1 is untested.')],
  ['prior-evidence', asIs, 'None, because', body('Prior Recursive', 'None.')],
  ['prior-evidence', asIs, 'does not have', body('Prior Recursive', '`.recursive/run/old/01-as-is.md`')],
  ['diff-basis', worktree, 'Git has no commit "beef"', swap(/(?<=Baseline reference: ).*/, 'beef')],
  ['diff-basis', worktree, BASELINE, swap(/(?<=Normalized baseline: ).*/, 'a1a1a1a')],
  ['diff-basis', worktree, `git diff --name-only ${BASELINE}`, swap('--name-only', '--stat')],
  ['diff-basis', asIs, 'lacks Baseline type', swap(/- Baseline type.*\n/, '')],
  ['diff-basis', asIs, 'baseline differs', swap(/(?<=Normalized baseline: ).*/, 'beef')],
  ['diff-audit', decisions, '`/src/other.js`', changed('src/other.js')],
  ['diff-audit', memory, 'domains/sum.md', changed('.recursive/memory/domains/sum.md')],
  ['completion', implementation, 'no row for R1', body('Requirement Completion Status', 'All done.')],
  ['completion', plan, 'planned-via-merge', row(`Status: implemented | ${BUILT}`)],
  ['completion', tests, 'one of: verified, deferred', row(`Status: implemented | ${BUILT}`)],
  ['completion', tests, 'lacks Verification Evidence', row(`Status: verified | ${BUILT}`)],
  [
    'completion',
    tests,
    'only repeats',
    row(`Status: verified | ${BUILT} | Verification Evidence: src/sum.js`),
  ],
  [
    'completion',
    tests,
    'no existing file',
    row(`Status: verified | ${BUILT} | Verification Evidence: 412 passed`),
  ],
  ['completion', implementation, 'Audit Note', row(`Status: implemented | ${BUILT} | Owner: me`)],
  ['completion', implementation, 'does not touch', swap('Changed Files: ', '$&`src/other.js`, ')],
  [
    'completion',
    implementation,
    'unrelated',
    row(`Status: implemented | ${FILES} | Implementation Evidence: src/other.js`),
  ],
  ['completion', asIs, 'lacks Rationale, Blocking Evidence', row('Status: blocked')],
  [
    'completion',
    asIs,
    'not one of this run',
    row('Status: superseded by approved addendum | Addendum: src/sum.js'),
  ],
  [
    'changed-files',
    implementation,
    '`/test/sum.test.js`',
    swap(/(?<=Changed Files: `src\/sum.js`)[^|]*/, ' '),
  ],
  ['tdd', implementation, 'strict, pragmatic', swap('`strict`', 'loose')],
  ['tdd', implementation, 'no RED log', swap(RED, GREEN)],
  ['tdd', implementation, 'This run has no', swap(RED, 'evidence/logs/red/009.log')],
  ['tdd', implementation, '## Pragmatic TDD Exception', pragmatic],
  ['tdd', implementation, 'cites no evidence', both(pragmatic, exception(REASONS))],
  ['empty-log', implementation, 'is empty', meanwhile((sample) => sample.write(GREEN, '\n'))],
  ['commands', tests, 'recursive_check', body('Commands Executed', 'All 412 passed.')],
  ['qa-mode', qa, 'human, agent-operated, hybrid', swap('`human`', 'manual')],
  ['qa-mode', qa, 'lacks Agent Executor, Tools Used', swap('`human`', 'hybrid')],
  ['qa-mode', qa, 'needs evidence', both(byAgent, body('Evidence and Artifacts', 'It worked.'))],
  ['sign-off', qa, 'lacks Date', swap(/- Date.*\n/, '')],
  ['skill-usage', memory, 'lacks Worked Well', swap(/- Worked Well.*\n/, '')],
  ['skill-usage', memory, 'relevant, not-relevant', swap('not-relevant', 'maybe')],
  ['delegation', asIs, 'no action record', swap(`\`${recordOf(asIs)}\``, 'none')],
  ['delegation', asIs, 'not a record of this run', swap(recordOf(asIs), 'subagents/mine.md')],
  ['delegation', plan, 'another phase', swap(recordOf(plan), recordOf(asIs))],
  ['delegation', asIs, 'partially accepted', swap('Decision: accepted', 'Decision: ok')],
  ['delegation', asIs, 'your own check', swap(/(?<=Verification Performed: ).*/, '`src/sum.js`')],
  ['review-bundle', review, 'No review bundle', body('Review Metadata', 'Reviewed.')],
  ['review-bundle', review, 'lacks Artifact Path', meanwhile((sample) => sample.write(BUNDLE, 'Notes'))],
  ['review-bundle', review, '00-requirements.md', body('Review Scope', 'Everything.')],
]

/** Other ways to say the same, which must lock too. */
const VARIATIONS: [name: string, phase: PhaseFile, edit: Edit][] = [
  ['a remark after a gate', requirements, swap('Coverage: PASS', '- Coverage: PASS — all are mapped')],
  ['a coverage figure before the gate', tests, body('Results Summary', '- Coverage: 93% of lines')],
  ['a heading in another case', requirements, swap('## Out of Scope', '## Out of scope')],
  [
    'a failing gate in a fence',
    requirements,
    body('Constraints', '```\nCoverage: FAIL\n## TODO\n- [ ] x\n```'),
  ],
  ['bold field names', asIs, swap('Audit Execution Mode:', '**Audit Execution Mode:**')],
  [
    'line numbers in paths',
    implementation,
    swap(FILES, 'Changed Files: `src\\sum.js:12`, `./test/sum.test.js#L3`'),
  ],
  ['paths without backticks', implementation, swap(FILES, FILES.replaceAll('`', ''))],
  [
    'a path in full',
    implementation,
    (text, { root }) => text.replace('Files: `src/', `Files: \`${root}/src/`),
  ],
  [
    'a deleted file',
    implementation,
    both(changed('gone/Makefile'), swap(/`test\/sum.test.js`/g, '$&, `gone/Makefile`')),
  ],
  ['a cache in the diff', tests, changed('src/__pycache__/sum.pyc')],
  ['a later phase’s file in the diff', tests, changed('.recursive/memory/domains/sum.md')],
  ['a new file in the plan', plan, swap('Surface: `src/sum.js', 'Surface: `src/new.js')],
  ['a bar inside a cell', implementation, row(`Status: implemented | ${BUILT} | Audit Note: ran \`a | b\``)],
  [
    'a listed addendum',
    implementation,
    both(addendum, swap(/^(?:Inputs:|## E(?:ff|arl).*)$/gm, `$&\n- \`${ADDENDUM}\``)),
  ],
  ['pragmatic TDD', implementation, both(pragmatic, exception(`${REASONS}, \`${GREEN}\``))],
  ['a log cited as a link', qa, both(byAgent, body('Evidence and Artifacts', `[The log](${GREEN})`))],
]

function lintEdited(phase: PhaseFile, edit: Edit) {
  const sample = new SampleRun('feature').lockBefore(phase)
  const text = edit(sample.filled(phase), sample)
  return { sample, text, findings: sample.lint(phase, text) }
}

describe('one mistake gives one finding', () => {
  test.each(MISTAKES)('%s in %s: %s', (rule, phase, says, edit) => {
    const { sample, text, findings } = lintEdited(phase, edit)
    expect(findings).toEqual([
      {
        file: phase,
        line: expect.any(Number),
        rule,
        severity: 'error',
        message: expect.stringContaining(says),
      },
    ])
    expect(sample.lint(phase, `\uFEFF${text.replaceAll('\n', '\r\n')}`)).toEqual(findings)
  })
})

test.each(VARIATIONS)('accepts %s', (_, phase, edit) => {
  expect(lintEdited(phase, edit).findings).toEqual([])
})

test('a finding points at its line', () => {
  const { text, findings } = lintEdited(implementation, swap('`strict`', 'loose'))
  expect(text.split('\n')[findings[0]!.line! - 1]).toBe('- TDD Mode: loose')
})

test('relevant skill usage needs real answers', () => {
  const { findings } = lintEdited(memory, swap('not-relevant', 'relevant'))
  expect(findings.map(({ message }) => message.split(' in ')[0])).toEqual([
    'Available Skills',
    'Skills Attempted',
    'Future Guidance',
  ])
})

test('a file that was changed before the run needs no requirement', () => {
  const git = {
    baseline: BASELINE,
    baseBranch: 'main',
    branch: 'main',
    worktree: null,
    dirty: ['src/other.js'],
  }
  const sample = new SampleRun('feature', { git })
  sample.facts.changedFiles!.push('src/other.js')
  expect(sample.lockBefore(implementation).lint(implementation, sample.filled(implementation))).toEqual([])
})
