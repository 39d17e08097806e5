import { PHASE } from '@workbench/shared/phases'
import type { RunDetail } from '@workbench/shared/runs'
import type { ReactNode } from 'react'
import type { Path } from '../../../lib/route.ts'
import { Card, Disclosure, Facts, Page, Section } from '../../../ui/layout.tsx'
import { Related } from '../../../ui/links.tsx'
import type { LineNote } from '../../../ui/notes/annotations.tsx'
import { Time } from '../../../ui/time.tsx'
import { findingNote, NoteList } from '../parts/findings.tsx'
import { PolishOffer } from '../parts/polish-offer.tsx'
import { TierBadge } from '../parts/run-badges.tsx'
import { keyOf, runPath } from '../paths.ts'
import { term } from '../vocabulary.ts'
import { DecisionLinks } from './history-tab.tsx'
import { MergeOffer } from './merge-offer.tsx'
import { t } from './messages.ts'
import { NextStep } from './next-step.tsx'
import { RunSettings } from './run-settings.tsx'

const FINDINGS_SHOWN = 4

/** Those of a draft are work still to do rather than faults, so they start folded away. */
function Findings({ run }: { run: RunDetail }): ReactNode {
  const states = new Map([...run.artifacts, ...run.addenda].map(({ file, state }) => [file, state]))
  const pathOf = (file: string): Path | undefined =>
    states.has(file) ? runPath(keyOf(run), file) : undefined
  const notes = run.findings.toSorted((a, b) => a.severity.localeCompare(b.severity)).map(findingNote)
  const { faults = [], drafts = [] } = Object.groupBy(notes, ({ file }) =>
    states.get(file) === 'draft' ? 'drafts' : 'faults',
  )
  const folded = (summary: 'moreFindings' | 'draftFindings', rest: LineNote[]): ReactNode =>
    rest.length > 0 && (
      <Card rows>
        <Disclosure summary={t(summary, { count: rest.length })}>
          <NoteList notes={rest} pathOf={pathOf} />
        </Disclosure>
      </Card>
    )
  return (
    <Section title={term('findings')} count={notes.length}>
      {faults.length > 0 && <NoteList notes={faults.slice(0, FINDINGS_SHOWN)} pathOf={pathOf} />}
      {folded('moreFindings', faults.slice(FINDINGS_SHOWN))}
      {folded('draftFindings', drafts)}
    </Section>
  )
}

export function OverviewTab({ run }: { run: RunDetail }): ReactNode {
  const inQa = run.artifacts.some(({ file, state }) => file === PHASE.qa && state === 'draft')
  const waiting = run.decisions.filter(({ status }) => status === 'open')
  return (
    <Page>
      {/* The banner above says all there is to do about a changed file. */}
      {waiting[0]?.kind !== 'tamper' && <NextStep run={run} />}
      {run.state === 'complete' && <MergeOffer key={run.id} run={run} />}
      {waiting.length > 1 && <DecisionLinks title={term('waiting')} decisions={waiting} />}
      {inQa && !run.abandoned && <PolishOffer {...keyOf(run)} />}
      {run.findings.length > 0 && <Findings run={run} />}
      <Related to={runPath(keyOf(run))} />
      <Section title={t('about')}>
        <Facts
          facts={[
            [t('id'), run.id],
            [term('track'), run.track && term(`track.${run.track}`)],
            [t('review'), run.reviewTier && <TierBadge tier={run.reviewTier} />],
            [t('folder'), run.root],
            [t('branch'), run.worktree],
            [t('format'), run.track === null && run.profile],
            [t('updated'), <Time key="updated" at={run.updatedAt} />],
          ]}
        />
      </Section>
      {run.state !== 'complete' && !run.abandoned && <RunSettings run={run} />}
    </Page>
  )
}
