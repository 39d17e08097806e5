import { createInterface } from 'node:readline'
import type { Readable } from 'node:stream'
import { PAIRING_LINE, READY_LINE } from './dsh.ts'

const PAIRING_WAIT_MS = 3000

/**
 * Reads DSH's output until it is ready, and gives the pairing link. When the plugin prints none,
 * DSH's plain address is given, where the panel names the problem.
 */
export function linkToOpen(output: Readable): Promise<string> {
  const pairing = Promise.withResolvers<string>()
  const ready = Promise.withResolvers<string>()
  createInterface({ input: output }).on('line', (line) => {
    const link = PAIRING_LINE.exec(line)?.[1]
    const address = READY_LINE.exec(line)?.[1]
    if (link) pairing.resolve(link)
    if (address) ready.resolve(address)
  })
  return ready.promise.then((address) => {
    setTimeout(pairing.resolve, PAIRING_WAIT_MS, address).unref()
    return pairing.promise
  })
}
