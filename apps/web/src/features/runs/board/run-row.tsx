import { PHASES } from '@workbench/shared/phases'
import type { RunSummary } from '@workbench/shared/runs'
import type { ReactNode } from 'react'
import { hrefOf } from '../../../lib/route.ts'
import { Badge } from '../../../ui/badge.tsx'
import { Time } from '../../../ui/time.tsx'
import { nextActionText, PhaseMark, StateBadge, TierBadge, UnattendedBadge } from '../parts/run-badges.tsx'
import { keyOf, runPath } from '../paths.ts'
import { phaseName, phaseTitle, term } from '../vocabulary.ts'
import { t } from './messages.ts'

export function BoardHead({ total }: { total: number }): ReactNode {
  return (
    <small className="wb-board-row wb-board-head">
      <span>{t('count', { count: total })}</span>
      <span className="wb-phases" aria-hidden>
        {PHASES.map(({ file }) => (
          <span key={file} title={phaseTitle(file)}>
            <span>{phaseName(file)}</span>
          </span>
        ))}
      </span>
      <span>{t('status')}</span>
    </small>
  )
}

function Phases({ run: { artifacts } }: { run: RunSummary }): ReactNode {
  const owed = artifacts.filter(({ state }) => state !== 'skipped')
  const done = owed.filter(({ state }) => state === 'locked')
  return (
    <span
      className="wb-phases"
      role="img"
      aria-label={t('progress', { done: done.length, total: owed.length })}
    >
      {artifacts.map(({ file, state }) => (
        <span key={file} title={`${phaseTitle(file)}: ${term(`artifact.${state}`)}`}>
          <PhaseMark state={state} />
        </span>
      ))}
    </span>
  )
}

export function RunRow({ run }: { run: RunSummary }): ReactNode {
  const resting = run.abandoned || run.state === 'complete'
  const details = [run.track && term(`track.${run.track}`), resting ? run.id : nextActionText(run.next)]
  return (
    <a className="wb-board-row" href={hrefOf(runPath(keyOf(run)))} data-abandoned={run.abandoned}>
      <span>
        <span className="wb-truncate wb-board-title" title={run.title}>
          {run.title}
        </span>
        <span className="wb-row">
          <small className="wb-truncate">{details.filter(Boolean).join(' · ')}</small>
          {run.unattended && <UnattendedBadge />}
          {run.reviewTier && <TierBadge tier={run.reviewTier} />}
          {run.worktree && (
            <Badge icon="branch" title={run.worktree}>
              {term('00-worktree.md')}
            </Badge>
          )}
        </span>
      </span>
      <Phases run={run} />
      <span>
        <StateBadge run={run} />
        <small>
          <Time at={run.updatedAt} />
        </small>
      </span>
    </a>
  )
}
