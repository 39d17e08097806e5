import { setTimeout as delay } from 'node:timers/promises'

export const POLL_MS = 25
const TIMEOUT_MS = 45_000

/** Polls until `probe` gives a value. `what` completes the sentence "Timed out waiting for …". */
export async function until<T>(
  what: string,
  probe: () => T | undefined | Promise<T | undefined>,
  pause: () => Promise<unknown> = () => delay(POLL_MS),
): Promise<T> {
  const deadline = Date.now() + TIMEOUT_MS
  while (Date.now() < deadline) {
    const value = await probe()
    if (value !== undefined) return value
    await pause()
  }
  throw new Error(`Timed out waiting for ${what}`)
}
