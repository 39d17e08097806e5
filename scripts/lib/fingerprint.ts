import { createHash } from 'node:crypto'
import { existsSync, globSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { CHECKOUT } from './checkout.ts'

const TEST_FILES = ['**/*.test.*', '**/testing/**']

/** A hash of the names and bytes of the checkout's files that match `patterns`, tests aside. */
export function fingerprint(patterns: string[]): string {
  const hash = createHash('sha256')
  for (const file of globSync(patterns, { cwd: CHECKOUT, exclude: TEST_FILES }).toSorted()) {
    const path = join(CHECKOUT, file)
    if (statSync(path).isFile()) hash.update(`${file}\0`).update(readFileSync(path))
  }
  return hash.digest('hex')
}

/** Runs `work` unless it last succeeded with the same `inputs`, which `stampFile` remembers. */
export async function whenChanged(
  stampFile: string,
  inputs: string,
  work: () => Promise<void>,
): Promise<void> {
  if (existsSync(stampFile) && readFileSync(stampFile, 'utf8') === inputs) return
  rmSync(stampFile, { force: true })
  await work()
  mkdirSync(dirname(stampFile), { recursive: true })
  writeFileSync(stampFile, inputs)
}
