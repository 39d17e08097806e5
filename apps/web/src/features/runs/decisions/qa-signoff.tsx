import { passed } from '@workbench/shared/evidence'
import { PHASE } from '@workbench/shared/phases'
import type { RunSubjects } from '@workbench/shared/run-decisions'
import type { ReactNode } from 'react'
import { useFrozen } from '../../../lib/queries.ts'
import { Badge } from '../../../ui/badge.tsx'
import { DiffStat } from '../../../ui/diff/diff-view.tsx'
import { Card, Disclosure, Section } from '../../../ui/layout.tsx'
import { Markdown } from '../../../ui/markdown/markdown.tsx'
import { Annotated, useAnnotations } from '../../../ui/notes/annotations.tsx'
import { Screenshot } from '../../../ui/screenshot.tsx'
import { DiffSection } from '../parts/diff-section.tsx'
import { EvidenceList, latestOf } from '../parts/evidence.tsx'
import { findingNote, latestReviewNotes, NoteList } from '../parts/findings.tsx'
import { PolishOffer } from '../parts/polish-offer.tsx'
import { RecheckOffer } from '../parts/recheck-offer.tsx'
import { ReviewTimeline } from '../parts/review-timeline.tsx'
import { TierBadge } from '../parts/run-badges.tsx'
import { keyOf } from '../paths.ts'
import { term } from '../vocabulary.ts'
import { t } from './messages.ts'
import { RunLine } from './run-line.tsx'

type Props = { subject: RunSubjects['qa-signoff'] }

function Summary({ subject: { run, checks, reviews, diff } }: Props): ReactNode {
  const latest = latestOf(checks)
  const count = latest.length
  const passing = latest.filter(
    ({ standing, check }) => standing === 'witnessed' && check && passed(check),
  ).length
  const allPass = count > 0 && passing === count
  const tiers = new Set(reviews.flatMap(({ rounds }) => rounds.at(-1)?.tier ?? []))
  return (
    <RunLine run={run}>
      <Badge tone={allPass ? 'good' : 'warn'} icon={allPass ? 'check' : 'warning'}>
        {count > 0 ? t('checksPassed', { passed: passing, count }) : t('noChecks')}
      </Badge>
      {tiers.size === 0 && <Badge>{t('noReview')}</Badge>}
      {[...tiers].map((tier) => (
        <TierBadge key={tier} tier={tier} />
      ))}
      <DiffStat files={diff.files} />
    </RunLine>
  )
}

/** The scenarios take line comments when they are a plain excerpt of the artifact. */
function Scenarios({ subject: { scenarios, artifact } }: Props): ReactNode {
  const offset = artifact.text.indexOf(scenarios)
  const excerpt = offset >= 0 && {
    file: artifact.file,
    excerptAt: artifact.text.slice(0, offset).split('\n').length,
  }
  return (
    <Section title={t('scenarios')}>
      <Card rows>
        <div className="wb-card-padded">
          <Markdown text={scenarios} {...excerpt} />
        </div>
        <Disclosure summary={t('wholeArtifact')}>
          <Markdown {...artifact} />
        </Disclosure>
      </Card>
    </Section>
  )
}

function FrozenScreenshot({ file, hash }: { file: string; hash: string }): ReactNode {
  return <Screenshot name={file} bytes={useFrozen(hash)} />
}

export function QaSignoff({ subject }: Props): ReactNode {
  const { requirements, diff, checks, screenshots, reviews, findings } = subject
  const run = keyOf(subject.run)
  // Only an open decision takes comments. A closed one is a record, and offers nothing to do.
  const isOpen = useAnnotations().draftKey !== null
  const stale = isOpen && findings.find(({ file, rule }) => file === PHASE.tests && rule === 'stale')
  // That finding tells an agent which tool to call. The person gets the button in its place.
  const warnings = findings.filter((finding) => finding !== stale)
  return (
    <Annotated notes={latestReviewNotes(run.runId, reviews)}>
      <Summary subject={subject} />
      {stale && <RecheckOffer {...run} />}
      {warnings.length > 0 && (
        <Section title={t('beforeSigning')} count={warnings.length}>
          <NoteList notes={warnings.map(findingNote)} />
        </Section>
      )}
      <Section title={term(PHASE.requirements)}>
        <Card>
          <Markdown text={requirements} />
        </Card>
      </Section>
      <Scenarios subject={subject} />
      {isOpen && <PolishOffer {...run} />}
      {screenshots.length > 0 && (
        <Section title={term('screenshots')} count={screenshots.length}>
          <div className="wb-gallery">
            {screenshots.map((screenshot) => (
              <FrozenScreenshot key={screenshot.file} {...screenshot} />
            ))}
          </div>
        </Section>
      )}
      {checks.length > 0 && (
        <Section title={term('checks')}>
          <EvidenceList run={run} items={checks} />
        </Section>
      )}
      {reviews.length > 0 && (
        <Section title={term('reviews')} count={reviews.length}>
          <Card rows>
            {reviews.map((review) => (
              <ReviewTimeline key={review.phase + review.role} run={run} review={review} startsOpen={false} />
            ))}
          </Card>
        </Section>
      )}
      <DiffSection diff={diff} />
    </Annotated>
  )
}
