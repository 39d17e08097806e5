import { Fragment, type ReactNode, useMemo, useState } from 'react'
import { t } from '../messages.ts'
import { type Line, useLineNotes, walkLines } from '../notes/line-notes.tsx'
import { parsePatch, type PatchLine } from './patch.ts'

const ROWS_AT_ONCE = 1000
const SIGNS = { added: '+', removed: '−', context: '' }

function lineOf({ oldLine, newLine, text }: PatchLine): Line {
  return newLine === null
    ? { line: oldLine ?? 0, side: 'old', quote: text }
    : { line: newLine, side: 'new', quote: text }
}

function Code({ row: { text, changed } }: { row: PatchLine }): ReactNode {
  if (!changed) return text
  return (
    <>
      {text.slice(0, changed[0])}
      <mark>{text.slice(...changed)}</mark>
      {text.slice(changed[1])}
    </>
  )
}

/** One file's hunks. A note on a line that they do not show goes above them. */
export function PatchView({ path, patch }: { path: string; patch: string | null }): ReactNode {
  const [limit, setLimit] = useState(ROWS_AT_ONCE)
  const all = useMemo(() => parsePatch(patch ?? ''), [patch])
  const rows = all.slice(0, limit)
  const lines = rows.filter((row) => row.kind !== 'hunk').map(lineOf)
  const notes = useLineNotes(
    path,
    (line, side) => lines.find((each) => each.line === line && each.side === side)?.line ?? 'top',
  )
  return (
    <div className="wb-patch" onKeyDown={walkLines}>
      {notes.top}
      {all.length === 0 && (
        <small className="wb-patch-rest">{t(patch === null ? 'diff.noPatch' : 'emptyText')}</small>
      )}
      {rows.map((row, index) =>
        row.kind === 'hunk' ? (
          <div key={index} className="wb-patch-hunk wb-truncate">
            {row.text}
          </div>
        ) : (
          <Fragment key={index}>
            <div className="wb-patch-line wb-line" data-kind={row.kind}>
              <span>{row.oldLine}</span>
              <span>{row.newLine}</span>
              <span>{SIGNS[row.kind]}</span>
              <div>
                <Code row={row} />
              </div>
              {notes.button(lineOf(row), index === 1)}
            </div>
            {notes.under(lineOf(row))}
          </Fragment>
        ),
      )}
      {all.length > limit && (
        <button type="button" className="wb-patch-rest" onClick={() => setLimit(limit + ROWS_AT_ONCE)}>
          {t('diff.more', { count: Math.min(all.length - limit, ROWS_AT_ONCE) })}
        </button>
      )}
    </div>
  )
}
