import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { plain, sha256 } from '../../store/text.ts'
import {
  approvableText,
  lockHash,
  readLock,
  substanceHash,
  withLock,
  withoutLock,
  withSignOff,
} from './lock-fields.ts'

const AT = '2027-01-01T00:00:00Z'
const DRAFT = 'Run: `a`\nStatus: `DRAFT`\n\n## Notes\nText\n'

test('a lock survives editors and comes off without a trace', async () => {
  const line = fc.constantFrom(
    '',
    '## 需求',
    '金额保留两位小数 ',
    'a\u2028LockHash: b',
    'a\u2029Status: LOCKED',
    '😀',
    '\t- x',
  )
  const eol = fc.constantFrom('\n', '\r\n', '\r')
  await fc.assert(
    fc.property(fc.array(line), eol, eol, fc.constantFrom('', '\uFEFF'), (body, written, saved, bom) => {
      const draft = bom + ['Run: `a`', 'Status: `DRAFT`', ...body].join(written)
      const { text, hash } = withLock(draft, AT)
      const locked = { state: 'locked', hash, lockedAt: AT }
      expect(readLock(draft)).toEqual({ state: 'draft' })
      expect(lockHash(text)).toBe(hash)
      expect(readLock(`\uFEFF${plain(text).replaceAll('\n', saved)}`)).toEqual(locked)
      expect(readLock(plain(text))).toEqual(locked)
      expect(readLock(`${text}\nx`).state).toBe('tampered')
      expect(written === '\r' ? plain(withoutLock(text)) : withoutLock(text)).toBe(
        written === '\r' ? plain(draft) : draft,
      )
    }),
    { seed: 1, numRuns: 200 },
  )
})

test('the hash covers all but the LockHash lines, which only LF begins', () => {
  expect(lockHash('a\r\n \tLockHash: x\r\nb\u2028LockHash: y\r')).toBe(sha256('a\nb\u2028LockHash: y\n'))
})

test.each([
  ['lock-hash', /Text/, 'Other'],
  ['lock-line', /LockHash.*/, '$& and more'],
  ['lock-line', /Text\n/, '$&LockHash: unseen words\n'],
  ['lock-fields', /LockedAt.*\n/, ''],
])('tampering is named %s', (rule, from, to) => {
  expect(readLock(withLock(DRAFT, AT).text.replace(from, to))).toMatchObject({ state: 'tampered', rule })
})

test('signing and locking leave what the person approved unchanged', () => {
  const draft = `${DRAFT}## User Sign-Off\n- Approved by: pending\n- Date: pending\n`
  const signed = withLock(withSignOff(draft, { by: 'Ada', date: AT }), AT).text
  expect(signed).toContain('- Approved by: `Ada`')
  expect(approvableText(signed)).toBe(approvableText(draft))
})

test('a review stays bound through its own bookkeeping, and not through an edit', () => {
  const draft = `${DRAFT}## TDD Compliance Log\nTDD Compliance: FAIL\n## Audit Verdict\nAudit: FAIL\n`
  expect(substanceHash(draft.replaceAll('FAIL', 'PASS'))).toBe(substanceHash(draft))
  expect(substanceHash(draft.replace('Text', 'Other'))).not.toBe(substanceHash(draft))
})
