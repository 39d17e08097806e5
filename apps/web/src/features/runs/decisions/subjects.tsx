import type { RunSubjects } from '@workbench/shared/run-decisions'
import type { ArtifactText } from '@workbench/shared/runs'
import type { ReactNode } from 'react'
import { localized } from '../../../lib/phrases.ts'
import { Card, Section } from '../../../ui/layout.tsx'
import { Markdown } from '../../../ui/markdown/markdown.tsx'
import { Annotated } from '../../../ui/notes/annotations.tsx'
import { Notice } from '../../../ui/notice.tsx'
import { DiffSection } from '../parts/diff-section.tsx'
import { findingNote, latestReviewNotes, NoteList } from '../parts/findings.tsx'
import { ReviewTimeline } from '../parts/review-timeline.tsx'
import { keyOf } from '../paths.ts'
import { phaseTitle, term } from '../vocabulary.ts'
import { t } from './messages.ts'
import { RunLine } from './run-line.tsx'

type Props<Kind extends keyof RunSubjects> = { subject: RunSubjects[Kind] }

function Text({ title, text, file }: { title: string; text: string; file?: string }): ReactNode {
  return (
    <Section title={title}>
      <Card>
        <Markdown text={text} file={file} />
      </Card>
    </Section>
  )
}

function Artifact({ artifact }: { artifact: ArtifactText }): ReactNode {
  return <Text title={phaseTitle(artifact.file)} {...artifact} />
}

function Consequences({ title, items }: { title: string; items: string[] }): ReactNode {
  return (
    items.length > 0 && (
      <Notice tone="warn" title={title}>
        {items.join('\n')}
      </Notice>
    )
  )
}

export function PhaseApproval({ subject: { run, artifact } }: Props<'phase-approval'>): ReactNode {
  return (
    <>
      <RunLine run={run} />
      <Artifact artifact={artifact} />
    </>
  )
}

export function TddMode({ subject: { run, reason } }: Props<'tdd-mode'>): ReactNode {
  return (
    <>
      <RunLine run={run} />
      <Text title={t('reason')} text={reason} />
    </>
  )
}

export function GateBlock({ subject: { run, reason, artifact, findings } }: Props<'gate-block'>): ReactNode {
  const notes = findings.map(findingNote)
  const elsewhere = notes.filter(({ file }) => file !== artifact?.file)
  return (
    <Annotated notes={notes}>
      <RunLine run={run} />
      <Text title={t('reason')} text={reason} />
      {elsewhere.length > 0 && (
        <Section title={term('findings')} count={elsewhere.length}>
          <NoteList notes={elsewhere} />
        </Section>
      )}
      {artifact && <Artifact artifact={artifact} />}
    </Annotated>
  )
}

export function Reopen({ subject: { run, reason, file, artifact, undoes } }: Props<'reopen'>): ReactNode {
  return (
    <>
      <RunLine run={run} />
      <Consequences title={t('undoes', { phase: phaseTitle(file) })} items={undoes.map(phaseTitle)} />
      <Text title={t('reason')} text={reason} />
      {artifact && <Artifact artifact={artifact} />}
    </>
  )
}

export function SkipReview({ subject: { run, reason, diff } }: Props<'skip-review'>): ReactNode {
  return (
    <>
      <RunLine run={run} />
      <Text title={t('reason')} text={reason} />
      <DiffSection diff={diff} />
    </>
  )
}

export function ReviewStuck({
  subject: { run, reason, review, artifact, diff },
}: Props<'review-stuck'>): ReactNode {
  return (
    <Annotated notes={latestReviewNotes(run.runId, [review])}>
      <RunLine run={run} />
      <Text title={t('stuckBecause')} text={localized(reason)} />
      <Card rows>
        <ReviewTimeline run={keyOf(run)} review={review} startsOpen />
      </Card>
      <DiffSection diff={diff} />
      <Artifact artifact={artifact} />
    </Annotated>
  )
}

export function Tamper({ subject: { run, changes } }: Props<'tamper'>): ReactNode {
  return (
    <>
      <RunLine run={run} />
      <DiffSection title={t('tamperDiff')} diff={changes} />
    </>
  )
}

export function Config({ subject: { reasons, changes } }: Props<'config'>): ReactNode {
  return (
    <>
      <Consequences title={t('loosens')} items={reasons.map(localized)} />
      <DiffSection title={t('fileChanges')} diff={changes} />
    </>
  )
}
