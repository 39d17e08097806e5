import { lazy } from '../../store/lazy.ts'
import { isUnspaced, runsOf, termsOf, wordTerms } from './terms.ts'
import { STOP_WORDS } from './vocabulary.ts'

/** A word as the person wrote it. A document has the word when it has all of the terms. */
export interface QueryWord {
  text: string
  terms: string[]
}

export interface ParsedQuery {
  words: QueryWord[]
  /** Each term, and how often the query has it. */
  terms: Map<string, number>
  /** Characters of longer Chinese words. They add to a hit and make none: 退款 must not find 退出. */
  fragments: Set<string>
}

const segmenter = lazy(() => new Intl.Segmenter('zh', { granularity: 'word' }))

/** The words of a Chinese run, in stretches that its stop words divide. */
function stretchesOf(run: string): string[][] {
  const stretches: string[][] = [[]]
  for (const { segment } of segmenter().segment(run)) {
    if (STOP_WORDS.has(segment)) stretches.push([])
    else stretches.at(-1)?.push(segment)
  }
  return stretches.filter((stretch) => stretch.length > 0)
}

function isCharacter(text: string | undefined): boolean {
  return text !== undefined && text.length <= 2 && [...text].length === 1
}

/** The segmenter spells out a word that it does not know, so neighbouring single characters are paired. */
function unspacedWords(stretch: string[]): QueryWord[] {
  return stretch.flatMap((segment, at) => {
    const pairsUp = isCharacter(segment) && isCharacter(stretch[at + 1])
    if (isCharacter(segment) && !pairsUp && isCharacter(stretch[at - 1])) return []
    const text = pairsUp ? segment + stretch[at + 1] : segment
    return [{ text, terms: isCharacter(text) ? [text] : termsOf(text).filter((term) => !isCharacter(term)) }]
  })
}

export function parseQuery(text: string): ParsedQuery {
  const words = new Map<string, QueryWord>()
  const terms = new Map<string, number>()
  const addWord = (word: QueryWord): void => {
    const key = word.terms.join(' ')
    if (!words.has(key)) words.set(key, word)
  }
  for (const run of runsOf(text)) {
    for (const term of termsOf(run)) terms.set(term, (terms.get(term) ?? 0) + 1)
    if (isUnspaced(run)) stretchesOf(run).flatMap(unspacedWords).forEach(addWord)
    else for (const term of wordTerms(run)) addWord({ text: run, terms: [term] })
  }
  const fragments = [...terms.keys()].filter(
    (term) => isUnspaced(term) && isCharacter(term) && !words.has(term),
  )
  return { words: [...words.values()], terms, fragments: new Set(fragments) }
}
