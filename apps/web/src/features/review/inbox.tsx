import type { DecisionKind, DecisionSummary } from '@workbench/shared/decisions'
import { type ReactNode, useEffect, useState } from 'react'
import { useCaption, useDecisionKind, useDecisionKinds } from '../../lib/decision-kinds.ts'
import { useShortcuts } from '../../lib/keyboard.ts'
import { decisionPath, hrefOf, navigate, type Path, useRoute } from '../../lib/route.ts'
import { useFilter, useRemembered } from '../../lib/view-state.ts'
import { Count, ToneIcon } from '../../ui/badge.tsx'
import { Button } from '../../ui/button.tsx'
import { DecisionStanding } from '../../ui/decision-standing.tsx'
import { SearchField, Select } from '../../ui/form.tsx'
import { Icon } from '../../ui/icon.tsx'
import { NavLink } from '../../ui/layout.tsx'
import { PagedList } from '../../ui/paged-list.tsx'
import { Empty, ErrorBoundary, NoMatch } from '../../ui/states.tsx'
import { Time } from '../../ui/time.tsx'
import { DecisionPane } from './decision-pane.tsx'
import { t } from './messages.ts'
import { type Shelf, useDecisions, useOpenCount } from './queries.ts'

const SHELVES: Shelf[] = ['open', 'past']
/** In a link, in place of a decision's id. */
const PROPOSALS = 'proposals'
/** A shorter list is quicker to read than to filter. */
const FILTERED_FROM = 10

function pathTo(shelf: Shelf, id?: string): Path {
  return decisionPath(id, shelf === 'past')
}

function Row({
  decision,
  to,
  selected,
}: {
  decision: DecisionSummary
  to: Path
  selected: boolean
}): ReactNode {
  const kind = useDecisionKind(decision.kind)
  const { title, origin, Flag } = useCaption(decision)
  const open = decision.status === 'open'
  return (
    <a className="wb-inbox-row" href={hrefOf(to)} aria-current={selected || undefined}>
      <ToneIcon tone={open ? 'info' : 'neutral'} icon={kind.icon} />
      <span className="wb-row">
        <span className="wb-grow wb-truncate" title={title}>
          {title}
        </span>
        {Flag && <Flag />}
        {!open && <DecisionStanding decision={decision} />}
      </span>
      <small className="wb-row">
        <span className="wb-grow wb-truncate">
          {kind.label()} · {origin}
        </span>
        <Time at={decision.answer?.at ?? decision.createdAt} />
      </small>
    </a>
  )
}

function NothingHere({ shelf }: { shelf: Shelf }): ReactNode {
  return (
    <Empty icon="inbox" title={t(`empty.${shelf}`)} text={t(`empty.${shelf}.text`)}>
      <Button icon="board" onClick={() => navigate(['runs'])}>
        {t('goToRuns')}
      </Button>
    </Empty>
  )
}

function ProposalsLink({ current }: { current: boolean }): ReactNode {
  const count = useOpenCount('proposal')
  const to = pathTo('open', PROPOSALS)
  useShortcuts({ b: () => navigate(to) })
  return (
    (count > 1 || current) && (
      <NavLink to={to} current={current}>
        <Icon name="passed" />
        <span className="wb-grow wb-truncate">{t('together')}</span>
        <Count value={count} />
      </NavLink>
    )
  )
}

