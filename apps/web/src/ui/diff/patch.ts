export interface PatchLine {
  kind: 'added' | 'removed' | 'context'
  text: string
  oldLine: number | null
  newLine: number | null
  /** The part of `text` that differs from the line it replaces or is replaced by. */
  changed?: [start: number, end: number]
}

export type PatchRow = PatchLine | { kind: 'hunk'; text: string }

const HUNK_HEADER = /^@@ -(\d+)(?:,\d+)? \+(\d+)/
const WORDS = /\w+|\W/gu

/** Marks what lies between the words that both lines start and end with, unless they share next to nothing. */
function markChange(before: PatchLine, after: PatchLine): void {
  const old = before.text.match(WORDS) ?? []
  const now = after.text.match(WORDS) ?? []
  const shortest = Math.min(old.length, now.length)
  let head = 0
  while (head < shortest && old[head] === now[head]) head++
  let tail = 0
  while (head + tail < shortest && old.at(-1 - tail) === now.at(-1 - tail)) tail++
  const prefix = old.slice(0, head).join('')
  const suffix = old.slice(old.length - tail).join('')
  if ((prefix + suffix).trim().length < 3) return
  for (const line of [before, after]) line.changed = [prefix.length, line.text.length - suffix.length]
}

/** Lines are paired only where a run of removed lines is followed by as many added ones. */
function markChanges(rows: PatchRow[]): void {
  const kinds = rows.map((row) => row.kind[0]).join('')
  for (const { index, 1: removed = '', 2: added = '' } of kinds.matchAll(/(r+)(a*)/g)) {
    if (removed.length !== added.length) continue
    for (let at = index; at < index + removed.length; at++) {
      markChange(rows[at] as PatchLine, rows[at + removed.length] as PatchLine)
    }
  }
}

/** Reads unified hunks into rows with their line numbers on both sides. */
export function parsePatch(patch: string): PatchRow[] {
  const rows: PatchRow[] = []
  let oldLine = 0
  let newLine = 0
  for (const raw of patch.split(/\r?\n/)) {
    const header = HUNK_HEADER.exec(raw)
    const text = raw.slice(1)
    if (header) {
      oldLine = Number(header[1])
      newLine = Number(header[2])
      rows.push({ kind: 'hunk', text: raw })
    } else if (raw[0] === '+') rows.push({ kind: 'added', text, oldLine: null, newLine: newLine++ })
    else if (raw[0] === '-') rows.push({ kind: 'removed', text, oldLine: oldLine++, newLine: null })
    else if (raw[0] === ' ') rows.push({ kind: 'context', text, oldLine: oldLine++, newLine: newLine++ })
  }
  markChanges(rows)
  return rows
}
