import { PathIndex } from './path-index.ts'
import { searchIndexes } from './rank.ts'
import { familyOf, termsOf } from './terms.ts'
import type { RecallDocument, RecallHit, RecallQuery } from './types.ts'

/** The documents that have one term, as parallel arrays of numbers because a search is one pass over them. */
export interface Postings {
  term: string
  slots: number[]
  /** How often the term is in the title and tags. */
  inTitle: number[]
  inBody: number[]
  /** Where the term is in each document's `Entry.postings`. */
  ordinals: number[]
}

export interface Entry<Document extends RecallDocument = RecallDocument> {
  document: Document
  slot: number
  /** Of the body, in terms. */
  length: number
  /** One for each distinct term. */
  postings: Postings[]
  /** Where the document is in each of `postings`, so that removing it needs no scan. */
  positions: number[]
}

/** An inverted index. Adding, replacing or removing a document costs only that document's length. */
export class RecallIndex<Document extends RecallDocument = RecallDocument> {
  readonly paths = new PathIndex()
  /** Each entry's length by slot, where a search reads it without a pointer to follow. */
  readonly lengths: number[] = []
  readonly #entries = new Map<string, Entry<Document>>()
  readonly #bySlot: (Entry<Document> | undefined)[] = []
  readonly #freeSlots: number[] = []
  readonly #postings = new Map<string, Postings>()
  readonly #families = new Map<string, Set<string>>()
  #totalLength = 0

  constructor(documents: Iterable<Document> = []) {
    for (const document of documents) this.set(document)
  }

  get size(): number {
    return this.#entries.size
  }

  get totalLength(): number {
    return this.#totalLength
  }

  get(id: string): Document | undefined {
    return this.#entries.get(id)?.document
  }

  /** Adds a document, or replaces the one with its id. The object is kept and must not be changed. */
  set(document: Document): void {
    this.delete(document.id)
    const slot = this.#freeSlots.pop() ?? this.#bySlot.length
    const body = termsOf(document.body)
    const entry: Entry<Document> = { document, slot, length: body.length, postings: [], positions: [] }
    for (const term of termsOf([document.title, ...(document.tags ?? [])].join('\n'))) {
      const { inTitle } = this.#post(term, entry)
      inTitle[inTitle.length - 1]!++
    }
    for (const term of body) {
      const { inBody } = this.#post(term, entry)
      inBody[inBody.length - 1]!++
    }
    if (document.paths) this.paths.add(slot, document.paths)
    this.#entries.set(document.id, entry)
    this.#bySlot[slot] = entry
    this.lengths[slot] = body.length
    this.#totalLength += body.length
  }

  delete(id: string): boolean {
    const entry = this.#entries.get(id)
    if (!entry) return false
    entry.postings.forEach((postings, ordinal) => this.#unpost(postings, entry.positions[ordinal]!))
    if (entry.document.paths) this.paths.remove(entry.slot, entry.document.paths)
    this.#totalLength -= entry.length
    this.#bySlot[entry.slot] = undefined
    this.#freeSlots.push(entry.slot)
    return this.#entries.delete(id)
  }

  search(query: RecallQuery<Document>): RecallHit<Document>[] {
    return searchIndexes([this], query)
  }

  postingsOf(term: string): Postings | undefined {
    return this.#postings.get(term)
  }

  /** `slot` must come from this index's postings or paths. */
  entryAt(slot: number): Entry<Document> {
    return this.#bySlot[slot]!
  }

  /** The indexed terms that begin with `term`, or that it begins with: `auth` and `authent`. */
  relativesOf(term: string): Postings[] {
    return [...(this.#families.get(familyOf(term) ?? '') ?? [])]
      .filter((other) => other !== term && (other.startsWith(term) || term.startsWith(other)))
      .map((other) => this.#postings.get(other)!)
  }

  /** The term's postings, with the entry as their last. */
  #post(term: string, entry: Entry<Document>): Postings {
    const postings = this.#postings.get(term) ?? this.#open(term)
    if (postings.slots.at(-1) !== entry.slot) {
      entry.positions.push(postings.slots.length)
      postings.ordinals.push(entry.postings.length)
      entry.postings.push(postings)
      postings.slots.push(entry.slot)
      postings.inTitle.push(0)
      postings.inBody.push(0)
    }
    return postings
  }

  /** Moves the last posting into the gap. */
  #unpost(postings: Postings, position: number): void {
    const { slots, inTitle, inBody, ordinals } = postings
    this.entryAt(slots.at(-1)!).positions[ordinals.at(-1)!] = position
    for (const column of [slots, inTitle, inBody, ordinals]) {
      column[position] = column.at(-1)!
      column.pop()
    }
    if (slots.length === 0) this.#close(postings.term)
  }

  #open(term: string): Postings {
    const postings: Postings = { term, slots: [], inTitle: [], inBody: [], ordinals: [] }
    this.#postings.set(term, postings)
    const key = familyOf(term)
    if (key) this.#families.set(key, (this.#families.get(key) ?? new Set<string>()).add(term))
    return postings
  }

  #close(term: string): void {
    this.#postings.delete(term)
    const key = familyOf(term) ?? ''
    const family = this.#families.get(key)
    if (family?.delete(term) && family.size === 0) this.#families.delete(key)
  }
}
