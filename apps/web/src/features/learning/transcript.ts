import type { SessionLine } from '@workbench/shared/learning-views'

export type Said = Pick<SessionLine, 'role' | 'text'>

const SPEAKER = /^(person|brief|agent|call|result): /m

/** The lines of an excerpt that quotes a session as `role: text`. None for an excerpt of another form. */
export function quotedLines(excerpt: string): Said[] {
  const [before, ...parts] = excerpt.split(SPEAKER)
  if (before) return []
  return parts.flatMap((role, at) =>
    at % 2 === 0 ? { role: role as Said['role'], text: parts[at + 1]!.trim() } : [],
  )
}

/** A tool call, which is kept as `name JSON`, with an argument to a line. One that was cut short stays as it is. */
export function callText(call: string): string {
  const [name = ''] = call.split(' ', 1)
  try {
    const given = Object.entries(JSON.parse(call.slice(name.length)) as object)
    const lines = given.map(
      ([key, value]) => `  ${key}: ${typeof value === 'string' ? value : JSON.stringify(value)}`,
    )
    return [name, ...lines].join('\n')
  } catch {
    return call
  }
}
