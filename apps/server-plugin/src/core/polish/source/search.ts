import type { ElementAnchor } from '@workbench/shared/polish-anchor'
import { literal } from './jsx-line.ts'
import type { SourceText } from './project.ts'

const MAX_LINE_CHARS = 2000
/** Words of a text are looked for in runs of this many, since the source may wrap it or fill parts of it in. */
const RUN_WORDS = 3

interface Clue {
  pattern: RegExp
  weight: number
}

function whole(text: string): RegExp {
  return new RegExp(String.raw`(?<![\w-])${literal(text)}(?![\w-])`)
}

function cluesOf({ text = '', marks = [] }: ElementAnchor): Clue[] {
  const words = text.split(/\s+/).filter(Boolean)
  const clues = marks.filter(Boolean).map((mark) => ({ pattern: whole(mark), weight: 1 }))
  for (const mark of marks)
    clues.push({ pattern: new RegExp(`["'#.]${literal(mark)}(?![\\w-])["' ]`), weight: 2 })
  if (words.length === 0) return clues
  const run = words.slice(0, RUN_WORDS).join(' ')
  return [
    ...clues,
    { pattern: whole(run), weight: 2 },
    { pattern: whole(words.join(' ')), weight: 1 },
    { pattern: new RegExp(`(^|[>"'\`])[ \\t]*${literal(words.join(' '))}[ \\t]*($|[<"'\`])`), weight: 3 },
  ]
}

/** The line that best fits the element's text, id and classes. Where two files fit alike, there is no answer. */
export async function searchSource(
  sources: AsyncIterable<SourceText> | SourceText[],
  anchor: ElementAnchor,
): Promise<{ file: string; line: number } | undefined> {
  const clues = cluesOf(anchor)
  if (clues.length === 0) return undefined
  const anyClue = new RegExp(clues.map(({ pattern }) => pattern.source).join('|'), 'm')
  const opening = new RegExp(`<${literal(anchor.tag ?? '')}(?![\\w-])`)
  let best = { file: '', line: 0, score: 1, isTied: true }
  for await (const { file, text } of sources) {
    if (!anyClue.test(text)) continue
    const lines = text.split('\n')
    for (const [index, line] of lines.entries()) {
      if (line.length > MAX_LINE_CHARS || !anyClue.test(line)) continue
      // A formatter puts a long tag's attributes and its text on the lines below it.
      const tagLine = [0, 1, 2, 3].map((up) => index - up).find((n) => opening.test(lines[n] ?? ''))
      const element = lines.slice(tagLine ?? index, index + 1)
      const fits = clues.filter(({ pattern }) => element.some((each) => pattern.test(each)))
      const bonus = tagLine === undefined ? 0 : tagLine === index ? 2.5 : 2
      const score = fits.reduce((sum, { weight }) => sum + weight, bonus)
      if (score > best.score) best = { file, line: (tagLine ?? index) + 1, score, isTied: false }
      else if (score === best.score && file !== best.file) best.isTied = true
    }
  }
  return best.isTied ? undefined : { file: best.file, line: best.line }
}
