import type { Answer, DecisionSummary } from '@workbench/shared/decisions'
import type { ReactNode } from 'react'
import { useDecisionKind } from '../../lib/decision-kinds.ts'
import { localized } from '../../lib/phrases.ts'
import { useIsDeciding } from '../../lib/queries.ts'
import { actorName } from '../../ui/actor-name.ts'
import { Button } from '../../ui/button.tsx'
import { answerTone } from '../../ui/decision-standing.tsx'
import { commentNote } from '../../ui/notes/annotations.tsx'
import { clearDraft, hasFeedback, useDraft } from '../../ui/notes/drafts.ts'
import { NoteCard, PendingComments, placeOf } from '../../ui/notes/note-card.tsx'
import { Notice } from '../../ui/notice.tsx'
import { Time } from '../../ui/time.tsx'
import { t } from './messages.ts'

function GivenAnswer({ decision, answer }: { decision: DecisionSummary; answer: Answer }): ReactNode {
  const { done } = useDecisionKind(decision.kind).option(answer.option)
  const tone = answerTone(decision)
  return (
    <>
      <Notice
        tone={tone}
        icon={tone === 'good' ? 'passed' : 'comment'}
        title={t('answeredBy', { answer: done, by: actorName(answer.by) })}
      >
        {answer.note && <p>{answer.note}</p>}
        <small>
          <Time at={answer.at} /> · {t('asSeen')}
        </small>
      </Notice>
      {answer.comments.map((comment, index) => (
        <NoteCard
          key={index}
          note={commentNote(comment, answer.by)}
          place={placeOf(comment)}
          quote={comment.quote}
        />
      ))}
    </>
  )
}

/** What was typed for a decision that was then answered elsewhere, or withdrawn. */
function UnsentFeedback({ draftKey }: { draftKey: string }): ReactNode {
  const draft = useDraft(draftKey)
  const sending = useIsDeciding(draftKey)
  if (sending || !hasFeedback(draft)) return null
  return (
    <>
      <Notice
        tone="warn"
        alert
        title={t('unsent')}
        actions={<Button onClick={() => clearDraft(draftKey)}>{t('discard')}</Button>}
      >
        {draft.note}
      </Notice>
      <PendingComments draftKey={draftKey} />
    </>
  )
}

/** How a decision that is no longer open ended. */
export function Outcome({ decision }: { decision: DecisionSummary }): ReactNode {
  const { status, answer } = decision
  return (
    <div className="wb-stack">
      {(status === 'void' || status === 'withdrawn') && (
        <Notice tone={status === 'void' ? 'warn' : 'neutral'} icon="blocked" title={t(`${status}.title`)}>
          {localized(decision.closedBecause ?? '')}
        </Notice>
      )}
      {answer && <GivenAnswer decision={decision} answer={answer} />}
      <UnsentFeedback draftKey={decision.id} />
    </div>
  )
}
