import type { Receipt } from '@workbench/shared/runs'
import { sha256 } from '../../store/text.ts'

/** JSON as Python's `json.dumps(value, sort_keys=True)` writes it, over which the format hashes a receipt. */
function pythonJson(value: unknown): string {
  if (value === null || typeof value !== 'object') {
    return JSON.stringify(value).replace(
      /[\u007f-\uffff]/g,
      (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`,
    )
  }
  return `{${sortedEntries(value)
    .map(([key, each]) => `${pythonJson(key)}: ${pythonJson(each)}`)
    .join(', ')}}`
}

function sortedEntries(value: object): [string, unknown][] {
  return Object.entries(value).toSorted(([a], [b]) => (a < b ? -1 : 1))
}

export function receiptHash(receipt: Omit<Receipt, 'receipt_hash'>): string {
  return sha256(
    pythonJson(Object.fromEntries(Object.entries(receipt).filter(([key]) => key !== 'receipt_hash'))),
  )
}

export function receiptText(fields: Omit<Receipt, 'receipt_hash'>): string {
  const receipt = { ...fields, receipt_hash: receiptHash(fields) }
  return JSON.stringify(
    receipt,
    (_, value) => (value && typeof value === 'object' ? Object.fromEntries(sortedEntries(value)) : value),
    2,
  )
}
