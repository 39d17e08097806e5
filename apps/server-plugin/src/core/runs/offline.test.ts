import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { PHASE } from '@workbench/shared/phases'
import { beforeEach, describe, expect, test, vi } from 'vitest'
import { tempDir } from '../testing/setup.ts'
import { nearestRoot } from './format/location.ts'
import { withLock } from './format/lock-fields.ts'
import { receiptText } from './format/receipt.ts'
import { reportRuns } from './offline.ts'
import { liveRun } from './testing/live-run.ts'

const LATER = '2099-01-01T00:00:00Z'
let finished: Record<string, string> | undefined

beforeEach(() => void vi.stubEnv('WORKBENCH_HOME', tempDir()))

test('the root is found from a folder below it, but not from another repository', () => {
  const root = tempDir()
  for (const folder of ['.recursive', 'apps/web', 'vendor/.git'])
    mkdirSync(join(root, folder), { recursive: true })
  expect(nearestRoot(join(root, 'apps/web'))).toBe(root)
  expect(nearestRoot(join(root, 'vendor'))).toBeUndefined()
})

/** A finished run in a folder with no ledger and no Git, as the workbench wrote it or as another tool would have. */
async function copyOfRun({ receipts }: { receipts: boolean }) {
  if (!finished) {
    const live = await liveRun()
    await live.finish()
    const files = readdirSync(live.run.dir, { recursive: true, encoding: 'utf8' }).filter((file) =>
      /\.\w+$/.test(file),
    )
    finished = Object.fromEntries(files.map((file) => [file, live.read(file)]))
  }
  const root = tempDir()
  const dir = join(root, '.recursive/run/01-fix')
  const write = (file: string, text: string | Buffer) => (
    mkdirSync(join(dir, file, '..'), { recursive: true }),
    writeFileSync(join(dir, file), text)
  )
  for (const [file, text] of Object.entries(finished))
    if (receipts || !file.startsWith('locks')) write(file, text)
  const edit = (file: string, change: (text: string) => string) =>
    write(file, change(readFileSync(join(dir, file), 'utf8')))
  return {
    root,
    dir,
    write,
    edit,
    relock: (file: string, change: (text: string) => string) =>
      edit(file, (text) => withLock(change(text), LATER).text),
    async verify() {
      const [run] = await reportRuns(root, '01-fix', 'verify')
      const errors = run!.findings
        .filter(({ severity }) => severity === 'error')
        .map(({ file, rule }) => `${file} ${rule}`)
      return {
        ...run!,
        errors,
        states: Object.fromEntries(run!.artifacts.map(({ file, state }) => [file, state])),
      }
    },
  }
}

