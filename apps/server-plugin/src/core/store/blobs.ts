import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { WorkbenchError } from '@workbench/shared/errors'
import { fileStamp, writeAtomic } from './files.ts'
import { sha256 } from './text.ts'

const MAX_REMEMBERED = 100_000

/** Frozen bytes, stored by their hash. */
export class Blobs {
  readonly dir: string
  /** The stamp that each copy had when it was last found sound. */
  readonly #sound = new Map<string, string>()

  constructor(dir: string) {
    this.dir = dir
  }

  /** It also mends a copy of the same bytes that has been damaged. */
  put(data: string | Uint8Array): string {
    const hash = sha256(data)
    if (this.faultOf(hash)) writeAtomic(this.pathOf(hash), data, { flush: true })
    return hash
  }

  get(hash: string): Buffer {
    if (!/^[0-9a-f]{64}$/.test(hash) || fileStamp(this.pathOf(hash)) === 'absent') {
      throw new WorkbenchError('not-found', `The ledger has no frozen copy with hash ${hash}.`)
    }
    const bytes = readFileSync(this.pathOf(hash))
    if (sha256(bytes) === hash) return bytes
    throw new WorkbenchError(
      'internal',
      `The frozen copy ${this.pathOf(hash)} is damaged. Put it back from a backup.`,
    )
  }

  text(hash: string): string {
    return this.get(hash).toString('utf8')
  }

  faultOf(hash: string): 'missing' | 'damaged' | undefined {
    const stamp = fileStamp(this.pathOf(hash))
    if (stamp === 'absent') return 'missing'
    if (this.#sound.get(hash) === stamp) return undefined
    try {
      this.get(hash)
    } catch {
      return 'damaged'
    }
    if (this.#sound.size >= MAX_REMEMBERED) this.#sound.clear()
    this.#sound.set(hash, stamp)
    return undefined
  }

  pathOf(hash: string): string {
    return join(this.dir, hash.slice(0, 2), hash.slice(2))
  }
}
