import { join } from 'node:path'
import { WorkbenchError } from '@workbench/shared/errors'
import { isInside, realPath } from '../../store/files.ts'
import { changeFiles } from '../../store/journal.ts'
import type { Ledger } from '../../store/ledger.ts'
import { clip, fenced } from '../../store/text.ts'
import type { Session } from '../records.ts'
import type { Content } from './merge.ts'
import { addEdit, contentOf, freeze } from './records.ts'
import { onSurface } from './surface.ts'

export interface Replacement {
  file: string
  /** Empty for a new file. */
  old: string
  new: string
}

function refuse(reason: string): never {
  throw new WorkbenchError('invalid', `Nothing was changed. ${reason}`)
}

function replaced(path: string, content: Content, edit: Replacement): string {
  if (content === null)
    return edit.old
      ? refuse(
          `There is no file ${path}. Give its path as the unit does, from the top of the workspace. To create it, leave old empty.`,
        )
      : edit.new
  if (!edit.old) refuse(`${path} exists, so old must be the text to replace.`)
  // A model writes LF and drops trailing spaces, whatever the file has.
  const lines = edit.old
    .split(/(?<![ \t])[ \t]*\r?\n/)
    .map((line) => line.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&'))
  const parts = content.split(new RegExp(lines.join(String.raw`[ \t]*(?:\r?\n|\r)`)))
  const ending = /\r?\n|\r/.exec(content)?.[0] ?? '\n'
  if (parts.length === 2) return parts.join(edit.new.replace(/\r?\n/g, ending))
  return refuse(
    parts.length > 2
      ? `old occurs ${parts.length - 1} times in ${path}. Add some of the text around the one that you mean.`
      : `${path} does not hold this text. Read the file, and copy old from it without line numbers.\n${fenced(clip(edit.old, 300))}`,
  )
}

/** Makes a unit's edits, all or none, in the open transaction. So a crash cannot part them from the report. */
export function applyReplacements(
  ledger: Ledger,
  session: Session,
  owner: { agentId: string; unit: number },
  replacements: Replacement[],
): void {
  const files = new Map<string, { before: Content; after: string }>()
  for (const edit of replacements) {
    const path = onSurface(session.workspace, edit.file)
    if (isInside(realPath(ledger.home), join(session.workspace, path)))
      refuse(`${path} is the workbench's own data.`)
    const known = files.get(path)
    const before = known ? known.before : contentOf(session.workspace, path)
    files.set(path, { before, after: replaced(path, known?.after ?? before, edit) })
  }
  for (const [path, { before, after }] of files) {
    if (before === after) refuse(`The edits leave ${path} as it is.`)
    const hashes = { before: freeze(ledger, before), after: freeze(ledger, after) }
    addEdit(ledger, session.id, { agent_id: owner.agentId, unit: owner.unit, path, ...hashes, state: 'made' })
    changeFiles(ledger, session.workspace, [{ path, content: after }])
  }
}
