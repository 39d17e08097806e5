import type { Origin } from '@workbench/shared/polish-anchor'

/** @vitejs/plugin-react 4.7 counts the lines of the header that it puts before a module. */
const HEADER_LINES = [0, 19, 3]
const TOP_LEVEL = /^(export|function|async function|class|const|let|var)\b/
const ATTRIBUTE_LINES = 5

export function literal(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, String.raw`\$&`)
}

export function definitionOf(component: string): RegExp {
  return new RegExp(String.raw`\b(function|class|const|let|var)\s+${literal(component)}(?![\w$])`)
}

/** The origin's line, if its tag really opens there. */
export function confirmedLine(
  lines: string[],
  { line = 0, column = 1, jsx = '', compiled }: Origin,
): number | undefined {
  // A component can be imported under any name, and a tag can come from a variable.
  const opening = new RegExp(String.raw`^\s*<(${literal(jsx)}(?![\w-])|[A-Z]|\w+\.)`)
  return (compiled ? [0] : HEADER_LINES)
    .map((header) => line - header)
    .find((each) => opening.test(lines[each - 1]?.slice(Math.max(0, column - 1)) ?? ''))
}

/**
 * The likeliest line for a tag whose position a hot reload made stale. React leaves only a component's outermost
 * tag in that state, so of those in the component that fit the element's marks, the least indented one wins.
 */
export function lineInComponent(
  lines: string[],
  { jsx, component }: Origin,
  marks: string[],
): number | undefined {
  if (!jsx || !component) return undefined
  const definition = definitionOf(component)
  const start = lines.findIndex((line) => definition.test(line))
  if (start === -1) return undefined
  const opening = new RegExp(String.raw`<${literal(jsx)}(?![\w-])`)
  const found: { line: number; fit: number; indent: number }[] = []
  for (let at = start; at < lines.length && (at === start || !TOP_LEVEL.test(lines[at]!)); at++) {
    if (!opening.test(lines[at]!)) continue
    const [tag = ''] = lines
      .slice(at, at + ATTRIBUTE_LINES)
      .join('\n')
      .split(opening)[1]!
      .split(/(?<!=)>/)
    found.push({
      line: at + 1,
      fit: marks.filter((mark) => tag.includes(mark)).length,
      indent: lines[at]!.search(/\S/),
    })
  }
  return found.toSorted((a, b) => b.fit - a.fit || a.indent - b.indent)[0]?.line
}
