import { plain, sha256, toLf } from '../../store/text.ts'
import { type Document, fieldOf, parseDocument, sectionOf } from './document.ts'

// These follow the reference's lock checker, which takes the first match anywhere and knows no fences:
// real files hold their lock fields mid-body, even inside one. JavaScript's `m` flag would also split
// at U+2028, so line starts are spelled out.
const STATUS = /(?<=^|\n)[ \t]*Status:[ \t]*[`"]?(\w+)[`"]?[ \t]*(?=\n|$)/
const LOCKED_AT = /(?<=^|\n)[ \t]*LockedAt:[ \t]*[`"]?([^`"\n]+)/
// The name comes first so that the search can skip ahead to it.
const HASH_LINES = /LockHash:(?<=(?:^|\n)([ \t]*)LockHash:)([^\n]*)\n?/g
const HASH_VALUE = /^[ \t]*[`"]?([0-9a-f]{64})[`"]?[ \t]*$/i

export type Lock =
  | { state: 'draft' }
  | { state: 'locked'; hash: string; lockedAt: string }
  | { state: 'tampered'; rule: string; reason: string; line: number }

function withoutHashLines(text: string, lines = [...text.matchAll(HASH_LINES)]): string {
  let [kept, from] = ['', 0]
  for (const line of lines) {
    kept += text.slice(from, line.index - line[1]!.length)
    from = line.index + line[0].length
  }
  return kept + text.slice(from)
}

/** The format's LockHash: SHA-256 of the text with LF endings and without its LockHash lines. */
export function lockHash(source: string): string {
  return sha256(withoutHashLines(toLf(source)))
}

export function readLock(source: string): Lock {
  const text = plain(source)
  const status = STATUS.exec(text)
  if (status?.[1] !== 'LOCKED') return { state: 'draft' }
  const tampered = (rule: string, reason: string, index: number): Lock => ({
    state: 'tampered',
    rule,
    reason,
    line: text.slice(0, index).split('\n').length,
  })
  const hashLines = [...text.matchAll(HASH_LINES)]
  // The hash leaves these lines out, so they are the one place where text could be added unseen.
  const loaded = hashLines.find((line) => !HASH_VALUE.test(line[2]!))
  if (loaded) return tampered('lock-line', 'its LockHash line holds text other than a hash', loaded.index)
  const lockedAt = LOCKED_AT.exec(text)?.[1]?.trim()
  if (!hashLines[0] || !lockedAt) {
    return tampered('lock-fields', 'it says LOCKED but lacks LockedAt or LockHash', status.index)
  }
  const hash = HASH_VALUE.exec(hashLines[0][2]!)![1]!.toLowerCase()
  // An editor may have added or dropped a BOM since the lock.
  if (hash !== sha256(withoutHashLines(text, hashLines)) && hash !== lockHash(`\uFEFF${text}`)) {
    return tampered('lock-hash', 'its text does not match its LockHash', hashLines[0].index)
  }
  return { state: 'locked', hash, lockedAt }
}

export function timestamp(date: Date): string {
  return `${date.toISOString().slice(0, 19)}Z`
}

/** Replaces (or with null removes) whole lines by number, keeping the file's BOM and line endings. */
function editLines(source: string, edits: ReadonlyMap<number, string[] | null>): string {
  const eol = source.includes('\r\n') ? '\r\n' : '\n'
  const lines = plain(source)
    .split('\n')
    .flatMap((text, index) => (edits.has(index + 1) ? (edits.get(index + 1) ?? []) : [text]))
  return (source.startsWith('\uFEFF') ? '\uFEFF' : '') + lines.join(eol)
}

function withStatus(source: string, status: string[]): string {
  const doc = parseDocument(source)
  const edits = new Map<number, string[] | null>()
  const all = doc.text.split('\n')
  for (const pattern of [/^[ \t]*LockedAt:/, /^[ \t]*LockHash:/]) {
    const at = all.findIndex((text) => pattern.test(text))
    if (at !== -1) edits.set(at + 1, null)
  }
  const field = fieldOf(doc.lines, 'Status')
  if (field) edits.set(field.line, status)
  return editLines(source, edits)
}

export function withLock(source: string, lockedAt: string): { text: string; hash: string } {
  const locked = (hash: string): string =>
    withStatus(source, ['Status: `LOCKED`', `LockedAt: \`${lockedAt}\``, `LockHash: \`${hash}\``])
  const hash = lockHash(locked(''))
  return { text: locked(hash), hash }
}

export function withoutLock(source: string): string {
  return withStatus(source, ['Status: `DRAFT`'])
}

export interface SignOff {
  by: string
  date: string
}

/** Fills the two sign-off fields of the QA artifact. They are lock fields: only the host writes them. */
export function withSignOff(source: string, { by, date }: SignOff): string {
  const section = sectionOf(parseDocument(source), 'User Sign-Off')
  if (!section) return source
  const lines = [`- Approved by: \`${by.replaceAll('`', "'")}\``, `- Date: \`${date}\``]
  const [first, second] = ['Approved by', 'Date'].flatMap((name) => fieldOf(section.lines, name)?.line ?? [])
  const edits = new Map<number, string[] | null>(
    first ? [[first, lines]] : [[section.line, [`## ${section.title}`, ...lines]]],
  )
  if (second) edits.set(second, null)
  return editLines(source, edits)
}

/** The text that a person approves: the artifact with every lock field at rest. */
export function approvableText(source: string): string {
  return plain(withSignOff(withoutLock(source), UNSIGNED))
}

export const UNSIGNED: SignOff = { by: 'pending', date: 'pending' }

/** The sections in which an author records a review, and so must edit after its verdict. */
const BOOKKEEPING = new Set(
  [
    'TODO',
    'Audit Context',
    'Subagent Contribution Verification',
    'Gaps Found',
    'Repair Work Performed',
    'Audit Verdict',
    'Coverage Gate',
    'Approval Gate',
  ].map((title) => title.toLowerCase()),
)

// The one gate that stands inside a section of substance.
const TDD_GATE = /^TDD Compliance: (?:PASS|FAIL)$/m

/** What a reviewer's approval is bound to: the artifact's sections without the bookkeeping. */
export function substanceHash(source: string): string {
  const doc: Document = parseDocument(approvableText(source))
  const sections = doc.sections.filter((section) => !BOOKKEEPING.has(section.title.toLowerCase()))
  const scope = fieldOf(doc.header, 'Scope note')?.value
  const bodies = sections.map(({ title, raw }) => [title, raw.replace(TDD_GATE, '').trim()])
  return sha256(JSON.stringify([scope, bodies]))
}