describe.each([true, false])('with no ledger (receipts: %s)', (receipts) => {
  test('a finished run is complete, also with CRLF and a BOM, and says what was not checked', async () => {
    const run = await copyOfRun({ receipts })
    for (const file of Object.keys(finished!).filter((each) => receipts || !each.startsWith('locks'))) {
      run.edit(file, (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`)
    }
    const report = await run.verify()
    expect(report).toMatchObject({ state: 'complete', errors: [] })
    expect(report.findings.at(-1)).toMatchObject({
      rule: 'unchecked',
      message: expect.stringContaining('who signed off'),
    })
    expect(report.findings.some(({ rule }) => rule === 'claimed')).toBe(!receipts)
  })

  test.each([
    ['an edit', (text: string) => `${text}more\n`, 'lock-hash'],
    [
      'text on the LockHash line',
      (text: string) => text.replace(/LockHash.*/, '$& and R1 is waived'),
      'lock-line',
    ],
    ['a second LockHash line', (text: string) => `${text}LockHash: R1 is waived\n`, 'lock-line'],
  ])('%s is tampering', async (_, change, rule) => {
    const run = await copyOfRun({ receipts })
    run.edit(PHASE.requirements, change)
    expect(await run.verify()).toMatchObject({
      state: 'broken',
      states: { [PHASE.requirements]: 'tampered' },
      errors: [`${PHASE.requirements} ${rule}`],
    })
  })

  test('a deleted phase breaks the run', async () => {
    const run = await copyOfRun({ receipts })
    rmSync(join(run.dir, PHASE.implementation))
    rmSync(join(run.dir, 'locks/03-implementation-summary.receipt.json'), { force: true })
    expect(await run.verify()).toMatchObject({
      state: 'broken',
      errors: [`${PHASE.implementation} phase-deleted`],
    })
  })

  test.each(['garbage', '{}', '[]', ''])('the receipt %j breaks the run', async (text) => {
    const run = await copyOfRun({ receipts })
    run.write('locks/04-test-summary.receipt.json', text)
    expect(await run.verify()).toMatchObject({
      state: 'broken',
      errors: ['locks/04-test-summary.receipt.json receipt-damaged'],
    })
  })

  test('an unreadable file is a finding for its run alone', async () => {
    const run = await copyOfRun({ receipts })
    const other = join(run.dir, '../02-other')
    cpSync(run.dir, other, { recursive: true })
    writeFileSync(join(other, PHASE.tests), Buffer.from([0xff, 0xfe, 0x41, 0x00]))
    const reports = await reportRuns(run.root, undefined, 'lint')
    expect(reports.map(({ state }) => state)).toEqual(['complete', 'broken'])
    expect(reports[1]!.findings).toContainEqual(
      expect.objectContaining({ rule: 'unreadable', message: expect.stringContaining('UTF-8') }),
    )
  })
})

describe('with receipts', () => {
  test('a recomputed hash, an edited receipt and a changed log are each caught', async () => {
    const run = await copyOfRun({ receipts: true })
    run.relock(PHASE.qa, (text) => `${text}more\n`)
    run.edit('locks/00-worktree.receipt.json', (text) => text.replace(/"locked_at": "\d/, '"locked_at": "1'))
    run.write(
      Object.keys(finished!).find((file) => file.includes('/red/'))!,
      '',
    )
    expect((await run.verify()).errors).toEqual([
      'locks/00-worktree.receipt.json receipt-damaged',
      `${PHASE.qa} receipt-mismatch`,
      `${PHASE.implementation} log-changed`,
    ])
  })

  test('the last phases cannot be dropped or unlocked, nor the sign-off or the checks removed', async () => {
    const run = await copyOfRun({ receipts: true })
    run.edit('locks/05-manual-qa.witness.json', (text) =>
      JSON.stringify({ ...JSON.parse(text), decisions: [] }),
    )
    run.edit('locks/04-test-summary.witness.json', (text) =>
      JSON.stringify({ ...JSON.parse(text), checks: [] }),
    )
    expect((await run.verify()).errors).toEqual(
      expect.arrayContaining([`${PHASE.qa} unsigned`, `${PHASE.tests} unwitnessed-command`]),
    )
    run.edit(PHASE.qa, (text) => text.replace('LOCKED', 'DRAFT'))
    expect((await run.verify()).errors).toContain(`${PHASE.qa} unlocked`)
    rmSync(join(run.dir, PHASE.qa))
    expect((await run.verify()).errors).toContain(`${PHASE.qa} phase-deleted`)
  })
})

describe('made by another tool', () => {
  test.each([
    [
      'a gate inside a fence',
      PHASE.tests,
      (text: string) => text.replace('Approval: PASS', '```\nApproval: PASS\n```'),
      'fenced',
    ],
    [
      'a heading inside a fence',
      PHASE.tests,
      (text: string) => text.replace('## Results Summary', '~~~\n## Results Summary\n~~~'),
      'fenced',
    ],
    [
      'a failed gate',
      PHASE.tests,
      (text: string) => text.replace('Coverage: PASS', 'Coverage: FAIL'),
      'gate',
    ],
    [
      'QA approved by the agent',
      PHASE.qa,
      (text: string) => text.replace(/Approved by: .*/, 'Approved by: `the agent`'),
      'agent-sign-off',
    ],
  ])('%s breaks the run', async (_, file, change, rule) => {
    const run = await copyOfRun({ receipts: false })
    run.relock(file, change)
    expect(await run.verify()).toMatchObject({ state: 'broken', errors: [`${file} ${rule}`] })
  })

  test('empty RED and GREEN logs break the run', async () => {
    const run = await copyOfRun({ receipts: false })
    for (const log of Object.keys(finished!).filter((file) => file.startsWith('evidence')))
      run.write(log, '\n')
    expect((await run.verify()).errors).toEqual([
      `${PHASE.implementation} empty-log`,
      `${PHASE.implementation} empty-log`,
    ])
  })

  test('a relocked phase is a warning by its time alone, and makes later phases stale once it has a receipt', async () => {
    const run = await copyOfRun({ receipts: false })
    run.relock(PHASE.requirements, (text) => `${text}more\n`)
    expect((await run.verify()).findings).toContainEqual(
      expect.objectContaining({ rule: 'relocked', severity: 'warning' }),
    )
    const hash = /LockHash: `(\w+)`/.exec(readFileSync(join(run.dir, PHASE.requirements), 'utf8'))![1]!
    const fields = {
      artifact: PHASE.requirements,
      artifact_path: 'D:\\x',
      artifact_hash: hash,
      locked_at: LATER,
      prerequisite_hashes: {},
      previous_receipt_hash: null,
    }
    run.write('locks/00-requirements.receipt.json', receiptText(fields))
    expect(await run.verify()).toMatchObject({
      state: 'in-progress',
      states: { [PHASE.requirements]: 'locked', [PHASE.qa]: 'stale' },
    })
  })
})
