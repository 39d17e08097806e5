import { messageOf } from '@workbench/shared/errors'
import { changeFiles } from '../../store/journal.ts'
import type { Ledger } from '../../store/ledger.ts'
import type { Session } from '../records.ts'
import { type Content, transplant } from './merge.ts'
import { contentOf, type Edit, editsWhere, thaw } from './records.ts'
import { onSurface } from './surface.ts'

function obstacle(ledger: Ledger, session: Session, { id, path, unit }: Edit): string {
  const later = editsWhere(ledger, session.id, "path = ? AND id > ? AND state = 'made'", path, id)
  const units = [...new Set(later.flatMap((edit) => (edit.unit === unit ? [] : (edit.unit ?? []))))]
  return units.length > 0
    ? `the same part of ${path} has been changed since. Undo #${units.toReversed().join(', #')} first.`
    : `the same part of ${path} has been changed since, outside polish. Change it back in your editor.`
}

/** Takes some edits out of the files and leaves all others in. If it cannot, it changes nothing and says why. */
export function revert(ledger: Ledger, session: Session, edits: Edit[]): string | undefined {
  const files = new Map<string, Content>()
  try {
    for (const edit of edits.toReversed()) {
      const path = onSurface(session.workspace, edit.path)
      const now = files.has(path) ? (files.get(path) as Content) : contentOf(session.workspace, path)
      const reverted = transplant(thaw(ledger, edit.after), thaw(ledger, edit.before), now)
      if (reverted === undefined) return obstacle(ledger, session, edit)
      files.set(path, reverted)
    }
  } catch (error) {
    return messageOf(error)
  }
  ledger.change(['polish'], () => {
    for (const { id } of edits) ledger.run("UPDATE polish_edits SET state = 'undone' WHERE id = ?", id)
    changeFiles(
      ledger,
      session.workspace,
      [...files].map(([path, content]) => ({ path, content })),
    )
  })
  return undefined
}
