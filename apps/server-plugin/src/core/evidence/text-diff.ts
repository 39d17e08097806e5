import type { DiffFile } from '@workbench/shared/evidence'
import { structuredPatch } from 'diff'
import { plain } from '../store/text.ts'

const MAX_DIFF_MS = 1000

/** The difference between two texts, in the form of a code diff. Undefined is a file that does not exist. */
export function textDiff(path: string, before: string | undefined, after: string | undefined): DiffFile {
  const hunks = structuredPatch(path, path, plain(before ?? ''), plain(after ?? ''), '', '', {
    context: 3,
    timeout: MAX_DIFF_MS,
  })?.hunks
  const count = (sign: string): number =>
    hunks?.flatMap((hunk) => hunk.lines).filter((line) => line[0] === sign).length ?? 0
  return {
    path,
    status: before === undefined ? 'added' : after === undefined ? 'deleted' : 'modified',
    added: count('+'),
    removed: count('-'),
    patch:
      hunks
        ?.map(
          (hunk) =>
            `@@ -${hunk.oldStart},${hunk.oldLines} +${hunk.newStart},${hunk.newLines} @@\n${hunk.lines.join('\n')}\n`,
        )
        .join('') ?? null,
  }
}
