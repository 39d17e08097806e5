import { ASSET_KINDS, ASSET_STATUSES, type AssetKind, type AssetStatus } from '@workbench/shared/learning'
import type { HomeDetail } from '@workbench/shared/learning-views'
import { type ReactNode, useState } from 'react'
import { json, pageQuery } from '../../lib/http.ts'
import { localized } from '../../lib/phrases.ts'
import { hrefOf } from '../../lib/route.ts'
import { baseName, previewOf } from '../../lib/text.ts'
import { useFilter, useRemembered } from '../../lib/view-state.ts'
import { Badge } from '../../ui/badge.tsx'
import { CreateButton } from '../../ui/button.tsx'
import { SearchField } from '../../ui/form.tsx'
import { Notice } from '../../ui/notice.tsx'
import { PagedList, usePagedRows } from '../../ui/paged-list.tsx'
import { Empty, NoMatch } from '../../ui/states.tsx'
import { LessonDialog } from './dialogs.tsx'
import { t } from './messages.ts'
import { countOf, StatusBadge, When } from './parts.tsx'
import { assetPath, server } from './queries.ts'

const PROBLEMS_SHOWN = 5

interface FilterProps<Value> {
  label: string
  values: readonly Value[]
  chosen: Value | undefined
  count: (value: Value) => number
  onChange: (value: Value | undefined) => void
}

function Filter<Value extends AssetKind | AssetStatus>({
  label,
  values,
  chosen,
  count,
  onChange,
}: FilterProps<Value>): ReactNode {
  return (
    <div role="group" aria-label={label}>
      {values.map((value) => (
        <button
          key={value}
          type="button"
          aria-pressed={value === chosen}
          onClick={() => onChange(value === chosen ? undefined : value)}
        >
          <strong>{count(value).toLocaleString()}</strong> <small>{t(value)}</small>
        </button>
      ))}
    </div>
  )
}

export function Ledger({ home }: { home: HomeDetail }): ReactNode {
  const [query, filter] = useFilter(`lessons ${home.address}`)
  const [kind, setKind] = useRemembered<AssetKind | undefined>(`kind ${home.address}`, undefined)
  const [status, setStatus] = useRemembered<AssetStatus | undefined>(`status ${home.address}`, undefined)
  const [writing, setWriting] = useState(false)
  const filters = { home: home.address, query, ...(kind && { kind }), ...(status && { status }) }
  const rows = usePagedRows(['learning', 'assets', filters], (page) =>
    json(server.assets.$get({ query: { ...filters, ...pageQuery(page) } })),
  )
  const write = <CreateButton onClick={() => setWriting(true)}>{t('newLesson')}</CreateButton>
  const clear = (): void => {
    filter.onChange('')
    setKind(undefined)
    setStatus(undefined)
  }
  const isBare = home.counts.length === 0
  const empty = isBare ? (
    <Empty icon="book" title={t('noLessons')} text={t('noLessonsText')}>
      {write}
    </Empty>
  ) : (
    <NoMatch onClear={clear} />
  )
  return (
    <>
      <div className="wb-ledger-head wb-stack">
        {home.problems.length > 0 && (
          <Notice tone="warn" title={t('setAside')}>
            {home.problems
              .slice(0, PROBLEMS_SHOWN)
              .map(({ file, problem }) => `${file}: ${problem}`)
              .join('\n')}
            {home.problems.length > PROBLEMS_SHOWN && `\n+${home.problems.length - PROBLEMS_SHOWN}`}
            <small>{`\n${home.folder}`}</small>
          </Notice>
        )}
        {!isBare && (
          <>
            <div className="wb-tallies">
              <Filter
                label={t('kind')}
                values={ASSET_KINDS}
                chosen={kind}
                onChange={setKind}
                count={(each) => countOf(home, { kind: each, status })}
              />
              <Filter
                label={t('status')}
                values={ASSET_STATUSES}
                chosen={status}
                onChange={setStatus}
                count={(each) => countOf(home, { kind, status: each })}
              />
            </div>
            <div className="wb-row">
              <SearchField label={t('search')} {...filter} />
              <span className="wb-grow" />
              {write}
            </div>
          </>
        )}
      </div>
      <PagedList label={t('lessons')} rows={rows} rowHeight={60} empty={empty}>
        {(asset) => (
          <a className="wb-lesson-row" href={hrefOf(assetPath({ home: home.address, id: asset.id }))}>
            <span className="wb-truncate" title={asset.title}>
              {localized(asset.title)}
            </span>
            <span className="wb-row">
              {asset.repository && (
                <Badge icon="branch" title={asset.repository}>
                  {baseName(asset.repository)}
                </Badge>
              )}
              <Badge>{t(asset.kind)}</Badge>
              {asset.status !== 'active' && <StatusBadge status={asset.status} />}
            </span>
            <small className="wb-truncate">{previewOf(asset.body)}</small>
            <When at={asset.updatedAt} />
          </a>
        )}
      </PagedList>
      {writing && <LessonDialog home={home.address} onClose={() => setWriting(false)} />}
    </>
  )
}
