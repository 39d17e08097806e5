import irregularVerbs from 'english-verbs-irregular/dist/verbs.json' with { type: 'json' }
import { stem } from 'porter2'
import { lazy } from '../../store/lazy.ts'
import { STOP_WORDS } from './vocabulary.ts'

const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}ー`
const LETTER = String.raw`[[\p{L}\p{N}\p{M}]--[${UNSPACED}]]`
const RUN = new RegExp(`[${UNSPACED}]+|${LETTER}+(?:['_]+${LETTER}+)*`, 'gv')
const ASCII_RUN = /[a-zA-Z0-9]+(?:['_]+[a-zA-Z0-9]+)*/g
const UNSPACED_START = new RegExp(`^[${UNSPACED}]`, 'v')
const IDENTIFIER_JOINT =
  /['_]+|(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{2})|(?<=\p{L})(?=\d)|(?<=\d)(?=\p{L})/u
const CONTRACTION = /'(?:s|d|m|ll|re|ve)$/i
const CACHED_WORDS = 100_000

/** Past forms that are more often words of their own. */
const HOMOGRAPHS = new Set(['bit', 'bound', 'ground', 'left', 'lay', 'rose', 'wound'])

const infinitives = lazy(
  () =>
    new Map(
      Object.entries(irregularVerbs).flatMap(([infinitive, forms]) =>
        forms.flat().flatMap((form) => (HOMOGRAPHS.has(form) ? [] : [[form, infinitive] as const])),
      ),
    ),
)

const termsByWord = new Map<string, string[]>()

/** Text without full-width forms, Latin accents and typographic apostrophes. */
export function fold(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .replaceAll('’', "'")
    .normalize('NFC')
}

/** Splits text into words, and into whole runs of the scripts that put no space between words. */
export function runsOf(text: string): string[] {
  return (/[^\s!-~]/.test(text) ? fold(text).match(RUN) : text.match(ASCII_RUN)) ?? []
}

export function isUnspaced(run: string): boolean {
  return run.charCodeAt(0) >= 0x1100 && UNSPACED_START.test(run)
}

export function stemOf(lowerCaseWord: string): string {
  return stem(infinitives().get(lowerCaseWord) ?? lowerCaseWord)
}

function analyseWord(word: string): string[] {
  if (/n't$/i.test(word)) return []
  const pieces = word.replace(CONTRACTION, '').split(IDENTIFIER_JOINT)
  // The joined form makes getUser, get_user and getuser one term, and GitHub the same as github.
  const forms = pieces.length > 1 ? [pieces.join(''), ...pieces] : pieces
  return forms
    .map((form) => form.toLowerCase())
    .filter((form) => !STOP_WORDS.has(form))
    .map(stemOf)
}

/** The stem of a word; for an identifier, that of the whole and then those of its pieces. */
export function wordTerms(word: string): readonly string[] {
  let terms = termsByWord.get(word)
  if (!terms) {
    if (termsByWord.size >= CACHED_WORDS) termsByWord.clear()
    termsByWord.set(word, (terms = analyseWord(word)))
  }
  return terms
}

/**
 * What a document is found by. Chinese is indexed as characters and pairs of them, so that a match does not
 * depend on a segmenter cutting the document and the query at the same places.
 */
export function termsOf(text: string): string[] {
  const terms: string[] = []
  for (const run of runsOf(text)) {
    if (!isUnspaced(run)) {
      for (const term of wordTerms(run)) terms.push(term)
      continue
    }
    let previous = ''
    for (const character of run) {
      if (previous) terms.push(previous + character)
      if (!STOP_WORDS.has(character)) terms.push(character)
      previous = character
    }
  }
  return terms
}

/** The first four letters of a term, which it shares with its abbreviations. Numbers and hashes have none. */
export function familyOf(term: string): string | undefined {
  return /^[a-z]{4,}$/.test(term) ? term.slice(0, 4) : undefined
}
