import { PERSON } from '@workbench/shared/team'
import { type ReactNode, useState } from 'react'
import { json, pageQuery } from '../../../lib/http.ts'
import { Badge } from '../../../ui/badge.tsx'
import { SearchField } from '../../../ui/form.tsx'
import { PagedList, usePagedRows } from '../../../ui/paged-list.tsx'
import { Empty } from '../../../ui/states.tsx'
import { t } from '../messages.ts'
import { nameOf } from '../parts/standing.tsx'
import { teamHref } from '../paths.ts'
import { routes } from '../queries.ts'
import { Thread } from './thread.tsx'

export function Mailbox({
  tab,
  threadId,
}: {
  tab: 'inbox' | 'mail'
  threadId: string | undefined
}): ReactNode {
  const [q, setQ] = useState('')
  const filter = { q, ...(tab === 'inbox' && { party: PERSON }) }
  const rows = usePagedRows(['team', 'threads', filter], (page) =>
    json(routes.threads.$get({ query: { ...filter, ...pageQuery(page) } })),
  )
  return (
    <div className="wb-split">
      <div className="wb-view wb-threads">
        <SearchField label={t('search')} value={q} onChange={setQ} />
        <PagedList
          label={t(tab)}
          rows={rows}
          rowHeight={78}
          empty={<Empty icon="search" title={t('noMail')} />}
        >
          {({ id, subject, closed, needsPerson, preview }) => (
            <a className="wb-team-row" href={teamHref(tab, id)} aria-current={id === threadId || undefined}>
              <span className="wb-row">
                <strong className="wb-grow wb-truncate">{subject}</strong>
                {needsPerson ? (
                  <Badge tone="info">{t('state.delivered')}</Badge>
                ) : (
                  closed && <Badge>{t('closed')}</Badge>
                )}
              </span>
              <small className="wb-truncate">
                {nameOf(preview.from)} → {preview.to.map(nameOf).join(', ')}
              </small>
              <small className="wb-truncate">{preview.text}</small>
            </a>
          )}
        </PagedList>
      </div>
      {threadId ? (
        <Thread key={threadId} id={threadId} />
      ) : (
        <Empty icon="inbox" title={t('pickThread')} text={t('noMailText')} />
      )}
    </div>
  )
}
