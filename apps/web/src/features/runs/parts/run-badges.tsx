import { type Track, TRACK_NAMES } from '@workbench/shared/phases'
import type { ArtifactState, NextAction, RunSummary, Tier } from '@workbench/shared/runs'
import type { ReactNode } from 'react'
import { Badge, type Tone } from '../../../ui/badge.tsx'
import type { Choice } from '../../../ui/form.tsx'
import { Icon, type IconName } from '../../../ui/icon.tsx'
import { phaseName, term } from '../vocabulary.ts'

export const ARTIFACT_LOOKS: Record<ArtifactState, { tone: Tone; icon?: IconName }> = {
  missing: { tone: 'neutral' },
  draft: { tone: 'info' },
  locked: { tone: 'good', icon: 'check' },
  skipped: { tone: 'neutral', icon: 'minus' },
  stale: { tone: 'warn', icon: 'refresh' },
  tampered: { tone: 'bad', icon: 'close' },
}

/** Each state has its own shape as well as its own colour. */
export function PhaseMark({ state }: { state: ArtifactState }): ReactNode {
  const { tone, icon } = ARTIFACT_LOOKS[state]
  return (
    <span className="wb-phase-mark" data-state={state} data-tone={tone}>
      {icon && <Icon name={icon} size={10} />}
    </span>
  )
}

export function StateBadge({ run }: { run: RunSummary }): ReactNode {
  if (run.abandoned) return <Badge icon="blocked">{term('abandoned')}</Badge>
  if (run.state === 'broken')
    return (
      <Badge tone="bad" icon="warning">
        {term('broken')}
      </Badge>
    )
  if (run.openDecisions > 0)
    return (
      <Badge tone="info" icon="inbox">
        {term('waiting')}
      </Badge>
    )
  if (run.state === 'complete' && run.worktree)
    return (
      <Badge tone="info" icon="branch">
        {term('unmerged')}
      </Badge>
    )
  return <Badge tone={run.state === 'complete' ? 'good' : 'neutral'}>{term(run.state)}</Badge>
}

export function UnattendedBadge(): ReactNode {
  return (
    <Badge tone="warn" icon="moon" title={term('unattended.hint')}>
      {term('unattended')}
    </Badge>
  )
}

export function TrackBadge({ track }: { track: Track | null }): ReactNode {
  return track && <Badge title={term(`track.${track}.hint`)}>{term(`track.${track}`)}</Badge>
}

export function TierBadge({ tier }: { tier: Tier }): ReactNode {
  return tier === 'self-audit' ? (
    <Badge tone="warn" icon="warning" title={term('notIndependent')}>
      {term('tier.self-audit')}
    </Badge>
  ) : (
    <Badge icon="eye">{term(`tier.${tier}`)}</Badge>
  )
}

export function trackChoices(): Choice<Track>[] {
  return TRACK_NAMES.map((track) => ({
    value: track,
    label: term(`track.${track}`),
    hint: term(`track.${track}.hint`),
  }))
}

export function nextActionText({ kind, file }: NextAction): string {
  return term(`next.${kind}`, { phase: file ? phaseName(file) : term('theRun') })
}
