import type { Reopening, RunDecisionSummary, RunDetail } from '@workbench/shared/runs'
import type { ReactNode } from 'react'
import { useDecisionKind } from '../../../lib/decision-kinds.ts'
import { decisionPath, hrefOf } from '../../../lib/route.ts'
import { actorName } from '../../../ui/actor-name.ts'
import { ToneIcon } from '../../../ui/badge.tsx'
import { DecisionStanding } from '../../../ui/decision-standing.tsx'
import { Card, Disclosure, Page, Section } from '../../../ui/layout.tsx'
import { Markdown } from '../../../ui/markdown/markdown.tsx'
import { commentNote } from '../../../ui/notes/annotations.tsx'
import { NoteCard, placeOf } from '../../../ui/notes/note-card.tsx'
import { Empty, Loaded } from '../../../ui/states.tsx'
import { Time } from '../../../ui/time.tsx'
import { keyOf, type RunKey } from '../paths.ts'
import { useRunText } from '../queries.ts'
import { phaseTitle } from '../vocabulary.ts'
import { t } from './messages.ts'

function DecisionLink({ decision }: { decision: RunDecisionSummary }): ReactNode {
  const { id, status, answer, createdAt, file } = decision
  const kind = useDecisionKind(decision.kind)
  return (
    <a className="wb-row" href={hrefOf(decisionPath(id, status !== 'open'))}>
      <ToneIcon tone="neutral" icon={kind.icon} />
      <span className="wb-grow wb-truncate">
        {kind.label()} {file && <small>{phaseTitle(file)}</small>}
      </span>
      <small>
        {answer && `${actorName(answer.by)} · `}
        <Time at={answer?.at ?? createdAt} />
      </small>
      <DecisionStanding decision={decision} />
    </a>
  )
}

export function DecisionLinks({
  title,
  decisions,
}: {
  title: string
  decisions: RunDecisionSummary[]
}): ReactNode {
  return (
    <Section title={title} count={decisions.length}>
      <Card rows>
        {decisions.map((decision) => (
          <DecisionLink key={decision.id} decision={decision} />
        ))}
      </Card>
    </Section>
  )
}

function KeptVersion({ run, file }: { run: RunKey; file: string }): ReactNode {
  return <Loaded query={useRunText(run, file)}>{(text) => <Markdown text={text} />}</Loaded>
}

export function Reopenings({ run, reopenings }: { run: RunKey; reopenings: Reopening[] }): ReactNode {
  if (reopenings.length === 0) return null
  return (
    <Section title={t('reopenings')} count={reopenings.length}>
      {reopenings.map(({ file, reason, by, at, kept }) => (
        <Card key={kept} rows>
          <div>
            <div className="wb-row">
              <strong className="wb-grow">{phaseTitle(file)}</strong>
              <small>
                {actorName(by)} · <Time at={at} />
              </small>
            </div>
            <p className="wb-prose">{reason}</p>
          </div>
          <Disclosure summary={t('oldVersion')}>
            <KeptVersion run={run} file={kept} />
          </Disclosure>
        </Card>
      ))}
    </Section>
  )
}

export function HistoryTab({ run }: { run: RunDetail }): ReactNode {
  const { decisions, reopenings, comments } = run
  if (decisions.length + reopenings.length + comments.length === 0)
    return <Empty icon="clock" title={t('noHistory')} text={t('noHistoryText')} />
  return (
    <Page>
      {decisions.length > 0 && <DecisionLinks title={t('decisions')} decisions={decisions} />}
      <Reopenings run={keyOf(run)} reopenings={reopenings} />
      {comments.length > 0 && (
        <Section title={t('comments')} count={comments.length}>
          {comments.map((comment) => (
            <NoteCard
              key={comment.id}
              note={commentNote(comment, comment.by)}
              place={placeOf(comment)}
              quote={comment.quote}
            />
          ))}
        </Section>
      )}
    </Page>
  )
}
