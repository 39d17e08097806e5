import {
  DECISION_OPTIONS,
  type DecisionDetail,
  type DecisionKind,
  type Subjects,
} from '@workbench/shared/decisions'
import { type ReactNode, useEffect, useMemo, useRef } from 'react'
import { useCaption, useDecisionKind } from '../../lib/decision-kinds.ts'
import { hasCode } from '../../lib/http.ts'
import { isFocusIdle } from '../../lib/keyboard.ts'
import { useDecide, useDecision } from '../../lib/queries.ts'
import { Button, SessionButton } from '../../ui/button.tsx'
import { Page } from '../../ui/layout.tsx'
import { useMarkdownLexer } from '../../ui/markdown/markdown.tsx'
import { Annotated, commentNote } from '../../ui/notes/annotations.tsx'
import { Failure } from '../../ui/notice.tsx'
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
  subject: Subjects[Kind]
}): ReactNode {
  const view = useDecisionKind(kind)
  return <view.Subject subject={subject} />
}

/** The server meets any answer to a subject that is gone by withdrawing the decision, and says so as a conflict. */
function Gone({ decision: { id, kind, hash } }: { decision: DecisionDetail }): ReactNode {
  const decide = useDecide(id)
  const option = DECISION_OPTIONS[kind][0]?.id ?? ''
  return (
    <Empty icon="file" title={t('gone')} text={t('goneText')}>
      <Button
        busy={decide.isPending}
        onClick={() => decide.mutate({ option, seen: hash, note: '', comments: [] })}
      >
        {t('withdraw')}
      </Button>
      {!hasCode(decide.error, 'conflict') && <Failure error={decide.error} />}
    </Empty>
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
    if (isFocusIdle() || document.activeElement?.matches('.wb-inbox-row')) heading.current?.focus()
  }, [])

  return (
    <article className="wb-view" aria-label={title}>
      <Page wide>
        <div className="wb-decision-head">
          <div className="wb-row">
            <small className="wb-truncate" title={origin}>
              {kind.label()} · {origin}
            </small>
            <small className="wb-decision-time">
              <Time at={decision.createdAt} />
            </small>
            {sessionId && <SessionButton sessionId={sessionId}>{t('session')}</SessionButton>}
          </div>
          <h2 ref={heading} className="wb-title" tabIndex={-1}>
            {title}
          </h2>
          {open && <p className="wb-muted">{kind.question()}</p>}
        </div>
        {!open && <Outcome decision={decision} />}
        <Annotated notes={sent} draftKey={open ? id : null}>
          {decision.subject ? (
            <Subject kind={decision.kind} subject={decision.subject} />
          ) : (
            open && <Gone decision={decision} />
          )}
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
