import { expect, test } from 'vitest'
import { sha256 } from '../../store/text.ts'
import { receiptHash } from './receipt.ts'

test("a receipt is hashed over Python's JSON: sorted keys, spaced separators, ASCII only", () => {
  const receipt = {
    previous_receipt_hash: null,
    artifact: 'a.md',
    artifact_path: 'D:\\运行😀',
    artifact_hash: 'h',
    locked_at: 't',
    prerequisite_hashes: { b: '2', a: '1' },
  }
  const text =
    String.raw`{"artifact": "a.md", "artifact_hash": "h", "artifact_path": "D:\\` +
    ['8fd0', '884c', 'd83d', 'de00'].map((unit) => `\\u${unit}`).join('')
  expect(receiptHash(receipt)).toBe(
    sha256(
      `${text}", "locked_at": "t", "prerequisite_hashes": {"a": "1", "b": "2"}, "previous_receipt_hash": null}`,
    ),
  )
})
