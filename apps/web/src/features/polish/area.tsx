import type { PolishSummary } from '@workbench/shared/polish'
import { type ReactNode, useState } from 'react'
import type { Area } from '../../lib/area.ts'
import { useShortcuts } from '../../lib/keyboard.ts'
import { useWorkspaces } from '../../lib/queries.ts'
import { hrefOf, type Path } from '../../lib/route.ts'
import { Button } from '../../ui/button.tsx'
import { PagedList } from '../../ui/paged-list.tsx'
import { Empty, Loaded } from '../../ui/states.tsx'
import { Time } from '../../ui/time.tsx'
import { t } from './messages.ts'
import { QaStart } from './qa-start.tsx'
import { useSession, useSessions } from './queries.ts'
import { SessionView } from './session-view.tsx'
import { projectOf, Standing } from './standing.tsx'
import { StartDialog } from './start-dialog.tsx'

function Row({ session }: { session: PolishSummary }): ReactNode {
  const { id, name, units, applied, startedAt } = session
  return (
    <a className="wb-row wb-polish-row" href={hrefOf(['polish', id])}>
      <span className="wb-grow">
        <strong className="wb-truncate">{projectOf(session)}</strong>
        <small className="wb-truncate">
          {name} · {t('counts', { units, applied })} · <Time at={startedAt} />
        </small>
      </span>
      <Standing session={session} />
    </a>
  )
}

function SessionList(): ReactNode {
  const rows = useSessions()
  const workspaces = useWorkspaces().data
  const [starting, setStarting] = useState(false)
  useShortcuts({ n: () => setStarting(true) })
  const hasNone = workspaces?.length === 0
  const start = (
    <Button variant="primary" icon="plus" keys="N" disabled={hasNone} onClick={() => setStarting(true)}>
      {t('start')}
    </Button>
  )
  const empty = (
    <Empty icon="sparkle" title={t('empty')} text={t(hasNone ? 'noWorkspace' : 'emptyText')}>
      {start}
    </Empty>
  )
  return (
    <div className="wb-view">
      {Boolean(rows.firstPage.data?.total) && (
        <div className="wb-toolbar wb-polish-bar">
          <h2 className="wb-grow">{t('polish')}</h2>
          {start}
        </div>
      )}
      <PagedList label={t('polish')} rows={rows} rowHeight={62} empty={empty}>
        {(session) => <Row session={session} />}
      </PagedList>
      {starting && workspaces?.[0] && (
        <StartDialog workspaces={workspaces} onClose={() => setStarting(false)} />
      )}
    </div>
  )
}

function Session({ id, shown }: { id: string; shown: string | undefined }): ReactNode {
  return (
    <Loaded query={useSession(id)}>{(session) => <SessionView session={session} shown={shown} />}</Loaded>
  )
}

function Polish({ path: [id, shown, runId] }: { path: Path }): ReactNode {
  if (id === 'qa' && shown && runId) return <QaStart workspace={shown} runId={runId} />
  return id ? <Session key={id} id={id} shown={shown} /> : <SessionList />
}

export const polishArea: Area = { id: 'polish', icon: 'sparkle', label: () => t('polish'), View: Polish }
