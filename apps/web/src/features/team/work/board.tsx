import { WORK_STATUSES, type WorkStatus, type WorkSummary } from '@workbench/shared/team'
import type { ReactNode } from 'react'
import { Count, ToneIcon } from '../../../ui/badge.tsx'
import { Button } from '../../../ui/button.tsx'
import { PagedList } from '../../../ui/paged-list.tsx'
import { Empty, Loaded, NoMatch } from '../../../ui/states.tsx'
import { Time } from '../../../ui/time.tsx'
import { t } from '../messages.ts'
import { AgentBadge, nameOf, WorkBadge } from '../parts/standing.tsx'
import { teamHref } from '../paths.ts'
import { type ListProps, useWorkRows } from '../queries.ts'

const ENDED: WorkStatus[] = ['completed', 'cancelled']

function WorkCard({ work }: { work: WorkSummary }): ReactNode {
  const waits = work.waitsOn.filter(({ status }) => status !== 'completed')
  return (
    <a className="wb-work-card" href={teamHref('work', work.id)} title={work.goal}>
      <strong>{work.goal}</strong>
      <small className="wb-truncate">
        {[nameOf(work.to), work.project?.title].filter(Boolean).join(' · ')}
      </small>
      {waits.length > 0 ? (
        <small className="wb-row">
          <ToneIcon tone="warn" icon="link" />
          <span className="wb-truncate">
            {t('waitsOn')}: {waits.map(({ goal }) => goal).join(', ')}
          </span>
        </small>
      ) : (
        <small className="wb-row">
          {work.worker && !ENDED.includes(work.status) && <AgentBadge runtime={work.worker?.runtime} />}
          <span className="wb-truncate">
            <Time at={work.updatedAt} />
          </span>
        </small>
      )}
    </a>
  )
}

function Column({ status, q }: { status: WorkStatus; q: string }): ReactNode {
  const rows = useWorkRows({ status, q })
  const total = rows.firstPage.data?.total
  if (!total && (status === 'stalled' || status === 'cancelled')) return null
  return (
    <section className="wb-view" aria-label={t(`work.${status}`)}>
      <h2 className="wb-row">
        <WorkBadge status={status} />
        <Count value={total} />
      </h2>
      <PagedList label={t(`work.${status}`)} rows={rows} rowHeight={116} empty={null}>
        {(work) => <WorkCard work={work} />}
      </PagedList>
    </section>
  )
}

export function WorkBoard({ q, onClear, onCreate }: ListProps): ReactNode {
  return (
    <Loaded query={useWorkRows({ q }).firstPage}>
      {({ total }) =>
        total === 0 && q ? (
          <NoMatch onClear={onClear} />
        ) : total === 0 ? (
          <Empty icon="board" title={t('noWork')} text={t('noWorkText')}>
            <Button variant="primary" onClick={onCreate}>
              {t('handOut')}
            </Button>
          </Empty>
        ) : (
          <div className="wb-work-board">
            {WORK_STATUSES.map((status) => (
              <Column key={status} status={status} q={q} />
            ))}
          </div>
        )
      }
    </Loaded>
  )
}
