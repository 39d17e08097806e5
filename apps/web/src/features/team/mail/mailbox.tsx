import { PERSON } from '@workbench/shared/team'
import type { ReactNode } from 'react'
import { json, pageQuery } from '../../../lib/http.ts'
import { previewOf } from '../../../lib/text.ts'
import { useFilter } from '../../../lib/view-state.ts'
import { Badge } from '../../../ui/badge.tsx'
import { Button } from '../../../ui/button.tsx'
import { SearchField } from '../../../ui/form.tsx'
import { PagedList, usePagedRows } from '../../../ui/paged-list.tsx'
import { Empty, NoMatch } from '../../../ui/states.tsx'
import { Time } from '../../../ui/time.tsx'
import { t } from '../messages.ts'
import { nameOf } from '../parts/standing.tsx'
import { teamHref } from '../paths.ts'
import { routes } from '../queries.ts'
import { Thread } from './thread.tsx'

interface MailboxProps {
  tab: 'inbox' | 'mail'
  threadId: string | undefined
  onWrite: () => void
}

export function Mailbox({ tab, threadId, onWrite }: MailboxProps): ReactNode {
  const [q, field] = useFilter(tab)
  const filter = { q, ...(tab === 'inbox' && { party: PERSON }) }
  const rows = usePagedRows(['team', 'threads', filter], (page) =>
    json(routes.threads.$get({ query: { ...filter, ...pageQuery(page) } })),
  )
  const { data, isPlaceholderData } = rows.firstPage
  if (data?.total === 0 && !isPlaceholderData && !q && !field.value && !threadId) {
    return (
      <Empty icon="inbox" title={t('noMail')} text={t('noMailText')}>
        <Button variant="primary" onClick={onWrite}>
          {t('write')}
        </Button>
      </Empty>
    )
  }
  return (
    <div className="wb-split">
      <div className="wb-view wb-threads">
        <SearchField label={t('search')} {...field} />
        <PagedList
          label={t(tab)}
          rows={rows}
          rowHeight={78}
          empty={q && <NoMatch onClear={() => field.onChange('')} />}
        >
          {({ id, subject, closed, needsPerson, preview }) => (
            <a className="wb-team-row" href={teamHref(tab, id)} aria-current={id === threadId || undefined}>
              <span className="wb-row">
                <strong className="wb-grow wb-truncate" title={subject}>
                  {subject}
                </strong>
                {needsPerson ? (
                  <Badge tone="info">{t('state.delivered')}</Badge>
                ) : (
                  closed && <Badge>{t('closed')}</Badge>
                )}
              </span>
              <small className="wb-row">
                <span className="wb-grow wb-truncate">
                  {nameOf(preview.from)} → {preview.to.map(nameOf).join(', ')}
                </span>
                <Time at={preview.sentAt} />
              </small>
              <small className="wb-truncate">{previewOf(preview.text)}</small>
            </a>
          )}
        </PagedList>
      </div>
      {threadId ? <Thread key={threadId} id={threadId} /> : <Empty icon="inbox" title={t('pickThread')} />}
    </div>
  )
}
