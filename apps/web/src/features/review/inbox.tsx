import type { DecisionSummary } from '@workbench/shared/decisions'
import { type ReactNode, useEffect, useState } from 'react'
import { useCaption, useDecisionKind } from '../../lib/decision-kinds.ts'
import { useShortcuts } from '../../lib/keyboard.ts'
import { decisionPath, hrefOf, navigate, type Path, useRoute } from '../../lib/route.ts'
import { ToneIcon } from '../../ui/badge.tsx'
import { Button } from '../../ui/button.tsx'
import { DecisionStanding } from '../../ui/decision-standing.tsx'
import { NavLink } from '../../ui/layout.tsx'
import { PagedList } from '../../ui/paged-list.tsx'
import { Empty, ErrorBoundary } from '../../ui/states.tsx'
import { Time } from '../../ui/time.tsx'
import { DecisionPane } from './decision-pane.tsx'
import { t } from './messages.ts'
import { type Shelf, useDecisions } from './queries.ts'

const SHELVES: Shelf[] = ['open', 'past']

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

export function Inbox({ shelf, selectedId }: { shelf: Shelf; selectedId: string | undefined }): ReactNode {
  const rows = useDecisions(shelf)
  const place = [...rows.loaded].find(([, decision]) => decision.id === selectedId)?.[0]
  const neighbour = (step: number): string | undefined =>
    rows.loaded.get(place === undefined ? 0 : place + step)?.id
  const select = (id: string | undefined): void => navigate(pathTo(shelf, id), { replace: true })
  const move = (step: number) => () => select(neighbour(step) ?? selectedId)
  useShortcuts({ j: move(1), k: move(-1) })

  // The list may still hold the decision that was just answered.
  const [answeredId, setAnsweredId] = useState<string>()
  const firstId = [rows.loaded.get(0)?.id, rows.loaded.get(1)?.id].find((id) => id !== answeredId)
  const { isFetching, data } = rows.firstPage
  useEffect(() => {
    if (!selectedId && firstId && !isFetching) navigate(pathTo(shelf, firstId), { replace: true })
  }, [shelf, selectedId, firstId, isFetching])

  const moveOn = (): void => {
    // The person may have gone elsewhere while the answer was on its way.
    if (useRoute.getState().path?.at(-1) !== selectedId) return
    setAnsweredId(selectedId)
    select([neighbour(1), neighbour(-1)].find((id) => id && id !== selectedId))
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
        </nav>
        <PagedList
          label={t(shelf)}
          rows={rows}
          rowHeight={60}
          reveal={place}
          empty={<small className="wb-empty">{t(`list.${shelf}`)}</small>}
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
                <kbd>C</kbd>
                <span>{t('comment')}</span>
              </>
            )}
          </small>
        )}
      </div>
      {selectedId ? (
        <ErrorBoundary key={selectedId}>
          <DecisionPane id={selectedId} onAnswered={moveOn} />
        </ErrorBoundary>
      ) : (
        data && !firstId && <NothingHere shelf={shelf} />
      )}
    </div>
  )
}
