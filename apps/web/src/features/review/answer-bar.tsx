import { DECISION_OPTIONS, type DecisionDetail, type DecisionOption } from '@workbench/shared/decisions'
import { type ReactNode, useRef, useState } from 'react'
import { useCaption, useDecisionKind } from '../../lib/decision-kinds.ts'
import { useShortcuts } from '../../lib/keyboard.ts'
import { useDecide } from '../../lib/queries.ts'
import { Button } from '../../ui/button.tsx'
import { OPTION_TONES } from '../../ui/decision-standing.tsx'
import { Composer } from '../../ui/notes/composer.tsx'
import { clearDraft, hasFeedback, setNote, useDraft } from '../../ui/notes/drafts.ts'
import { PendingComments, PendingCount } from '../../ui/notes/note-card.tsx'
import { Failure, Notice } from '../../ui/notice.tsx'
import { toast } from '../../ui/toast.tsx'
import { t } from './messages.ts'

interface AnswerProps {
  decision: DecisionDetail
  onAnswered: () => void
}

function Confirmation(props: AnswerProps & { option: DecisionOption; onCancel: () => void }): ReactNode {
  const { decision, option, onAnswered, onCancel } = props
  const words = useDecisionKind(decision.kind).option(option.id)
  const { title } = useCaption(decision)
  const draft = useDraft(decision.id)
  const decide = useDecide(decision.id)
  const [tried, setTried] = useState(false)
  const lacksFeedback = option.needsFeedback && !hasFeedback(draft)

  const submit = async (): Promise<void> => {
    setTried(true)
    if (lacksFeedback) return
    await decide.mutateAsync({ ...draft, option: option.id, seen: decision.hash })
    clearDraft(decision.id)
    toast(`${words.done}: ${title}`)
    onAnswered()
  }

  return (
    <>
      <PendingComments draftKey={decision.id} />
      <Failure error={decide.error} />
      <Composer
        label={t('note')}
        placeholder={t(option.needsFeedback ? 'noteNeeded' : 'noteOptional')}
        submitLabel={words.label}
        hint={tried && lacksFeedback && <span role="alert">{t('feedbackMissing')}</span>}
        busy={decide.isPending}
        value={draft.note}
        onChange={(note) => setNote(decision.id, note)}
        onSubmit={() => void submit().catch(() => undefined)}
        onCancel={onCancel}
      />
    </>
  )
}

/** An answer takes two steps, choosing and confirming, so no held or doubled key can carry over to the next one. */
function Options({ decision, onAnswered }: AnswerProps): ReactNode {
  const kind = useDecisionKind(decision.kind)
  const options = DECISION_OPTIONS[decision.kind]
  const [chosen, setChosen] = useState<DecisionOption>()
  const group = useRef<HTMLDivElement>(null)
  // The kind and the subject belong together, which the types of two lookups cannot say.
  const barred = ({ id }: DecisionOption): string | false =>
    kind.barred?.(id, decision.subject as never) ?? false
  useShortcuts(
    Object.fromEntries(
      options.map((option, index) => [index + 1, () => barred(option) || setChosen(option)]),
    ),
  )

  const cancel = (): void => {
    group.current?.querySelector<HTMLElement>('[aria-pressed="true"]')?.focus()
    setChosen(undefined)
  }

  return (
    <>
      {!chosen && <PendingCount draftKey={decision.id} />}
      <div ref={group} className="wb-options" role="group" aria-label={t('answer')}>
        {options.map((option, index) => (
          <button
            key={option.id}
            type="button"
            data-tone={OPTION_TONES[option.tone]}
            aria-pressed={option === chosen}
            aria-keyshortcuts={String(index + 1)}
            disabled={Boolean(barred(option))}
            onClick={() => setChosen(option)}
          >
            <strong>{kind.option(option.id).label}</strong>
            <kbd aria-hidden>{index + 1}</kbd>
            <small>{barred(option) || kind.option(option.id).effect}</small>
          </button>
        ))}
      </div>
      {chosen && (
        <Confirmation key={chosen.id} {...{ decision, onAnswered }} option={chosen} onCancel={cancel} />
      )}
    </>
  )
}

/** The options come back only once the person has acknowledged a subject that changed under them. */
export function AnswerBar({ decision, onAnswered }: AnswerProps): ReactNode {
  const [seen, setSeen] = useState(decision.hash)
  const acknowledge = <Button onClick={() => setSeen(decision.hash)}>{t('acknowledge')}</Button>
  return (
    <div className="wb-feedback-bar">
      {seen === decision.hash ? (
        <Options decision={decision} onAnswered={onAnswered} />
      ) : (
        <Notice tone="warn" alert title={t('changed')} actions={acknowledge}>
          {t('changedText')}
        </Notice>
      )}
    </div>
  )
}
