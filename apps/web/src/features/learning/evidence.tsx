import { useQuery } from '@tanstack/react-query'
import type { Evidence } from '@workbench/shared/learning'
import type { ReactNode } from 'react'
import { api } from '../../lib/http.ts'
import { localized } from '../../lib/phrases.ts'
import { actorName } from '../../ui/actor-name.ts'
import { SessionButton } from '../../ui/button.tsx'
import { Icon, type IconName } from '../../ui/icon.tsx'
import { Card, Clamp, Disclosure } from '../../ui/layout.tsx'
import { PlainText } from '../../ui/plain-text.tsx'
import { Loaded } from '../../ui/states.tsx'
import { t } from './messages.ts'
import { server, useRead } from './queries.ts'
import { callText, quotedLines, type Said } from './transcript.ts'

const ICONS: Record<Evidence['type'], IconName> = {
  session: 'comment',
  check: 'terminal',
  file: 'file',
  worklog: 'clock',
  asset: 'link',
  person: 'pencil',
}

export function FrozenText({ hash }: { hash: string }): ReactNode {
  const query = useQuery({
    queryKey: ['frozen', hash, 'text'],
    queryFn: async () => (await api.frozen[':hash'].$get({ param: { hash } })).text(),
    staleTime: 'static',
  })
  return <Loaded query={query}>{(text) => <PlainText text={text} />}</Loaded>
}

function Transcript({ lines }: { lines: Said[] }): ReactNode {
  return (
    <div className="wb-events">
      {lines.map(({ role, text }, index) => (
        <p key={index}>
          <small>{t(role)}</small>
          <span className={role === 'call' || role === 'result' ? 'wb-prose wb-mono' : 'wb-prose'}>
            {role === 'call' ? callText(text) : text}
          </span>
        </p>
      ))}
    </div>
  )
}

function Events({ sessionId, fromSeq = 0, toSeq }: Evidence & { sessionId: string }): ReactNode {
  const range = { from: String(fromSeq), ...(toSeq !== undefined && { to: String(toSeq) }) }
  return (
    <Loaded query={useRead('transcript', server.transcript.$get, { session: sessionId, ...range })}>
      {({ lines }) =>
        lines ? (
          <>
            <Transcript lines={lines} />
            <div>
              <SessionButton sessionId={sessionId}>{t('openSession')}</SessionButton>
            </div>
          </>
        ) : (
          <p className="wb-muted">{t('sessionGone')}</p>
        )
      }
    </Loaded>
  )
}

function Excerpt({ text }: { text: string }): ReactNode {
  const lines = quotedLines(text)
  // A brief is the host's instruction to the agent, and would push what the agent did out of view.
  const briefLast = lines.toSorted((a, b) => Number(a.role === 'brief') - Number(b.role === 'brief'))
  return (
    <Clamp>
      <blockquote>
        {lines.length > 0 ? <Transcript lines={briefLast} /> : <p className="wb-prose">{text}</p>}
      </blockquote>
    </Clamp>
  )
}

/** A session is named by its first words, which its excerpt would then only repeat. */
function labelOf({ type, label, excerpt }: Evidence): string {
  if (type === 'session' && excerpt?.includes(label)) return t('at.session')
  return type === 'person' ? actorName(label) : localized(label)
}

export function EvidenceCards({ evidence }: { evidence: Evidence[] }): ReactNode {
  return evidence.map((each, index) => (
    <Card key={index} rows>
      <div className="wb-lesson-line wb-stack">
        <span className="wb-row">
          <Icon name={ICONS[each.type]} />
          <span className="wb-truncate" title={each.label}>
            {labelOf(each)}
          </span>
        </span>
        {each.excerpt && <Excerpt text={each.excerpt} />}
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
