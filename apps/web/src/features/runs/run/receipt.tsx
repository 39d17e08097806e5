import type { Receipt, SignedDecision, Witness } from '@workbench/shared/runs'
import type { ReactNode } from 'react'
import { decisionPath, hrefOf } from '../../../lib/route.ts'
import { actorName } from '../../../ui/actor-name.ts'
import { Badge } from '../../../ui/badge.tsx'
import { Icon } from '../../../ui/icon.tsx'
import { Card, Disclosure, Facts, Hash } from '../../../ui/layout.tsx'
import { Time } from '../../../ui/time.tsx'
import { signedText } from '../decisions/kinds.ts'
import { checkResult } from '../parts/evidence.tsx'
import { PassedOverTiers } from '../parts/review-timeline.tsx'
import { TierBadge, UnattendedBadge } from '../parts/run-badges.tsx'
import { phaseName, roleName, term } from '../vocabulary.ts'
import { t } from './messages.ts'

type Fact = [name: string, value: ReactNode]

function hash(value: string | null): ReactNode {
  return value && <Hash value={value} />
}

function receiptFacts(receipt: Receipt): Fact[] {
  return [
    [t('lockedAt'), <Time key="at" at={receipt.locked_at} />],
    [t('artifactHash'), hash(receipt.artifact_hash)],
    [t('receiptHash'), hash(receipt.receipt_hash)],
    [t('previousReceipt'), hash(receipt.previous_receipt_hash)],
    [t('restsOn'), Object.keys(receipt.prerequisite_hashes).map(phaseName).join(', ')],
  ]
}

function Signature({ decision }: { decision: SignedDecision }): ReactNode {
  return (
    <p>
      <a className="wb-link" href={hrefOf(decisionPath(decision.id, true))}>
        {signedText(decision)}
      </a>{' '}
      <small>
        {actorName(decision.by)} · <Time at={decision.at} />
      </small>
    </p>
  )
}

function witnessFacts({ tree, checks, decisions, review }: Witness): Fact[] {
  const checkLines = checks.map((check) => (
    <p key={check.id}>
      <code>{check.command}</code> <small>{checkResult(check)}</small>
    </p>
  ))
  const decisionLines = decisions.map((decision) => <Signature key={decision.id} decision={decision} />)
  const reviewLines = review && (
    <>
      <TierBadge tier={review.tier} /> {roleName(review.role)} · {term('rounds', { count: review.rounds })}
      <PassedOverTiers tiers={review.passedOver} />
    </>
  )
  return [
    [t('tree'), hash(tree)],
    [term('checks'), checks.length > 0 && checkLines],
    [t('decisions'), decisions.length > 0 && decisionLines],
    [t('review'), reviewLines],
  ]
}

/** The format's receipt together with what the host saw when it locked. */
export function ReceiptCard({
  receipt,
  witness,
}: {
  receipt: Receipt | null
  witness: Witness | null
}): ReactNode {
  if (!receipt && !witness) return null
  const summary = (
    <>
      <Icon name="lock" />
      <span className="wb-grow">{t('receipt')}</span>
      {witness?.unattended && <UnattendedBadge />}
      {witness?.review && <TierBadge tier={witness.review.tier} />}
      <Badge tone={witness ? 'info' : 'neutral'}>{witness ? term('witnessed') : t('noWitness')}</Badge>
    </>
  )
  return (
    <Card rows>
      <Disclosure summary={summary}>
        <Facts
          facts={[...(receipt ? receiptFacts(receipt) : []), ...(witness ? witnessFacts(witness) : [])]}
        />
        {!witness && <small>{t('noWitnessText')}</small>}
      </Disclosure>
    </Card>
  )
}
