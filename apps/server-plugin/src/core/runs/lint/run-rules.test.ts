import { readFileSync, rmSync, symlinkSync } from 'node:fs'
import { basename, join } from 'node:path'
import { PHASE } from '@workbench/shared/phases'
import type { Finding } from '@workbench/shared/runs'
import { describe, expect, test } from 'vitest'
import { withoutLock } from '../format/lock-fields.ts'
import { recordOf, SampleRun } from '../testing/sample-run.ts'
import { lintMemory, lintRun } from './index.ts'

const brief = (findings: Finding[]): string[] =>
  findings.map(({ severity, rule, file }) => `${severity} ${rule} ${file}`)
const lint = (sample: SampleRun): string[] => brief(lintRun(sample.read(), sample.facts))
const textOf = (sample: SampleRun, file: string): string =>
  readFileSync(join(sample.read().dir, file), 'utf8')
const remove = (sample: SampleRun, file: string): void =>
  rmSync(join(sample.read().dir, file), { recursive: true })

describe('a lock is judged by what was true when it was made', () => {
  test('later changes to the repository leave a finished run clean', () => {
    const sample = new SampleRun('bugfix').lockBefore()
    rmSync(join(sample.root, 'src'), { recursive: true })
    remove(sample, 'evidence')
    Object.assign(sample.facts, { changedFiles: ['new.js'], resolveCommit: () => undefined })
    expect(lint(sample)).toEqual([])
    const relocking = sample.lint(PHASE.implementation, textOf(sample, PHASE.implementation), true)
    expect(relocking.map(({ rule }) => rule)).toEqual(expect.arrayContaining(['tdd', 'diff-audit']))
  })

  test('a locked file that is still true can be locked again', () => {
    const sample = new SampleRun('quick').lockBefore()
    expect(sample.lint(PHASE.qa, textOf(sample, PHASE.qa), true)).toEqual([])
  })

  test('a fault in its text is one warning a rule', () => {
    const sample = new SampleRun('quick')
    const text = sample.filled(PHASE.requirements).replace(/## (Constraints|Out of Scope)/g, '$1')
    sample.lock(PHASE.requirements, text.replace('Coverage: PASS', 'Coverage: FAIL'))
    expect(lint(sample)).toEqual(['warning heading 00-requirements.md'])
  })

  test('the first strict profile is not asked for the headings of the second', () => {
    const sample = new SampleRun('feature').lockBefore(PHASE.asIs)
    sample.lock(PHASE.requirements, textOf(sample, PHASE.requirements).replace('audit-v2', 'audit-v1'))
    sample.lock(PHASE.asIs, sample.filled(PHASE.asIs).replace('## Source Requirement Inventory', ''))
    expect(lint(sample)).toEqual([])
  })
})

describe('the run as a whole', () => {
  test('phases whose turn has not come are not missed', () => {
    expect(lint(new SampleRun('feature').lockBefore(PHASE.plan))).toEqual([])
    expect(lint(new SampleRun('quick').lockBefore())).toEqual([])
  })

  test('a draft after a draft is out of order; a lock after one was left by a reopening', () => {
    const sample = new SampleRun('quick').lockBefore(PHASE.tests)
    sample.write(PHASE.requirements, withoutLock(textOf(sample, PHASE.requirements)))
    expect(lint(sample)).toEqual(['warning phase-order 00-worktree.md'])
    sample.write(PHASE.tests, sample.filled(PHASE.tests))
    expect(lint(sample)).toEqual(['error phase-order 04-test-summary.md'])
  })

  test('a phase that the run went past is missed, unless it is optional', () => {
    const sample = new SampleRun('bugfix').lockBefore()
    for (const file of [PHASE.asIs, PHASE.review, PHASE.state]) remove(sample, file)
    expect(lint(sample)).toEqual([
      'warning missing-artifact 01-as-is.md',
      'error late-phase 07-state-update.md',
    ])
  })

  test('the closing phases are due once the sign-off is locked', () => {
    expect(lint(new SampleRun('feature').lockBefore(PHASE.decisions))).toEqual([
      'warning late-phase 06-decisions-update.md',
    ])
  })

  test('a draft of the tests expects an evidence folder', () => {
    const sample = new SampleRun('quick').lockBefore(PHASE.tests)
    sample.write(PHASE.tests, sample.filled(PHASE.tests))
    remove(sample, 'evidence')
    expect(lint(sample)).toEqual(['warning evidence-folder 04-test-summary.md'])
  })

  test('a note among the addenda is one warning', () => {
    const sample = new SampleRun('quick').lockBefore()
    sample.write('addenda/layouts.md', '# Layouts\n')
    expect(lint(sample)).toEqual(['warning loose-note addenda/layouts.md'])
  })

  test.each([
    ['## Claimed Findings', ''],
    ['Run ID: fix-sum', 'Run ID: other'],
    ['- Timestamp', '- When'],
    ['### Modified', '### Modified\n- `src/other.js`'],
    ['Handoff\n- `/src/sum.js`', 'Handoff\nTrust me'],
  ])('an action record with %j changed is an error while its phase is open', (from, to) => {
    const sample = new SampleRun('feature').lockBefore(PHASE.asIs)
    const record = recordOf(PHASE.asIs)
    sample.write(PHASE.asIs, sample.filled(PHASE.asIs))
    expect(lint(sample)).toEqual([])
    sample.write(record, textOf(sample, record).replace(from, to))
    expect(lint(sample)).toEqual([`error action-record ${record}`])
  })
})

test('a cited path that leads out of the repository does not exist', () => {
  const [sample, elsewhere] = [new SampleRun('feature').lockBefore(PHASE.asIs), new SampleRun('quick')]
  symlinkSync(elsewhere.root, join(sample.root, 'link'), 'junction')
  for (const path of [`../${basename(elsewhere.root)}/src/sum.js`, 'link/src/sum.js', 'src/\0.js']) {
    const text = sample.filled(PHASE.asIs).replace(/(?<=Deferred By: ).*/, `\`${path}\``)
    expect(brief(sample.lint(PHASE.asIs, text))).toEqual(['error completion 01-as-is.md'])
  }
})

describe('memory', () => {
  const NOTE = '.recursive/memory/domains/sum.md'
  const fields = [
    'Scope',
    'Owns-Paths',
    'Watch-Paths',
    'Source-Runs',
    'Validated-At-Commit',
    'Last-Validated',
    'Tags',
  ]
  const valid = `Type: \`domain\`\nStatus: CURRENT\n${fields.map((name) => `${name}: x\n`).join('')}`

  test.each([
    [valid, []],
    ['# Sum', [`error memory-metadata ${NOTE}`]],
    [valid.replace('CURRENT', 'FRESH'), [`error memory-metadata ${NOTE}`]],
    [`${valid}Parent:\n`, [`warning memory-metadata ${NOTE}`]],
  ])('note %#', (text, expected) => {
    const sample = new SampleRun('quick')
    sample.writeAtRoot(NOTE, text)
    expect(brief(lintMemory(sample.root))).toEqual(expected)
  })

  test.each([
    ['skills', 'warning'],
    ['MEMORY.md', 'error'],
  ])('without %s', (name, severity) => {
    const { root } = new SampleRun('quick')
    rmSync(join(root, '.recursive/memory', name), { recursive: true })
    expect(brief(lintMemory(root))).toEqual([`${severity} memory-layout .recursive/memory/MEMORY.md`])
  })
})

// The limits are far above linear time and far below quadratic.
describe('large input', () => {
  test.each([' ', '`', '` `` ', '|', '| a', '.', 'a/', '<!--', '#', '*', '- ', '[[FILL', 'R1 ', '('])(
    'a line of a megabyte of %j',
    (unit) => {
      const line = unit.repeat(Math.ceil(2 ** 20 / unit.length))
      for (const phase of [PHASE.requirements, PHASE.tests]) {
        const sample = new SampleRun('feature').lockBefore(phase)
        const text = sample.filled(phase)
        const started = performance.now()
        sample.lint(phase, text.replace(/^## (?:Requirements|Commands|Worktree Diff).*/gm, `$&\n${line}x`))
        sample.lint(phase, text.replace(/(?:- R1:|Changed Files:|Coverage:) /g, `$&${line}x`))
        expect(performance.now() - started).toBeLessThan(10_000)
      }
    },
  )

  test('five thousand requirements', () => {
    const sample = new SampleRun('feature')
    const requirement = Array.from({ length: 5000 }, (_, at) => `Case ${at} works.`)
      .map((text, at) => (at ? `- R${at + 1}: ${text}` : text))
      .join('\n')
    for (const phase of [PHASE.requirements, PHASE.worktree, PHASE.asIs, PHASE.plan, PHASE.implementation]) {
      const text = sample.filled(phase, { requirement })
      const started = performance.now()
      expect(sample.lint(phase, text)).toEqual([])
      expect(performance.now() - started).toBeLessThan(5000)
      sample.lock(phase, text)
    }
  })
})
