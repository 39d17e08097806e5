import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { WorkbenchError } from '@workbench/shared/errors'
import { writeAtomic } from './files.ts'
import { sha256 } from './text.ts'

/** Frozen bytes, stored by their hash. */
export class Blobs {
  readonly dir: string

  constructor(dir: string) {
    this.dir = dir
  }

  put(data: string | Uint8Array): string {
    const hash = sha256(data)
    if (!existsSync(this.#path(hash))) writeAtomic(this.#path(hash), data)
    return hash
  }

  get(hash: string): Buffer {
    if (!/^[0-9a-f]{64}$/.test(hash) || !existsSync(this.#path(hash))) {
      throw new WorkbenchError('not-found', `The ledger has no frozen copy with hash ${hash}.`)
    }
    const bytes = readFileSync(this.#path(hash))
    if (sha256(bytes) !== hash)
      throw new WorkbenchError('internal', `The frozen copy ${this.#path(hash)} is damaged.`)
    return bytes
  }

  text(hash: string): string {
    return this.get(hash).toString('utf8')
  }

  #path(hash: string): string {
    return join(this.dir, hash.slice(0, 2), hash.slice(2))
  }
}
