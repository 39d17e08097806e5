import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'

/** The system's Chromium, or the browser that `CHROMIUM_PATH` names. */
export function systemChromium(): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter)
  const candidates = folders.flatMap((folder) => [join(folder, 'chromium'), join(folder, 'chromium-browser')])
  return process.env.CHROMIUM_PATH ?? candidates.find((path) => existsSync(path))
}
