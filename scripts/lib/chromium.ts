import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'

/** It opens a page for a third of the work of the whole browser. */
export const HEADLESS_SHELL = 'chromium-headless-shell'

/** The browser that `CHROMIUM_PATH` names, or else the first of `names` that the system has. */
export function systemChromium(names = [HEADLESS_SHELL, 'chromium', 'chromium-browser']): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter)
  const candidates = names.flatMap((name) => folders.map((folder) => join(folder, name)))
  return process.env.CHROMIUM_PATH ?? candidates.find((path) => existsSync(path))
}
