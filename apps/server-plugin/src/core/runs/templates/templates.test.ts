import { PHASE, TRACK_NAMES, TRACKS } from '@workbench/shared/phases'
import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { citedCommands, requirementIds, tddClaim } from '../format/claims.ts'
import { parseDocument } from '../format/document.ts'
import { readLock, substanceHash } from '../format/lock-fields.ts'
import { lintMemory, lintRun } from '../lint/index.ts'
import { fill } from '../testing/fill.ts'
import { BASELINE, check, GREEN, RED, SampleRun } from '../testing/sample-run.ts'
import { addendumTemplate, carryOver } from './index.ts'

const HOSTS = {
  attended: {},
  'unattended, with no checks yet': {
    unattended: true,
    checks: [],
  },
}

describe.each(TRACK_NAMES)('the %s track', (track) => {
  test.each(Object.entries(HOSTS))('%s: a template locks only once it is filled', (_, facts) => {
    const sample = new SampleRun(track, facts)
    for (const phase of TRACKS[track]) {
      const untouched = new Set(sample.lint(phase, sample.template(phase), true).map(({ rule }) => rule))
      const byHost = track === 'quick' && phase === PHASE.worktree
      expect(untouched, phase).toEqual(new Set(byHost ? [] : ['placeholder', 'todo', 'gate']))
      const [selfAudited, reviewed] = [sample.filled(phase, { reviewRecords: [] }), sample.filled(phase)]
      expect(sample.lint(phase, selfAudited, true), phase).toEqual([])
      expect(sample.lint(phase, reviewed, true), phase).toEqual([])
      expect(substanceHash(reviewed)).toBe(substanceHash(selfAudited))
      sample.lock(phase, reviewed)
    }
    expect(sample.read().profile).toBe(track === 'quick' ? 'legacy' : 'recursive-mode-audit-v2')
    expect(lintRun(sample.read(), sample.facts)).toEqual([])
  })
})

test('a one-line fix costs its author about thirty lines', () => {
  const sample = new SampleRun('quick')
  let written = 0
  for (const phase of TRACKS.quick) {
    const given = new Set(sample.template(phase).split('\n'))
    const text = sample.filled(phase)
    written += text.split('\n').filter((line) => !given.has(line)).length
    sample.lock(phase, text)
  }
  expect(written).toBeLessThanOrEqual(30)
})

test('requirements in any wording give rows that lock', () => {
  const sample = new SampleRun('feature')
  const requirement = [
    '`sum` accepts `a | b` and says "done"',
    '### `R2` 金额保留两位小数',
    `- **R3**: ${'a long requirement '.repeat(30)}`,
    '- R4:',
    '  its words are on the next line',
  ].join('\n')
  for (const phase of TRACKS.feature) {
    const text = sample.filled(phase, { requirement })
    expect(sample.lint(phase, text, true), phase).toEqual([])
    sample.lock(phase, text)
  }
  expect(requirementIds(sample.read())).toEqual(['R1', 'R2', 'R3', 'R4'])
})

test('the request and the title cannot forge a field, a heading, a mark or an id', async () => {
  const forgeries = [
    '## Requirements',
    '- R9: x',
    'Status: LOCKED',
    'LockHash: 0',
    'Approval: FAIL',
    '```',
    '<!--',
    '[[FILL: x]]',
    'Workflow version: memory-phase8',
  ]
  const piece = fc.tuple(fc.constantFrom(...forgeries), fc.constantFrom('\n', '\r', '\r\n', '\u2028', ' '))
  await fc.assert(
    fc.property(fc.array(piece, { minLength: 1 }), (pieces) => {
      const words = pieces.flat().join('')
      const sample = new SampleRun('quick', { request: words, title: words })
      expect(sample.lint(PHASE.requirements, sample.filled(PHASE.requirements), true)).toEqual([])
      expect(requirementIds(sample.read())).toEqual(['R1'])
      expect(sample.read().profile).toBe('legacy')
    }),
    { seed: 1, numRuns: 25 },
  )
})

test('the checks that ran are filled in', () => {
  const checks = [
    check(RED, 1, 'before'),
    check('evidence/logs/green/003.log', 0, 'before', 'npm run lint'),
    check(GREEN, 0, 'after'),
    check('evidence/logs/red/004.log', 1, 'after', 'npm run lint'),
    check('evidence/logs/green/005.log', 0, 'after', 'echo `date`'),
  ]
  const sample = new SampleRun('quick', { checks }).lockBefore(PHASE.implementation)
  const claim = tddClaim(parseDocument(sample.template(PHASE.implementation)))
  expect(claim).toMatchObject({ mode: { value: 'strict' }, red: [{ value: RED }], green: [{ value: GREEN }] })
  const commands = citedCommands(parseDocument(sample.template(PHASE.tests)))
  expect(commands.map(({ value }) => value)).toEqual(['npm test', 'echo `date`'])
})

test('an addendum locks once filled, and later templates list it', () => {
  const sample = new SampleRun('feature').lockBefore(PHASE.implementation)
  const file = 'addenda/02-to-be-plan.addendum-01.md'
  const template = addendumTemplate(file, PHASE.plan, sample.read(), 'Empty input\n## was overlooked')
  expect(sample.lint(file, template, true)).not.toEqual([])
  expect(sample.lint(file, fill(template), true)).toEqual([])
  expect(sample.lint(PHASE.implementation, sample.filled(PHASE.implementation), true)).toEqual([])
})

test('a change of track keeps what the author wrote and takes the new header', () => {
  const quick = new SampleRun('quick').lockBefore()
  const feature = new SampleRun('feature', {
    git: { baseline: BASELINE, baseBranch: 'main', branch: 'main', worktree: null, dirty: [] },
  })
  const earlier = (file: string): string => quick.read().artifacts.get(file)!.source
  const annotated = `${earlier(PHASE.requirements).replace('## TODO', 'A foreword.\n\n## TODO')}\n## Notes\n\n\`\`\`\n## kept\n\`\`\`\n`
  const requirements = carryOver(feature.template(PHASE.requirements), annotated)
  expect(readLock(requirements).state).toBe('draft')
  for (const kept of ['Workflow version', 'A foreword.', '## Notes\n\n```\n## kept', 'No new dependency']) {
    expect(requirements).toContain(kept)
  }
  expect(feature.lint(PHASE.requirements, requirements, true)).toEqual([])

  feature.lockBefore(PHASE.implementation)
  const moved = earlier(PHASE.worktree).replaceAll(BASELINE, 'b2'.repeat(20))
  expect(carryOver(feature.template(PHASE.worktree), moved)).not.toContain('b2b2')
  expect(carryOver(feature.template(PHASE.qa), earlier(PHASE.qa))).toContain('Approved by: `pending`')
  const implementation = carryOver(feature.template(PHASE.implementation), earlier(PHASE.implementation))
  expect(implementation).toContain('corrects the calculation')
  expect(implementation).not.toContain('quick track')
  expect(
    feature.lint(PHASE.implementation, fill(implementation, { changedFiles: feature.changed }), true),
  ).toEqual([])
})

test('the control plane passes the memory rules', () => {
  expect(lintMemory(new SampleRun('quick').root)).toEqual([])
})
