import type { PassedOver, Review, ReviewRound, Verdict } from '@workbench/shared/runs'
import type { ReactNode } from 'react'
import { Badge, type Tone, ToneIcon } from '../../../ui/badge.tsx'
import { SessionButton } from '../../../ui/button.tsx'
import { DiffView } from '../../../ui/diff/diff-view.tsx'
import { type IconName, Spinner } from '../../../ui/icon.tsx'
import { Card, Disclosure } from '../../../ui/layout.tsx'
import { Markdown } from '../../../ui/markdown/markdown.tsx'
import { Unannotated } from '../../../ui/notes/annotations.tsx'
import { Notice } from '../../../ui/notice.tsx'
import { Loaded } from '../../../ui/states.tsx'
import { Time } from '../../../ui/time.tsx'
import type { RunKey } from '../paths.ts'
import { useRoundChanges } from '../queries.ts'
import { phaseTitle, roleName, term } from '../vocabulary.ts'
import { NoteList, reviewNote } from './findings.tsx'
import { TierBadge } from './run-badges.tsx'

const VERDICT_LOOKS: Record<Verdict, { tone: Tone; icon: IconName }> = {
  APPROVE: { tone: 'good', icon: 'passed' },
  REVISE: { tone: 'warn', icon: 'undo' },
  REJECT: { tone: 'bad', icon: 'failed' },
}

const STANDING_TONES: Record<Review['standing'], Tone> = {
  running: 'info',
  approved: 'good',
  outdated: 'warn',
  'not-approved': 'bad',
}

interface ReviewProps {
  run: RunKey
  review: Review
}

/** An author's approval of its own work is never green. */
function verdictLook({ verdict, tier }: ReviewRound): { tone: Tone; icon: IconName } {
  if (!verdict) return { tone: 'bad', icon: 'warning' }
  return verdict === 'APPROVE' && tier === 'self-audit'
    ? { tone: 'neutral', icon: 'passed' }
    : VERDICT_LOOKS[verdict]
}

export function PassedOverTiers({ tiers }: { tiers: PassedOver[] }): ReactNode {
  return (
    tiers.length > 0 && (
      <ul>
        {tiers.map(({ tier, reason }) => (
          <li key={tier}>
            <small>{term('passedOver', { tier: term(`tier.${tier}`), reason })}</small>
          </li>
        ))}
      </ul>
    )
  )
}

function RoundChanges({ run, review, number }: ReviewProps & { number: number }): ReactNode {
  return (
    <Unannotated>
      <Loaded query={useRoundChanges(run, review, number)}>
        {({ files }) => <DiffView files={files} />}
      </Loaded>
    </Unannotated>
  )
}

function Round({ run, review, round }: ReviewProps & { round: ReviewRound }): ReactNode {
  const { number, verdict, failure, sessionId } = round
  const look = verdictLook(round)
  return (
    <li className="wb-stack">
      <span className="wb-timeline-mark">{round.endedAt ? <ToneIcon {...look} /> : <Spinner />}</span>
      <div className="wb-row wb-wrap">
        <strong>{term('round', { number })}</strong>
        {verdict && <Badge tone={look.tone}>{term(verdict)}</Badge>}
        <TierBadge tier={round.tier} />
        <small>
          <Time at={round.endedAt ?? round.startedAt} />
        </small>
        {sessionId && <SessionButton sessionId={sessionId}>{term('reviewerSession')}</SessionButton>}
      </div>
      {round.tier === 'self-audit' && <Notice tone="warn">{term('notIndependent')}</Notice>}
      {round.model && <small>{term('model', { model: round.model })}</small>}
      <PassedOverTiers tiers={round.passedOver} />
      {number > 1 && (
        <Card rows>
          <Disclosure summary={term('sinceRound', { number: number - 1 })}>
            <RoundChanges run={run} review={review} number={number} />
          </Disclosure>
        </Card>
      )}
      {failure && (
        <Notice tone="bad" title={term(failure.stage)}>
          {failure.reason}
        </Notice>
      )}
      {round.summary && <Markdown text={round.summary} />}
      {round.findings.length > 0 && <NoteList notes={round.findings.map(reviewNote)} />}
    </li>
  )
}

/** A review with its standing, opening to its rounds. Put it in a `Card` with rows. */
export function ReviewTimeline({
  run,
  review,
  startsOpen,
}: ReviewProps & { startsOpen: boolean }): ReactNode {
  const { phase, role, rounds, standing } = review
  const tier = rounds.at(-1)?.tier
  const selfApproved = standing === 'approved' && tier === 'self-audit'
  const summary = (
    <>
      <span className="wb-grow wb-truncate">
        {phaseTitle(phase)}{' '}
        <small>
          {roleName(role)} · {term('rounds', { count: rounds.length })}
        </small>
      </span>
      {tier && <TierBadge tier={tier} />}
      <Badge tone={selfApproved ? 'neutral' : STANDING_TONES[standing]}>
        {term(selfApproved ? 'review.selfApproved' : `review.${standing}`)}
      </Badge>
    </>
  )
  return (
    <Disclosure summary={summary} startsOpen={startsOpen}>
      <ol className="wb-timeline">
        {rounds.map((round) => (
          <Round key={round.number} run={run} review={review} round={round} />
        ))}
      </ol>
    </Disclosure>
  )
}
