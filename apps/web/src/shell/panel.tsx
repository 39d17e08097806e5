import type { Problem } from '@workbench/shared/status'
import { type ReactNode, useEffect, useRef, useState } from 'react'
import { overviewArea } from '../features/overview/area.ts'
import { Search } from '../features/overview/search.tsx'
import { endVisit } from '../features/overview/visit.ts'
import type { Area } from '../lib/area.ts'
import { hasCode } from '../lib/http.ts'
import { useShortcuts } from '../lib/keyboard.ts'
import { useConnection } from '../lib/live.ts'
import { usePairing } from '../lib/pairing.ts'
import { localized } from '../lib/phrases.ts'
import { useStatus } from '../lib/queries.ts'
import { closePanel, hrefOf, navigate, useRoute } from '../lib/route.ts'
import { useToken } from '../lib/token.ts'
import { Badge } from '../ui/badge.tsx'
import { Button, IconButton } from '../ui/button.tsx'
import { Icon } from '../ui/icon.tsx'
import { NavLink } from '../ui/layout.tsx'
import { Notice } from '../ui/notice.tsx'
import { Empty, ErrorBoundary, Loading } from '../ui/states.tsx'
import { Toasts } from '../ui/toast.tsx'
import { areaOf, AREAS } from './areas.ts'
import { t } from './messages.ts'
import { Shortcuts } from './shortcuts.tsx'
import { Unpaired } from './unpaired.tsx'

function Navigation({ current, paused }: { current: Area; paused: boolean }): ReactNode {
  const { lost } = useConnection()
  const ids = [overviewArea, ...AREAS].map(({ id }) => id)
  const move = (step: number) => () => navigate([ids.at((ids.indexOf(current.id) + step) % ids.length)!])
  useShortcuts({ '[': move(-1), ']': move(1) })
  return (
    <>
      <nav aria-label={t('areas')}>
        {AREAS.map(({ id, icon, label, Adornment }) => (
          <NavLink key={id} to={[id]} current={id === current.id} title={label()}>
            <Icon name={icon} />
            <span className="wb-tab-label">{label()}</span>
            {Adornment && <Adornment />}
          </NavLink>
        ))}
      </nav>
      <span role="status">
        {lost && (
          <Badge tone="warn" icon="refresh">
            {t('reconnecting')}
          </Badge>
        )}
      </span>
      {paused && (
        <a className="wb-row" href={hrefOf(['settings'])}>
          <Badge tone="warn" icon="pause">
            {t('paused')}
          </Badge>
        </a>
      )}
      <Search />
      <Shortcuts />
    </>
  )
}

/** One line however much is wrong, since it stands above every view. */
function Problems({ problems }: { problems: Problem[] }): ReactNode {
  const [first] = problems
  if (!first) return null
  const more = (
    <a className="wb-link" href={hrefOf(['settings', 'health'])}>
      {problems.length > 1 ? t('allProblems', { count: problems.length }) : t('details')}
    </a>
  )
  return (
    <Notice tone="warn" actions={more}>
      <p className="wb-truncate">
        <strong>{first.name}</strong> {localized(first.message)}
      </p>
    </Notice>
  )
}

function Unavailable({ error, onRetry }: { error: Error; onRetry: () => void }): ReactNode {
  return (
    <Empty icon="warning" title={t('unavailable')} text={error.message}>
      <Button icon="refresh" onClick={onRetry}>
        {t('retry')}
      </Button>
    </Empty>
  )
}

export function Panel(): ReactNode {
  const [areaId, ...path] = useRoute((route) => route.last)
  const area = areaOf(areaId)
  const onHealthPage = area.id === 'settings' && path[0] === 'health'
  const { token } = useToken()
  const { exchanging } = usePairing()
  const { data: status, error, refetch } = useStatus({ evenUnpaired: !exchanging })
  const panel = useRef<HTMLElement>(null)
  const [opener] = useState(document.activeElement)
  useEffect(() => {
    panel.current?.focus()
    return () => void (document.activeElement === document.body && (opener as HTMLElement | null)?.focus())
  }, [opener])
  useEffect(() => endVisit, [])

  const body = (): ReactNode => {
    if (!status && error && !hasCode(error, 'unpaired'))
      return <Unavailable error={error} onRetry={() => void refetch()} />
    if (!token && !exchanging) return <Unpaired />
    if (!status) return <Loading />
    return (
      <>
        {!onHealthPage && <Problems problems={status.problems} />}
        <ErrorBoundary key={area.id}>
          <area.View path={path} />
        </ErrorBoundary>
      </>
    )
  }

  return (
    <section ref={panel} className="wb wb-panel" aria-label={t('title')} tabIndex={-1}>
      <div className="wb-toolbar wb-panel-bar">
        <h1>
          <NavLink to={[]} current={Boolean(status) && area === overviewArea}>
            {t('title')}
          </NavLink>
        </h1>
        {status && <Navigation current={area} paused={status.paused} />}
        <IconButton icon="close" label={t('close')} onClick={closePanel} />
      </div>
      {body()}
      <Toasts />
    </section>
  )
}
