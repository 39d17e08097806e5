import { diffArrays } from 'diff'

const MAX_DIFF_MS = 1000
/** Lines first. Words settle two changes to one line, such as two classes of one element. */
const TOKENS = [/[^\n]*\n|[^\n]+/g, /[\p{L}\p{N}_#%.-]+|\r\n|[^]/gu]

/** Replaces the characters of the base from `start` up to `end`. */
interface Change {
  start: number
  end: number
  text: string
}

function changesOf(base: string, other: string, token: RegExp): Change[] | undefined {
  const parts = diffArrays(base.match(token) ?? [], other.match(token) ?? [], { timeout: MAX_DIFF_MS })
  if (!parts) return undefined
  const changes: Change[] = []
  let at = 0
  for (const { added, removed, value } of parts) {
    const text = value.join('')
    if ((added || removed) && changes.at(-1)?.end !== at) changes.push({ start: at, end: at, text: '' })
    if (added) changes.at(-1)!.text += text
    else at += text.length
    if (removed) changes.at(-1)!.end = at
  }
  return changes
}

function merge(base: string, ours: string, theirs: string, token: RegExp): string | undefined {
  const sides = [changesOf(base, ours, token), changesOf(base, theirs, token)]
  if (!sides[0] || !sides[1]) return undefined
  let merged = ''
  let last: Change | undefined
  for (const change of [...sides[0], ...sides[1]].toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    const samePlace = last?.start === change.start && last.end === change.end
    if (samePlace && last?.text === change.text) continue
    if (samePlace || change.start < (last?.end ?? 0)) return undefined
    merged += base.slice(last?.end ?? 0, change.start) + change.text
    last = change
  }
  return merged + base.slice(last?.end ?? 0)
}

/** A file's text, or null where there is no file. */
export type Content = string | null

/** Makes the change from `from` to `to` in `onto`. Undefined when `onto` has changed the same words otherwise. */
export function transplant(from: Content, to: Content, onto: Content): Content | undefined {
  if (onto === from || onto === to) return to
  if (from === to) return onto
  if (from === null || to === null || onto === null) return undefined
  // An editor or Git may have changed the line endings since.
  const ending = onto.includes('\r\n') ? '\r\n' : '\n'
  const alike = (text: string): string =>
    from.includes('\r\n') === onto.includes('\r\n') ? text : text.replace(/\r?\n/g, ending)
  for (const token of TOKENS) {
    const merged = merge(alike(from), alike(to), onto, token)
    if (merged !== undefined) return merged
  }
  return undefined
}
