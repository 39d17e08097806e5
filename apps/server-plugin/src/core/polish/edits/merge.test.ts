import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { transplant } from './merge.ts'

test('changes to different lines or words carry over in either direction', async () => {
  const owners = fc.array(fc.constantFrom('nobody', 'ours', 'theirs'), { maxLength: 30 })
  const property = fc.property(owners, fc.constantFrom('\n', '\r\n', ' '), (words, separator) => {
    const text = (...sides: string[]) =>
      words.map((owner, index) => `${sides.includes(owner) ? '改' : 'word'}${index}${separator}`).join('')
    expect(transplant(text(), text('ours'), text('theirs'))).toBe(text('ours', 'theirs'))
    expect(transplant(text('ours'), text(), text('ours', 'theirs'))).toBe(text('theirs'))
  })
  await fc.assert(property, { seed: 5 })
})

test.each([
  ['one word changed twice', 'top: 1px\n', 'top: 2px\n', 'top: 3px\n'],
  ['two insertions at one place', 'a\n', 'a\nb\n', 'a\nc\n'],
  ['a change to a line that is gone', 'a\nb c\nd\n', 'a\nb e\nd\n', 'a\nd\n'],
  ['removing a file that has changed', 'a\n', null, 'b\n'],
])('%s is a conflict', (_name, from, to, onto) => {
  expect(transplant(from, to, onto)).toBeUndefined()
})

test('a file that was saved with CRLF since keeps it', () => {
  expect(transplant('a\nb\n', 'a\nc\nd\n', 'a\r\nb\r\n')).toBe('a\r\nc\r\nd\r\n')
})
