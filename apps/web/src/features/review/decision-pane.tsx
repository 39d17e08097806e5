import type { DecisionDetail, DecisionKind, Subjects } from '@workbench/shared/decisions'
import { type ReactNode, useEffect, useMemo, useRef } from 'react'
import { useCaption, useDecisionKind } from '../../lib/decision-kinds.ts'
import { useDecision } from '../../lib/queries.ts'
import { SessionButton } from '../../ui/button.tsx'
import { Page } from '../../ui/layout.tsx'
import { useMarkdownLexer } from '../../ui/markdown/markdown.tsx'
import { Annotated, commentNote } from '../../ui/notes/annotations.tsx'
import { Empty, Loaded } from '../../ui/states.tsx'
import { Time } from '../../ui/time.tsx'
import { AnswerBar } from './answer-bar.tsx'
import { t } from './messages.ts'
import { Outcome } from './outcome.tsx'

function Subject<Kind extends DecisionKind>({
  kind,
  subject,
}: {
  kind: Kind
  subject: Subjects[Kind] | null
}): ReactNode {
  const view = useDecisionKind(kind)
  return subject ? (
    <view.Subject subject={subject} />
  ) : (
    <Empty icon="file" title={t('gone')} text={t('goneText')} />
  )
}

function Decision({ decision, onAnswered }: { decision: DecisionDetail; onAnswered: () => void }): ReactNode {
  const { id, answer, sessionId } = decision
  const kind = useDecisionKind(decision.kind)
  const { title, origin } = useCaption(decision)
  const open = decision.status === 'open'
  const sent = useMemo(
    () => answer?.comments.map((comment) => commentNote(comment, answer.by)) ?? [],
    [answer],
  )

  // With the focus here the page keys scroll the subject, and a screen reader names what came up.
  const heading = useRef<HTMLHeadingElement>(null)
  useEffect(() => {
    if (document.activeElement?.matches('body, .wb-panel')) heading.current?.focus()
  }, [])

  return (
    <article className="wb-view" aria-label={title}>
      <Page wide>
        <div className="wb-decision-head">
          <small>
            {kind.label()} · {origin} · <Time at={decision.createdAt} />
          </small>
          <h2 ref={heading} className="wb-title" tabIndex={-1}>
            {title}
          </h2>
          {open && <p className="wb-muted">{kind.question()}</p>}
          {sessionId && <SessionButton sessionId={sessionId}>{t('session')}</SessionButton>}
        </div>
        {!open && <Outcome decision={decision} />}
        <Annotated notes={sent} draftKey={open ? id : null}>
          <Subject kind={decision.kind} subject={decision.subject} />
        </Annotated>
      </Page>
      {open && decision.subject && <AnswerBar decision={decision} onAnswered={onAnswered} />}
    </article>
  )
}

/** Nothing can be answered until all of it can be shown, so this also waits for the Markdown lexer. */
export function DecisionPane({ id, onAnswered }: { id: string; onAnswered: () => void }): ReactNode {
  const query = useDecision(id)
  return (
    <Loaded query={useMarkdownLexer()}>
      {() => (
        <Loaded query={query}>
          {(decision) => <Decision decision={decision} onAnswered={onAnswered} />}
        </Loaded>
      )}
    </Loaded>
  )
}
