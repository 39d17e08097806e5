import type { AssetStatus, Home, Receipt, Signal } from '@workbench/shared/learning'
import type { HomeSummary } from '@workbench/shared/learning-views'
import type { ReactNode } from 'react'
import { localized } from '../../lib/phrases.ts'
import { hrefOf, type Path } from '../../lib/route.ts'
import { Badge, type Tone } from '../../ui/badge.tsx'
import { Card, Section } from '../../ui/layout.tsx'
import { Time } from '../../ui/time.tsx'
import { t } from './messages.ts'

const STATUS_TONES: Record<AssetStatus, Tone> = {
  active: 'good',
  candidate: 'warn',
  superseded: 'neutral',
  retired: 'neutral',
}
const SIGNAL_TONES: Record<Signal, Tone> = {
  confirmed: 'good',
  contradicted: 'bad',
  failed: 'bad',
  applied: 'neutral',
}

export const nameOf = ({ displayName }: Pick<Home, 'displayName'>): string => localized(displayName)

export function countOf(
  { counts }: HomeSummary,
  test: { kind?: string | undefined; status?: string | undefined },
): number {
  return counts
    .filter(({ kind, status }) => kind === (test.kind ?? kind) && status === (test.status ?? status))
    .reduce((sum, { count }) => sum + count, 0)
}

export function Link({ to, children }: { to: Path; children: ReactNode }): ReactNode {
  return (
    <a className="wb-link" href={hrefOf(to)}>
      {children}
    </a>
  )
}

export function StatusBadge({ status }: { status: AssetStatus }): ReactNode {
  return <Badge tone={STATUS_TONES[status]}>{t(status)}</Badge>
}

export function HomeCounts({ home }: { home: HomeSummary }): ReactNode {
  const candidates = countOf(home, { status: 'candidate' })
  return (
    <>
      <small>{t('lessonCount', { count: countOf(home, { status: 'active' }) })}</small>
      {candidates > 0 && <Badge tone="warn">{t('candidateCount', { count: candidates })}</Badge>}
      {home.proposals > 0 && <Badge tone="info">{t('proposalCount', { count: home.proposals })}</Badge>}
    </>
  )
}

/** Lines in a card, or a sentence when there are none. */
export function Lines({
  title,
  empty,
  children,
}: {
  title: string
  empty?: string
  children: ReactNode[]
}): ReactNode {
  return (
    <Section title={title} count={children.length}>
      {children.length === 0 ? (
        <p className="wb-muted">{empty}</p>
      ) : (
        <Card rows>
          {children.map((line, index) => (
            <div key={index} className="wb-lesson-line wb-row">
              {line}
            </div>
          ))}
        </Card>
      )}
    </Section>
  )
}

export function When({ at }: { at: string }): ReactNode {
  return (
    <small className="wb-when">
      <Time at={at} />
    </small>
  )
}

export function Receipts({ receipts }: { receipts: Receipt[] }): ReactNode {
  return (
    <Lines title={t('receipts')} empty={t('noReceipts')}>
      {receipts.map(({ signal, note, at }) => (
        <>
          <Badge tone={SIGNAL_TONES[signal]}>{t(signal)}</Badge>
          <span className="wb-grow wb-prose">{note}</span>
          <When at={at} />
        </>
      ))}
    </Lines>
  )
}
