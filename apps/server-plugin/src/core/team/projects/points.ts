import { WorkbenchError } from '@workbench/shared/errors'
import { plain } from '../../store/text.ts'

const MAX_POINTS = 30
/** A space must follow an ASCII marker, or "1.5% growth" would lose its first digit. */
const MARKER = /^(?:(?:[-*+•]|\d{1,2}[.)])\s+|\d{1,2}[、）．](?!\d)\s*)?(?:\[[ xX]\]\s*)?/

/** "Done when" as people type it: one point a line, with or without bullets, numbers and checkboxes. */
export function parsePoints(text: string): string[] {
  const points = plain(text)
    .split('\n')
    .map((line) => line.trim().replace(MARKER, ''))
    .filter((line) => /[\p{L}\p{N}]/u.test(line))
  if (points.length === 0 || points.length > MAX_POINTS)
    throw new WorkbenchError('invalid', `"Done when" needs from 1 to ${MAX_POINTS} points, one a line.`)
  return points
}

export function numbered(points: readonly string[]): string {
  return points.map((point, index) => `${index + 1}. ${point}`).join('\n')
}
