import { loadPicomatch } from '../../store/lazy.ts'

export interface PathMatch {
  patterns: string[]
  /** How many segments the narrowest of the patterns spells out. */
  depth: number
}

interface Pattern {
  slots: Set<number>
  /** Compiled when a changed path first comes near it. */
  isMatch?: (path: string) => boolean
}

function normalise(path: string): string {
  return path
    .trim()
    .replaceAll('\\', '/')
    .replace(/^\.?\/|\/$/g, '')
}

function depthOf(pattern: string): number {
  return pattern.split('/').filter((segment) => /[^*?.]/.test(segment)).length
}

/** A pattern such as `**` says nothing of what a document is about. */
function usable(patterns: readonly string[]): Set<string> {
  return new Set(patterns.map(normalise).filter((pattern) => depthOf(pattern) > 0))
}

/** The leading segments that hold no glob syntax. */
function baseOf(pattern: string): string {
  const globAt = pattern.search(/[*?[{(!@+]/)
  return globAt < 0 ? pattern : pattern.slice(0, Math.max(0, pattern.lastIndexOf('/', globAt)))
}

function selfAndAncestors(path: string): string[] {
  const segments = path.split('/')
  return ['', ...segments.map((_, at) => segments.slice(0, at + 1).join('/'))]
}

function covers(text: string, pattern: Pattern, path: string): boolean {
  if (path === text || path.startsWith(`${text}/`)) return true
  pattern.isMatch ??= loadPicomatch().picomatch(text, {
    dot: true,
    nonegate: true,
    basename: !text.includes('/'),
  })
  return pattern.isMatch(path)
}

/** Path patterns filed by their base, so that a changed path is tried only on those along its way. */
export class PathIndex {
  readonly #byBase = new Map<string, Map<string, Pattern>>()

  add(slot: number, patterns: readonly string[]): void {
    for (const text of usable(patterns)) {
      const base = baseOf(text)
      const siblings = this.#byBase.get(base) ?? new Map<string, Pattern>()
      const pattern = siblings.get(text) ?? { slots: new Set() }
      pattern.slots.add(slot)
      this.#byBase.set(base, siblings.set(text, pattern))
    }
  }

  remove(slot: number, patterns: readonly string[]): void {
    for (const text of usable(patterns)) {
      const base = baseOf(text)
      const siblings = this.#byBase.get(base)
      const slots = siblings?.get(text)?.slots
      slots?.delete(slot)
      if (slots?.size === 0) siblings?.delete(text)
      if (siblings?.size === 0) this.#byBase.delete(base)
    }
  }

  /** The documents that are about any of the paths, by slot. */
  match(paths: readonly string[]): Map<number, PathMatch> {
    const met = new Map<string, Pattern>()
    for (const path of paths.map(normalise)) {
      for (const base of selfAndAncestors(path)) {
        for (const [text, pattern] of this.#byBase.get(base) ?? []) {
          if (!met.has(text) && covers(text, pattern, path)) met.set(text, pattern)
        }
      }
    }
    const matches = new Map<number, PathMatch>()
    for (const [text, { slots }] of met) {
      const depth = depthOf(text)
      for (const slot of slots) {
        const known = matches.get(slot)
        const patterns = [...(known?.patterns ?? []), text].sort()
        matches.set(slot, { patterns, depth: Math.max(depth, known?.depth ?? 0) })
      }
    }
    return matches
  }
}