export function Inbox({ shelf, selectedId }: { shelf: Shelf; selectedId: string | undefined }): ReactNode {
  const kinds = useDecisionKinds()
  const [q, filter] = useFilter(`review ${shelf}`)
  const [kind, setKind] = useRemembered<DecisionKind | ''>(`review ${shelf} kind`, '')
  const rows = useDecisions(shelf, q, kind)
  const place = [...rows.loaded].find(([, decision]) => decision.id === selectedId)?.[0]
  const neighbour = (step: number): string | undefined =>
    rows.loaded.get(place === undefined ? 0 : place + step)?.id
  const select = (id: string | undefined): void => navigate(pathTo(shelf, id), { replace: true })
  const move = (step: number) => () => select(neighbour(step) ?? selectedId)
  useShortcuts(selectedId === PROPOSALS ? { Escape: () => select(undefined) } : { j: move(1), k: move(-1) })

  // The list may still hold the decisions that were just answered.
  const [answered, setAnswered] = useState<(string | undefined)[]>([])
  const waits = (id: string | undefined): boolean =>
    Boolean(id) && (shelf === 'past' || !answered.includes(id))
  const firstId = Array.from({ length: answered.length + 1 }, (_, n) => rows.loaded.get(n)?.id).find(waits)
  const { isFetching, data } = rows.firstPage
  useEffect(() => {
    if (!selectedId && firstId && !isFetching) navigate(pathTo(shelf, firstId), { replace: true })
  }, [shelf, selectedId, firstId, isFetching])

  const isFiltered = Boolean(q || filter.value || kind)
  // Once shown the filter stays, so that it does not go from under the focus.
  const [offersFilter, setOffersFilter] = useState(false)
  if (!offersFilter && (isFiltered || (data?.total ?? 0) >= FILTERED_FROM)) setOffersFilter(true)
  const kindChoices = [
    { value: '' as const, label: t('allKinds') },
    ...(Object.keys(kinds) as DecisionKind[]).map((value) => ({ value, label: kinds[value].label() })),
  ]
  const clearFilter = (): void => {
    filter.onChange('')
    setKind('')
  }
  const Together = selectedId === PROPOSALS && kinds.proposal.Together

  const moveOn = (): void => {
    // The person may have gone elsewhere while the answer was on its way.
    if (useRoute.getState().path?.at(-1) !== selectedId) return
    setAnswered([...answered, selectedId])
    select([neighbour(1), neighbour(-1)].find((id) => waits(id) && id !== selectedId))
  }

  return (
    <div className="wb-split">
      <div className="wb-view wb-inbox">
        <nav className="wb-toolbar" aria-label={t('lists')}>
          {SHELVES.map((each) => (
            <NavLink key={each} to={pathTo(each)} current={each === shelf}>
              {t(each)}
            </NavLink>
          ))}
          <span className="wb-grow" />
          {offersFilter && <small role="status">{t('count', { count: data?.total ?? 0 })}</small>}
        </nav>
        <div className="wb-inbox-tools">
          {offersFilter && (
            <div className="wb-row">
              <SearchField label={t('filter')} {...filter} />
              <Select label={t('kind')} value={kind} choices={kindChoices} onChange={setKind} />
            </div>
          )}
          {shelf === 'open' && <ProposalsLink current={Boolean(Together)} />}
        </div>
        <PagedList
          label={t(shelf)}
          rows={rows}
          rowHeight={60}
          selection={{ place }}
          empty={
            isFiltered ? (
              <NoMatch onClear={clearFilter} />
            ) : (
              <small className="wb-empty">{t(`list.${shelf}`)}</small>
            )
          }
        >
          {(decision) => (
            <Row decision={decision} to={pathTo(shelf, decision.id)} selected={decision.id === selectedId} />
          )}
        </PagedList>
        {selectedId && (
          <small className="wb-row wb-inbox-keys">
            <kbd>J</kbd>
            <kbd>K</kbd>
            <span>{t('move')}</span>
            {shelf === 'open' && (
              <>
                <kbd>{Together ? 'X' : 'C'}</kbd>
                <span>{t(Together ? 'tick' : 'comment')}</span>
              </>
            )}
          </small>
        )}
      </div>
      {selectedId ? (
        <ErrorBoundary key={selectedId}>
          {Together ? <Together /> : <DecisionPane id={selectedId} onAnswered={moveOn} />}
        </ErrorBoundary>
      ) : (
        data && !firstId && !isFiltered && <NothingHere shelf={shelf} />
      )}
    </div>
  )
}
