import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import type { DatabaseSync } from 'node:sqlite'
import type { FileProblem } from '@workbench/shared/learning-views'
import { readText, writeAtomic } from '../files.ts'

const NOTE = '.txt'

export function setAsideFolder(home: string): string {
  return join(home, 'set-aside')
}

/** Keeps a note of damage until the person deletes it. Health shows its first line; `kept` follows that. */
export function noteDamage(home: string, name: string, summary: string, kept = ''): void {
  const text = `${summary.replaceAll('\n', ' ')}\n\n${kept}`
  writeAtomic(join(setAsideFolder(home), name + NOTE), text, { flush: true })
}

/** Returns what the note is to say of it. */
export function pauseAgents(db: DatabaseSync): string {
  db.exec("INSERT OR REPLACE INTO settings VALUES ('paused', 'true')")
  return 'Agents were paused; check your limits and guard settings, then resume them in Settings.'
}

export function damageNotes(home: string): string[] {
  const folder = setAsideFolder(home)
  return (existsSync(folder) ? readdirSync(folder) : [])
    .filter((name) => name.endsWith(NOTE))
    .map((name) => join(folder, name))
}

export function notedDamage(home: string): FileProblem[] {
  return damageNotes(home).map((file) => ({
    file,
    problem: `${readText(file)?.split('\n', 1)[0]} Delete this file to clear the notice.`,
  }))
}
