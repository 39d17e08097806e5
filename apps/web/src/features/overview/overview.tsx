import { keepPreviousData, useQuery } from '@tanstack/react-query'
import type { Overview as Summary } from '@workbench/shared/overview'
import { type ReactNode, useEffect, useRef, useState } from 'react'
import { useHost } from '../../lib/host.ts'
import { api, json, pageQuery } from '../../lib/http.ts'
import { moveFocus, useShortcuts } from '../../lib/keyboard.ts'
import { hrefOf } from '../../lib/route.ts'
import { Button } from '../../ui/button.tsx'
import { Card, Page, Section } from '../../ui/layout.tsx'
import { Loaded } from '../../ui/states.tsx'
import { DecisionLink, RecordLink } from './line.tsx'
import { t } from './messages.ts'
import { currentVisit, markSeen, startVisit } from './visit.ts'

const DECISIONS_SHOWN = 5

function tokensText(used: number, budget: number | null): string {
  const { format } = new Intl.NumberFormat(useHost.getState().locale, { notation: 'compact' })
  return t(budget === null ? 'tokens' : 'tokensOf', { used: format(used), all: format(budget ?? 0) })
}

function Rows({
  empty,
  older = 0,
  children,
}: {
  empty: string
  older?: number
  children: ReactNode[]
}): ReactNode {
  return (
    <Card rows>
      {children.length > 0 ? children : <p className="wb-muted">{empty}</p>}
      {older > 0 && <p className="wb-muted">{t('older', { count: older })}</p>}
    </Card>
  )
}

function NeedsYou(): ReactNode {
  const query = useQuery({
    queryKey: ['decisions', 'first'],
    queryFn: () => json(api.decisions.$get({ query: pageQuery({ offset: 0, limit: DECISIONS_SHOWN }) })),
  })
  const total = query.data?.total ?? 0
  const seeAll = total > DECISIONS_SHOWN && (
    <a className="wb-link" href={hrefOf(['review'])}>
      {t('seeAll')}
    </a>
  )
  return (
    <Section title={t('needsYou')} count={total} actions={seeAll}>
      <Loaded query={query}>
        {({ items }) => (
          <Rows empty={t('nothingWaits')}>
            {items.map((decision) => (
              <DecisionLink key={decision.id} decision={decision} />
            ))}
          </Rows>
        )}
      </Loaded>
    </Section>
  )
}

function Running({ running: { items, total }, team }: Summary): ReactNode {
  const spent = team.find(({ name, used }) => name === 'tokens' && used > 0)
  const today = spent && <small>{t('teamToday', { tokens: tokensText(spent.used, spent.allowed) })}</small>
  return (
    <Section title={t('running')} count={total} actions={today}>
      <Rows empty={t('nothingRuns')} older={total - items.length}>
        {items.map((record) => (
          <RecordLink key={hrefOf(record.path)} record={record}>
            {record.tokens !== null && <small>{tokensText(record.tokens, record.tokenBudget)}</small>}
          </RecordLink>
        ))}
      </Rows>
    </Section>
  )
}

export function Overview(): ReactNode {
  const [{ since, isFirst }, setVisit] = useState(currentVisit)
  const query = useQuery({
    queryKey: ['overview', since],
    queryFn: () => json(api.overview.$get({ query: { since } })),
    placeholderData: keepPreviousData,
  })
  const shownAt = query.data?.at
  useEffect(() => {
    if (shownAt && !document.hidden) markSeen(shownAt)
  }, [shownAt])
  const view = useRef<HTMLDivElement>(null)
  const move = (step: 1 | -1) => () => moveFocus(view.current, '.wb-record', step)
  useShortcuts({ j: move(1), k: move(-1) })

  const changes = ({ changed: { items, total }, at }: Summary): ReactNode => (
    <Section
      title={t(isFirst ? 'changedToday' : 'changed')}
      count={total}
      actions={
        total > 0 && (
          <Button variant="ghost" icon="check" onClick={() => setVisit(startVisit(at))}>
            {t('markSeen')}
          </Button>
        )
      }
    >
      <Rows empty={t('nothingChanged')} older={total - items.length}>
        {items.map((record, n) => (
          <RecordLink key={n} record={record} />
        ))}
      </Rows>
    </Section>
  )
  return (
    <div ref={view} className="wb-view">
      <Page wide>
        <h2 className="wb-title">{t('title')}</h2>
        <div className="wb-overview">
          <div>
            <NeedsYou />
            {query.data && <Running {...query.data} />}
          </div>
          <div>
            <Loaded query={query}>{changes}</Loaded>
          </div>
        </div>
      </Page>
    </div>
  )
}
