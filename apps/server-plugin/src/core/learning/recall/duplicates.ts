import { Leaders, type Ranked } from './leaders.ts'
import type { RecallIndex } from './recall-index.ts'
import { saysTheSame, type Statement, statementOf } from './statement.ts'
import { termsOf } from './terms.ts'
import type { RecallDocument } from './types.ts'

/** These bounds keep the cost of a look-up the same in a Home of any size. */
const PROBED_TERMS = 12
const DOCUMENTS_PER_TERM = 200
const WEIGHED_DOCUMENTS = 48
const COMPARED_DOCUMENTS = 16
/** A short note can repeat another in mostly other terms, so the likest are compared however unlike they are. */
const ALWAYS_COMPARED = 3
const LEAST_LIKENESS = 0.3
/** A body of fewer tokens, such as "Port 8080", takes its subject from the title. */
const SELF_CONTAINED = 6

const SENTENCE_END = /[.!?;](?:\s|$)|[。！？；\n]/

type Note = Pick<RecallDocument, 'title' | 'body'>

/** The documents that share most of the note's rarest terms. */
function lookalikes<Document extends RecallDocument>(
  index: RecallIndex<Document>,
  terms: Set<string>,
  filter: (document: Document) => boolean,
): Document[] {
  const rarest = [...terms]
    .flatMap((term) => index.postingsOf(term) ?? [])
    .sort((a, b) => a.slots.length - b.slots.length)
    .slice(0, PROBED_TERMS)
  const votes = new Float32Array(index.lengths.length)
  const voted: number[] = []
  for (const { slots } of rarest) {
    for (const slot of slots.slice(-DOCUMENTS_PER_TERM)) {
      if (votes[slot] === 0) voted.push(slot)
      votes[slot]! += 1 / slots.length
    }
  }
  const weighed = new Leaders<Ranked & { slot: number }>(WEIGHED_DOCUMENTS)
  for (const slot of voted) {
    const score = votes[slot]!
    if (score <= weighed.threshold) continue
    const { document } = index.entryAt(slot)
    if (filter(document)) weighed.add({ id: document.id, score, slot })
  }
  const likeness = (slot: number): number => {
    const { postings } = index.entryAt(slot)
    const shared = postings.reduce((count, { term }) => count + Number(terms.has(term)), 0)
    return shared / (postings.length + terms.size - shared)
  }
  return weighed.best
    .map(({ slot }) => ({ slot, likeness: likeness(slot) }))
    .sort((a, b) => b.likeness - a.likeness)
    .slice(0, COMPARED_DOCUMENTS)
    .filter((each, place) => place < ALWAYS_COMPARED || each.likeness >= LEAST_LIKENESS)
    .map(({ slot }) => index.entryAt(slot).document)
}

/** The tokens of a title that the other note has nowhere. */
function ownTokens(title: Statement, other: Note): string[] {
  const known = new Set(statementOf(`${other.title}\n${other.body}`).tokens)
  return title.tokens.filter((token) => !known.has(token))
}

/** Titles may be worded freely, unless they are what tells two notes apart: "Staging port", "Production port". */
function titlesDisagree(next: Note, earlier: Note, body: Statement): boolean {
  const [mine, theirs] = [statementOf(next.title), statementOf(earlier.title)]
  const [onlyMine, onlyTheirs] = [ownTokens(mine, earlier), ownTokens(theirs, next)]
  if ([...onlyMine, ...onlyTheirs].some((token) => /^not\b|\d/.test(token))) return true
  if (onlyMine.length === 0 || onlyTheirs.length === 0) return false
  return body.tokens.length < SELF_CONTAINED || mine.tokens.some((token) => theirs.tokens.includes(token))
}

/** An indexed document that says what the note says. In doubt there is none: a lost lesson is the worse error. */
export function findDuplicate<Document extends RecallDocument>(
  indexes: readonly RecallIndex<Document>[],
  note: Note,
  filter: (document: Document) => boolean = () => true,
): Document | undefined {
  const terms = new Set(termsOf(`${note.title}\n${note.body}`))
  const body = statementOf(note.body)
  return indexes
    .flatMap((index) => lookalikes(index, terms, filter))
    .find((earlier) => saysTheSame(body, statementOf(earlier.body)) && !titlesDisagree(note, earlier, body))
}

function sentencesOf(text: string): Statement[] {
  return text
    .split(SENTENCE_END)
    .map(statementOf)
    .filter(({ tokens }) => tokens.length > 0)
}

/** The recalled note that `text` only repeats, whole or in some of its sentences. */
export function findRestated<Recalled extends Note>(
  text: string,
  recalled: readonly Recalled[],
): Recalled | undefined {
  const [whole, sentences] = [statementOf(text), sentencesOf(text)]
  if (sentences.length === 0) return undefined
  return recalled.find(({ title, body }) => {
    const said = [...[title, body, `${title}\n${body}`].map(statementOf), ...sentencesOf(body)]
    const wasSaid = (statement: Statement): boolean => said.some((each) => saysTheSame(statement, each))
    return wasSaid(whole) || sentences.every(wasSaid)
  })
}
