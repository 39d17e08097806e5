import { readFileSync } from 'node:fs'
import { join } from 'node:path'

/** Stands between each plain string and the product. Titles take 200 characters, so it may add up to 140. */
export type Text = (plain: string) => string

/** A JPEG of the widgets sample. */
export const PICTURE = readFileSync(join(import.meta.dirname, 'picture.jpg'))

/** As much of a text as one file name can hold. */
export function fileName(text: string): string {
  return text
    .replaceAll(/[/\\\n]/g, '_')
    .slice(0, 70)
    .trim()
}
