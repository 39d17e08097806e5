import { type ReactNode, useState } from 'react'
import { Button } from '../../../ui/button.tsx'
import { Composer } from '../../../ui/notes/composer.tsx'
import { clearDraft, hasFeedback, setNote, useDraft } from '../../../ui/notes/drafts.ts'
import { PendingComments, PendingCount } from '../../../ui/notes/note-card.tsx'
import { Failure } from '../../../ui/notice.tsx'
import { toast } from '../../../ui/toast.tsx'
import type { RunKey } from '../paths.ts'
import { useSendComments } from '../queries.ts'
import { t } from './messages.ts'

/** Appears with the first line comment, and sends all of them as one message. */
export function CommentBar({ run, draftKey }: { run: RunKey; draftKey: string }): ReactNode {
  const draft = useDraft(draftKey)
  const send = useSendComments(run)
  const [finishing, setFinishing] = useState(false)
  if (!finishing && !hasFeedback(draft)) return null

  const onSuccess = (): void => {
    clearDraft(draftKey)
    setFinishing(false)
    toast(t('sent'))
  }
  return (
    <div className="wb-feedback-bar">
      {finishing ? (
        <>
          <PendingComments draftKey={draftKey} />
          <Failure error={send.error} />
          <Composer
            label={t('note')}
            placeholder={t('notePlaceholder')}
            submitLabel={t('send')}
            busy={send.isPending}
            value={draft.note}
            onChange={(note) => setNote(draftKey, note)}
            onSubmit={() => (hasFeedback(draft) ? send.mutate(draft, { onSuccess }) : setFinishing(false))}
            onCancel={() => setFinishing(false)}
          />
        </>
      ) : (
        <div className="wb-row">
          <PendingCount draftKey={draftKey} />
          <small className="wb-grow wb-truncate">{draft.note}</small>
          <Button variant="primary" onClick={() => setFinishing(true)}>
            {t('finish')}
          </Button>
        </div>
      )}
    </div>
  )
}
