import { existsSync, type FSWatcher, watch } from 'node:fs'
import { join } from 'node:path'
import type { Home } from '@workbench/shared/learning'
import type { Library } from '../context.ts'
import { filesFolder } from '../homes/homes.ts'
import { type Lesson, lessonOf } from '../lessons/lesson.ts'
import { RecallIndex } from '../recall/index.ts'
import { KIND_FOLDERS } from './asset-file.ts'
import { isAssetFile, reconcile } from './reconcile.ts'
import { type AssetRow, toRecord } from './records.ts'

const SETTLE_MS = 80
const FOLDERS = Object.values(KIND_FOLDERS)

/**
 * One Home's assets, kept current at a cost that does not grow with the Home: watchers name the files to take
 * into the ledger, and the indexes read only the ledger's newer rows.
 */
export class Shelf {
  readonly #library: Library
  readonly #home: Home
  readonly #active = new RecallIndex<Lesson>()
  readonly #inactive = new RecallIndex<Lesson>()
  readonly #touched = new Set<string>()
  #watchers: FSWatcher[] = []
  #watching = false
  #timer: NodeJS.Timeout | undefined
  #seq = 0

  constructor(library: Library, home: Home) {
    this.#library = library
    this.#home = home
  }

  /** Takes edits by hand into the ledger. */
  refresh(): void {
    const files = this.#watching ? [...this.#touched] : undefined
    if (!this.#watching) this.#watch()
    reconcile(this.#library, this.#home, files)
    this.#touched.clear()
  }

  /** Not for use inside a change of this Home's assets, which may yet be rolled back. */
  indexes(): { active: RecallIndex<Lesson>; inactive: RecallIndex<Lesson> } {
    this.refresh()
    const sql = 'SELECT * FROM assets WHERE home = ? AND seq > ? ORDER BY seq'
    for (const row of this.#library.ledger.all<AssetRow>(sql, this.#home.address, this.#seq)) {
      const { asset, damaged } = toRecord(row)
      this.#active.delete(asset.id)
      this.#inactive.delete(asset.id)
      if (!damaged) (asset.status === 'active' ? this.#active : this.#inactive).set(lessonOf(asset))
      this.#seq = row.seq
    }
    return { active: this.#active, inactive: this.#inactive }
  }

  close(): void {
    clearTimeout(this.#timer)
    this.#timer = undefined
    for (const watcher of this.#watchers.splice(0)) watcher.close()
  }

  #watch(): void {
    this.close()
    const root = filesFolder(this.#library, this.#home)
    try {
      for (const folder of ['', ...FOLDERS.filter((each) => existsSync(join(root, each)))]) {
        const watcher = watch(join(root, folder), { persistent: false }, (_, name) =>
          this.#heard(folder, name),
        )
        this.#watchers.push(watcher.on('error', () => (this.#watching = false)))
      }
      this.#watching = true
    } catch {
      // With no watch to be had, every use compares all the files' stamps.
    }
  }

  #heard(folder: string, name: string | null): void {
    if (name === null || (!folder && FOLDERS.includes(name))) this.#watching = false
    else if (!isAssetFile(name) && !name.endsWith('.yaml')) return
    else if (folder && isAssetFile(name)) this.#touched.add(`${folder}/${name}`)
    this.#timer ??= setTimeout(() => {
      this.#timer = undefined
      this.#library.ledger.announce('learning')
    }, SETTLE_MS).unref()
  }
}

export function shelfOf(library: Library, home: Home): Shelf {
  let shelf = library.shelves.get(home.address)
  if (!shelf) library.shelves.set(home.address, (shelf = new Shelf(library, home)))
  return shelf
}
