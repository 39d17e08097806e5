import type { LineComment } from '@workbench/shared/inputs'
import type { ReactNode } from 'react'
import { Badge } from '../badge.tsx'
import { IconButton } from '../button.tsx'
import { t } from '../messages.ts'
import type { LineNote } from './annotations.tsx'
import { setComment, usePendingComments } from './drafts.ts'

export function placeOf({ file, line }: { file: string; line?: number | undefined }): string {
  return line ? `${file}:${line}` : file
}

interface NoteCardProps {
  note: Omit<LineNote, 'file'>
  /** Where it points, for a card that is not shown at that place. */
  place?: ReactNode
  quote?: string
  actions?: ReactNode
}

export function NoteCard({ note, place, quote, actions }: NoteCardProps): ReactNode {
  return (
    <div className="wb-note" data-tone={note.tone} role="note">
      <div className="wb-row">
        <Badge tone={note.tone}>{note.label}</Badge>
        <strong className="wb-grow">{note.title}</strong>
        {place && <small className="wb-note-place">{place}</small>}
        {actions}
      </div>
      {quote && <div className="wb-note-quote wb-truncate">{quote}</div>}
      {note.body && <p className="wb-prose">{note.body}</p>}
    </div>
  )
}

interface PendingCardProps {
  draftKey: string
  comment: LineComment
  place?: ReactNode
  onEdit?: () => void
}

export function PendingCard({ draftKey, comment, place, onEdit }: PendingCardProps): ReactNode {
  return (
    <NoteCard
      note={{ tone: 'warn', label: t('notes.pending'), body: comment.body }}
      place={place}
      actions={
        <>
          {onEdit && <IconButton icon="pencil" label={t('notes.edit')} onClick={onEdit} />}
          <IconButton
            icon="trash"
            label={t('notes.delete')}
            onClick={() => setComment(draftKey, comment, '')}
          />
        </>
      }
    />
  )
}

/** All that a draft would send, also comments whose lines are no longer shown. */
export function PendingComments({ draftKey }: { draftKey: string }): ReactNode {
  const comments = usePendingComments(draftKey)
  if (comments.length === 0) return null
  return (
    <div className="wb-pending" role="group" aria-label={t('notes.pendingCount', { count: comments.length })}>
      {comments.map((comment) => (
        <PendingCard
          key={comment.side + placeOf(comment)}
          draftKey={draftKey}
          comment={comment}
          place={placeOf(comment)}
        />
      ))}
    </div>
  )
}

export function PendingCount({ draftKey }: { draftKey: string }): ReactNode {
  const { length: count } = usePendingComments(draftKey)
  return (
    count > 0 && (
      <Badge tone="warn" icon="comment">
        {t('notes.pendingCount', { count })}
      </Badge>
    )
  )
}
