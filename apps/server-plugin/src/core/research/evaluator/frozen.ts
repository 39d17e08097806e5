import { createHash } from 'node:crypto'
import { createReadStream, statSync } from 'node:fs'
import { join } from 'node:path'
import { pipeline } from 'node:stream/promises'
import { WorkbenchError } from '@workbench/shared/errors'
import { fileStamp } from '../../store/files.ts'
import type { Evaluator } from '../config.ts'

/** The SHA-256 of each file, by its path in the repository. */
export type Hashes = Record<string, string>

export function datasetFiles({ dataset }: Evaluator): string[] {
  return dataset.kind === 'local' ? dataset.files : []
}

export function frozenFiles(evaluator: Evaluator): string[] {
  return [...evaluator.evaluatorFiles, ...datasetFiles(evaluator)]
}

/** Hashes files, and reads one again only when its stamp has changed, since a dataset can be gigabytes. */
export class Hasher {
  readonly #known = new Map<string, { stamp: string; hash: string }>()

  async hashes(root: string, files: string[]): Promise<Hashes> {
    const entries: [string, string][] = []
    for (const file of files) {
      const hash = await this.#hash(join(root, file))
      if (!hash)
        throw new WorkbenchError(
          'invalid',
          `${file} is not a file in ${root}. Name each evaluator and dataset file by its path from there, with no folder or pattern.`,
        )
      entries.push([file, hash])
    }
    return Object.fromEntries(entries)
  }

  /** The files that no longer have their hash. */
  async changed(root: string, hashes: Hashes): Promise<string[]> {
    const changed: string[] = []
    for (const [file, hash] of Object.entries(hashes))
      if ((await this.#hash(join(root, file))) !== hash) changed.push(file)
    return changed
  }

  async #hash(path: string): Promise<string | undefined> {
    const stamp = fileStamp(path)
    if (stamp === 'absent' || stamp === 'unreadable') return undefined
    const known = this.#known.get(path)
    if (known?.stamp === stamp) return known.hash
    const stat = statSync(path)
    if (!stat.isFile()) return undefined
    // A second change within one tick of the file system's clock would leave the stamp as it is.
    const settled = Date.now() - stat.ctimeMs > 2000
    const digest = createHash('sha256')
    await pipeline(createReadStream(path), digest)
    const hash = digest.digest('hex')
    if (settled) this.#known.set(path, { stamp, hash })
    return hash
  }
}
