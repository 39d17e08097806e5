import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'

export const RECALL_DEPTH = 10
const NOTES_SUFFIX = '.notes.jsonl'

export interface Note {
  id: string
  title: string
  body: string
}

interface Question {
  query: string
  relevant: string[]
}

/** The notes of one Home and the questions asked of it. */
export interface RecallSet {
  name: string
  language: string
  notesFile: string
  notes: Note[]
  questions: Question[]
}

export interface LanguageRecall {
  language: string
  questions: number
  /** The share of a question's relevant notes among its first ten hits, averaged over questions. */
  recall: number
}

/** Gives the ranked note ids for each of the set's questions, in their order. */
export type SearchSet = (set: RecallSet) => string[][] | Promise<string[][]>

function readJsonLines<Row>(file: string): Row[] {
  const lines = readFileSync(file, 'utf8').split('\n')
  return lines.filter((line) => line.trim()).map((line) => JSON.parse(line) as Row)
}

/** Reads each pair of `LANGUAGE[-NAME].notes.jsonl` and `LANGUAGE[-NAME].questions.jsonl` in a folder. */
export function loadRecallSets(folder: string): RecallSet[] {
  const files = readdirSync(folder).filter((file) => file.endsWith(NOTES_SUFFIX))
  if (files.length === 0) throw new Error(`${folder} has no *${NOTES_SUFFIX} file.`)
  return files.sort().map((file) => {
    const name = file.slice(0, -NOTES_SUFFIX.length)
    const notesFile = join(folder, file)
    return {
      name,
      language: name.replace(/-.*/, ''),
      notesFile,
      notes: readJsonLines<Note>(notesFile),
      questions: readJsonLines<Question>(join(folder, `${name}.questions.jsonl`)),
    }
  })
}

function recallOf({ relevant }: Question, ranking: string[]): number {
  const found = new Set(ranking.slice(0, RECALL_DEPTH))
  return relevant.filter((id) => found.has(id)).length / relevant.length
}

export async function measureRecall(sets: RecallSet[], search: SearchSet): Promise<LanguageRecall[]> {
  const byLanguage = new Map<string, number[]>()
  for (const set of sets) {
    const rankings = await search(set)
    if (rankings.length !== set.questions.length) {
      throw new Error(`${set.name}: ${rankings.length} rankings for ${set.questions.length} questions.`)
    }
    const recalls = set.questions.map((question, at) => recallOf(question, rankings[at] ?? []))
    byLanguage.set(set.language, [...(byLanguage.get(set.language) ?? []), ...recalls])
  }
  return [...byLanguage].map(([language, recalls]) => ({
    language,
    questions: recalls.length,
    recall: recalls.reduce((sum, recall) => sum + recall, 0) / recalls.length,
  }))
}
