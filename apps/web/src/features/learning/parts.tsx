import type { AssetStatus, Evidence, Home, Receipt, Signal } from '@workbench/shared/learning'
import type { HomeSummary } from '@workbench/shared/learning-views'
import { useQuery } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import { api } from '../../lib/http.ts'
import { hrefOf, type Path } from '../../lib/route.ts'
import { Badge, type Tone } from '../../ui/badge.tsx'
import { SessionButton } from '../../ui/button.tsx'
import { Icon, type IconName } from '../../ui/icon.tsx'
import { Card, Disclosure, Section } from '../../ui/layout.tsx'
import { PlainText } from '../../ui/plain-text.tsx'
import { Loaded } from '../../ui/states.tsx'
import { Time } from '../../ui/time.tsx'
import { t } from './messages.ts'
import { server, useRead } from './queries.ts'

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
const EVIDENCE_ICONS: Record<Evidence['type'], IconName> = {
  session: 'comment',
  check: 'terminal',
  file: 'file',
  worklog: 'clock',
  asset: 'link',
  person: 'pencil',
}

export const nameOf = ({ displayName }: Pick<Home, 'displayName'>): string =>
  displayName === 'My personal Home' ? t('myHome') : displayName
export const previewOf = (markdown: string): string => markdown.slice(0, 240).replace(/`|\*\*|^#+ /gm, '')
export const folderName = (path: string): string => path.replace(/.*[\\/]/, '')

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

export function FrozenText({ hash }: { hash: string }): ReactNode {
  const query = useQuery({
    queryKey: ['frozen', hash, 'text'],
    queryFn: async () => (await api.frozen[':hash'].$get({ param: { hash } })).text(),
    staleTime: 'static',
  })
  return <Loaded query={query}>{(text) => <PlainText text={text} />}</Loaded>
}

function Events({ sessionId, fromSeq = 0, toSeq }: Evidence & { sessionId: string }): ReactNode {
  const range = { from: String(fromSeq), ...(toSeq !== undefined && { to: String(toSeq) }) }
  return (
    <Loaded query={useRead('transcript', server.transcript.$get, { session: sessionId, ...range })}>
      {({ lines }) =>
        lines ? (
          <div className="wb-events">
            {lines.map(({ seq, role, text }) => (
              <p key={seq}>
                <small>{t(role)}</small>
                <span className={role === 'call' || role === 'result' ? 'wb-prose wb-mono' : 'wb-prose'}>
                  {text}
                </span>
              </p>
            ))}
            <SessionButton sessionId={sessionId}>{t('openSession')}</SessionButton>
          </div>
        ) : (
          <p className="wb-muted">{t('sessionGone')}</p>
        )
      }
    </Loaded>
  )
}

export function EvidenceCards({ evidence }: { evidence: Evidence[] }): ReactNode {
  return evidence.map((each, index) => (
    <Card key={index} rows>
      <div className="wb-lesson-line wb-stack">
        <span className="wb-row">
          <Icon name={EVIDENCE_ICONS[each.type]} />
          <span className="wb-truncate" title={each.label}>
            {each.label}
          </span>
        </span>
        {each.excerpt && <blockquote className="wb-prose wb-muted">{each.excerpt}</blockquote>}
      </div>
      {each.sessionId && (
        <Disclosure summary={t('showEvents')}>
          <Events {...each} sessionId={each.sessionId} />
        </Disclosure>
      )}
      {each.hash && (
        <Disclosure summary={t('showCopy')}>
          <FrozenText hash={each.hash} />
        </Disclosure>
      )}
    </Card>
  ))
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
