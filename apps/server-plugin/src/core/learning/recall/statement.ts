import { fold, isUnspaced, runsOf, stemOf } from './terms.ts'

/** What a text claims, as tokens in order. Unlike index terms they keep `not`, `up`, `before` and numbers. */
export interface Statement {
  tokens: string[]
  /** The tokens whose presence changes the claim however long it is. */
  decisive: Set<string>
}

const NOT = 'not'
/** How much of a statement may be absent from the earlier one, and how much of that from it. */
const MOST_ADDED = 0.15
const MOST_DROPPED = 0.3

const REWRITES: [RegExp, string][] = [
  [/\b(?:can't|cannot|won't)|n't\b|\b(?:never|no|avoid|instead of|rather than)\b/gi, ` ${NOT} `],
  [/而不是|而非|不要|不能|不得|不许|不可以?|不应该?|禁止|避免|没有|[不别勿没未无非]/g, ` ${NOT} `],
  [/\b(?:remember|note|make sure|be sure)(?: to| that)?\b|\b(?:needs?|has|have) to\b/gi, ' '],
  [/记住|记得|注意|一定要|必须|应该|应当|需要|务必|总是|始终|一律|[请的了吧要都应]/g, ''],
  [/使用|采用/g, '用'],
  [/(?<=\w)\+\+/g, 'pp'],
  [/(?<=\w)#/g, 'sharp'],
  [/(?<![\w-])-(?=\d)/g, ' minus '],
  [/!=+/g, ` ${NOT} `],
  [/(?<=[<>])=/g, ' equal '],
  [/</g, ' less '],
  [/(?<=\w ?)>/g, ' more '],
]

const FILLER = new Set(
  'a an the this that it we you i our your is are be been do does should must shall will always please just and of here'.split(
    ' ',
  ),
)
/** Words that relate two things or bound a claim. */
const PIVOTS = new Set(
  'not before after up down on off over under above below only except unless without than or if minus less more equal'
    .split(' ')
    .map(stemOf),
)
const PIVOT_CHARACTER = /[前后上下只仅除或零一二两三四五六七八九十百千万]/
const LIGHT_VERBS = new Set(['use', '用'])

function plainWords(text: string): string[] {
  const rewritten = REWRITES.reduce((result, [from, to]) => result.replace(from, to), fold(text))
  return runsOf(rewritten).flatMap((run) => (isUnspaced(run) ? [...run] : [run]))
}

export function statementOf(text: string): Statement {
  const statement: Statement = { tokens: [], decisive: new Set() }
  let negated = false
  for (const [at, word] of plainWords(text).entries()) {
    const lower = word.toLowerCase()
    const isLabel = at > 0 && word === 'A'
    if (FILLER.has(lower) && !isLabel) continue
    const stem = stemOf(lower)
    if (LIGHT_VERBS.has(stem)) continue
    // A negation joins the word it denies, so that "pnpm, not npm" differs from "npm, not pnpm".
    const token = negated && stem !== NOT ? `${NOT} ${stem}` : stem
    const isName = at > 0 && word !== lower
    if (negated || isName || PIVOTS.has(stem) || PIVOT_CHARACTER.test(stem) || /[\d_]/.test(stem)) {
      statement.decisive.add(token)
    }
    statement.tokens.push(token)
    negated = stem === NOT
  }
  return statement
}

/** Numbers the repeats of each token, so that two texts can be compared as sets. */
function occurrences({ tokens }: Statement): Map<string, { token: string; at: number }> {
  const seen = new Map<string, number>()
  return new Map(
    tokens.map((token, at) => {
      const count = (seen.get(token) ?? 0) + 1
      seen.set(token, count)
      return [`${token}#${count}`, { token, at }]
    }),
  )
}

function numbersOf({ tokens }: Statement): string {
  return tokens.filter((token) => /\d/.test(token)).join(' ')
}

/**
 * Whether `next` claims what `earlier` does. It may add or drop a few plain words, or move one phrase. A word
 * put in another's place, or two that trade places, make a different claim.
 */
export function saysTheSame(next: Statement, earlier: Statement): boolean {
  const [mine, theirs] = [occurrences(next), occurrences(earlier)]
  const added = [...mine].filter(([key]) => !theirs.has(key)).map(([, { token }]) => token)
  const dropped = [...theirs].filter(([key]) => !mine.has(key)).map(([, { token }]) => token)
  if (mine.size === 0 || (added.length > 0 && dropped.length > 0)) return false
  if (added.length > MOST_ADDED * mine.size || dropped.length > MOST_DROPPED * theirs.size) return false
  if (added.some((token) => next.decisive.has(token))) return false
  if (dropped.some((token) => earlier.decisive.has(token))) return false
  if (numbersOf(next) !== numbersOf(earlier)) return false

  const order = [...mine.keys()].flatMap((key) => theirs.get(key)?.at ?? [])
  return order.filter((at, position) => at < (order[position - 1] ?? -1)).length <= 1
}
