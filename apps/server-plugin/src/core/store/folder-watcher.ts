import { type FSWatcher, watch } from 'node:fs'

const MAX_FOLDERS = 256
const SETTLE_MS = 80

/** Calls back, once for each burst, when a file changes in one of the folders that were asked for last. */
export class FolderWatcher {
  readonly #watchers = new Map<string, FSWatcher>()
  readonly #onChange: () => void
  #timer: NodeJS.Timeout | undefined

  constructor(onChange: () => void) {
    this.#onChange = onChange
  }

  /** A folder that does not exist is passed over. */
  watch(folder: string): void {
    // Made anew each time: the folder may have been replaced, as by a branch switch.
    this.#drop(folder)
    if (this.#watchers.size >= MAX_FOLDERS) this.#drop(this.#watchers.keys().next().value!)
    try {
      const watcher = watch(folder, { persistent: false }, () => this.poke())
      this.#watchers.set(
        folder,
        watcher.on('error', () => this.#drop(folder)),
      )
    } catch {
      // Without a watch the view still refreshes on the host's own events.
    }
  }

  poke(): void {
    this.#timer ??= setTimeout(() => {
      this.#timer = undefined
      this.#onChange()
    }, SETTLE_MS).unref()
  }

  close(): void {
    clearTimeout(this.#timer)
    for (const folder of this.#watchers.keys()) this.#drop(folder)
  }

  #drop(folder: string): void {
    this.#watchers.get(folder)?.close()
    this.#watchers.delete(folder)
  }
}
