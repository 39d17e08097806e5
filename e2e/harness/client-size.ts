import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { DIST } from '../../scripts/lib/checkout.ts'

/** The size of the script that every DSH page loads. Mermaid and the Markdown lexer are fetched apart, on first use. */
export function clientGzipKb(): number {
  return gzipSync(readFileSync(join(DIST, 'client.js'))).length / 1000
}
