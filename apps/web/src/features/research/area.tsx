import { type ResearchSummary } from '@workbench/shared/research'
import { type ReactNode, useState } from 'react'
import type { Area } from '../../lib/area.ts'
import { useShortcuts } from '../../lib/keyboard.ts'
import { useWorkspaces } from '../../lib/queries.ts'
import { hrefOf, type Path } from '../../lib/route.ts'
import { Button } from '../../ui/button.tsx'
import { PagedList } from '../../ui/paged-list.tsx'
import { Empty } from '../../ui/states.tsx'
import { Time } from '../../ui/time.tsx'
import { t } from './messages.ts'
import { changeText, figureText, RunBadge } from './parts.tsx'
import { useResearchRuns } from './queries.ts'
import { RunView } from './run-view.tsx'
import { StartDialog } from './start-dialog.tsx'

function Row({ run }: { run: ResearchSummary }): ReactNode {
  const { baseline, best, gain, spent, budget } = run
  return (
    <a className="wb-research-row" href={hrefOf(['research', run.id])}>
      <span className="wb-truncate">{run.objective}</span>
      <span>{gain ? changeText(run) : '–'}</span>
      <RunBadge state={run.state} />
      <small className="wb-truncate">
        {run.repository.split(/[/\\]/).at(-1)} · {t('tries')}{' '}
        {t('of', { used: spent.tries, all: budget.tries })}
      </small>
      <small>
        {best && `${run.metric} ${gain ? `${figureText(baseline!)} → ` : ''}${figureText(best.value)}`}
      </small>
      <small>
        <Time at={run.createdAt} />
      </small>
    </a>
  )
}

function RunList(): ReactNode {
  const rows = useResearchRuns()
  const workspaces = useWorkspaces().data
  const [starting, setStarting] = useState(false)
  const start = (): void => setStarting(true)
  useShortcuts({ n: start })
  const empty = (
    <Empty icon="flask" title={t('empty')} text={t('emptyText')}>
      <Button variant="primary" icon="plus" onClick={start}>
        {t('start')}
      </Button>
    </Empty>
  )
  return (
    <div className="wb-view">
      {Boolean(rows.firstPage.data?.total) && (
        <div className="wb-toolbar wb-research-bar">
          <h2 className="wb-grow">{t('research')}</h2>
          <Button variant="primary" icon="plus" keys="N" onClick={start}>
            {t('start')}
          </Button>
        </div>
      )}
      <PagedList label={t('research')} rows={rows} rowHeight={62} empty={empty}>
        {(run) => <Row run={run} />}
      </PagedList>
      {starting && workspaces && <StartDialog workspaces={workspaces} onClose={() => setStarting(false)} />}
    </div>
  )
}

function Research({ path: [id, shown] }: { path: Path }): ReactNode {
  return id ? <RunView key={id} id={id} shown={shown} /> : <RunList />
}

export const researchArea: Area = {
  id: 'research',
  icon: 'flask',
  label: () => t('research'),
  View: Research,
}
