/** Holds `VERSION.tar.gz` for each release: its data folder, with `expected.json` beside it. */
export const FIXTURES = import.meta.dirname

/** What the release that wrote a fixture said of it. Later releases must read this form as it is. */
export interface Expected {
  writtenAt: string
  /** The facts in the answer of each route below `/workbench/api`. */
  routes: Record<string, string[]>
  /** A run's routes need its repository, which a fixture does not hold. `locked` has the hash of each locked file. */
  runs: { workspace: string; id: string; facts: string[]; locked: Record<string, string> }[]
}

/** Marks a text, so that it can be found in an answer of any shape. */
export const marked = (plain: string): string => `«${plain}»`

const TELLING_KEYS = new Set(
  'id kind status state option verdict revision exitCode value before after'.split(' '),
)

/** The marked texts, ids, states and figures in an answer, wherever they stand. A later answer may hold more. */
export function factsIn(answer: unknown): string[] {
  const facts = new Set<string>()
  JSON.stringify(answer, (key, value: unknown) => {
    if (typeof value === 'string') for (const [text] of value.matchAll(/«[^«»]*»/g)) facts.add(text)
    if (TELLING_KEYS.has(key) && typeof value !== 'object' && value !== undefined)
      facts.add(`${key}=${value}`)
    return value
  })
  return [...facts].toSorted()
}
