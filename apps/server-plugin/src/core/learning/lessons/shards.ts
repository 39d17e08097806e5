import { existsSync, readdirSync } from 'node:fs'
import { basename, join, relative } from 'node:path'
import { messageOf } from '@workbench/shared/errors'
import { fileStamp, isInside, readText, realPath, toPosix } from '../../store/files.ts'
import { sha256 } from '../../store/text.ts'
import type { Library } from '../context.ts'
import { checkoutOf, GENERAL, scopeOf } from '../homes/repository.ts'
import { RecallIndex } from '../recall/index.ts'
import { fitnessOn } from './fitness.ts'
import type { Lesson } from './lesson.ts'
import { parseShard } from './shard-file.ts'

export const MEMORY_DIR = '.recursive/memory'
const MAX_SHELVES = 32
const NOT_LESSONS = /(^|\/)(MEMORY|SKILLS)\.md$|^archive\//

/** The entries of one checkout's `.recursive/memory`. A file is read again only when its stamp changes. */
export class ShardShelf {
  readonly index = new RecallIndex<Lesson>()
  readonly problems = new Map<string, string>()
  readonly #files = new Map<string, { stamp: string; ids: string[] }>()
  #nudged: string[] = []

  refresh(root: string, shelf: string, fitness: Map<string, number>): void {
    const dir = join(root, MEMORY_DIR)
    // A link is no file here, so a repository cannot have another folder's text put into a prompt.
    const present = new Set(
      readdirSync(dir, { recursive: true, withFileTypes: true })
        .filter((entry) => entry.isFile() && /\.md$/i.test(entry.name))
        .map((entry) => toPosix(relative(dir, join(entry.parentPath, entry.name))))
        .filter((file) => !NOT_LESSONS.test(file)),
    )
    for (const file of new Set([...this.#files.keys(), ...present])) {
      const stamp = fileStamp(join(dir, file))
      if (this.#files.get(file)?.stamp === stamp) continue
      for (const id of this.#files.get(file)?.ids ?? []) this.index.delete(id)
      const lessons = present.has(file) ? this.#read(dir, file, shelf) : []
      for (const lesson of lessons) this.index.set(lesson)
      this.#files.set(file, { stamp, ids: lessons.map(({ id }) => id) })
    }
    for (const id of [...this.#nudged, ...fitness.keys()]) {
      const [lesson, feedback] = [this.index.get(id), fitness.get(id) ?? 0]
      if (lesson && (lesson.feedback ?? 0) !== feedback) this.index.set({ ...lesson, feedback })
    }
    this.#nudged = [...fitness.keys()]
  }

  #read(dir: string, file: string, shelf: string): Lesson[] {
    this.problems.delete(file)
    try {
      if (!isInside(dir, realPath(join(dir, file)))) return []
      return parseShard(readText(join(dir, file)) ?? '', basename(file, '.md')).map(
        ({ anchor, ...entry }) => ({
          ...entry,
          ...GENERAL,
          id: `${MEMORY_DIR}/${file}#${anchor}`,
          shelf,
          kind: 'shard',
          status: 'active',
          version: sha256(`${entry.title}\n${entry.body}`).slice(0, 12),
        }),
      )
    } catch (error) {
      this.problems.set(file, messageOf(error))
      return []
    }
  }
}

/** The shards of a workspace, or of the checkout that holds it. */
export function shardsOf(library: Library, workspace: string): ShardShelf | undefined {
  const path = realPath(workspace)
  const root = [path, checkoutOf(path)].find((each) => each && existsSync(join(each, MEMORY_DIR, '/')))
  if (!root) return undefined
  const { shardShelves } = library
  const shelf = shardShelves.get(root) ?? new ShardShelf()
  shardShelves.delete(root)
  shardShelves.set(root, shelf)
  if (shardShelves.size > MAX_SHELVES) shardShelves.delete(shardShelves.keys().next().value!)
  const name = scopeOf(library, root).repository ?? root
  try {
    shelf.refresh(root, name, fitnessOn(library, name))
    shelf.problems.delete(MEMORY_DIR)
  } catch (error) {
    shelf.problems.set(MEMORY_DIR, messageOf(error))
  }
  return shelf
}
