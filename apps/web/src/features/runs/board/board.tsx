import type { Workspace } from '@workbench/shared/status'
import { type ReactNode, useState } from 'react'
import { closePanel, navigate } from '../../../lib/route.ts'
import { useFilter } from '../../../lib/view-state.ts'
import { Button, CreateButton } from '../../../ui/button.tsx'
import { SearchField, Select } from '../../../ui/form.tsx'
import { PagedList } from '../../../ui/paged-list.tsx'
import { Empty, NoMatch } from '../../../ui/states.tsx'
import { boardPath } from '../paths.ts'
import { useRuns } from '../queries.ts'
import { term } from '../vocabulary.ts'
import { GuardDialog } from './guard-dialog.tsx'
import { t } from './messages.ts'
import { BoardHead, RunRow } from './run-row.tsx'
import { StartDialog } from './start-dialog.tsx'

export function NoWorkspace(): ReactNode {
  return (
    <Empty icon="branch" title={t('noWorkspace')} text={t('noWorkspaceText')}>
      <Button onClick={closePanel}>{t('backToDsh')}</Button>
    </Empty>
  )
}

interface BoardProps {
  workspace: Workspace
  workspaces: Workspace[]
}

function WorkspacePicker({ workspace, workspaces }: BoardProps): ReactNode {
  const all = workspaces.includes(workspace) ? workspaces : [workspace, ...workspaces]
  const choices = all.map(({ path, title }) => {
    const ambiguous = all.some((other) => other.title === title && other.path !== path)
    return { value: path, label: ambiguous ? path : title }
  })
  return (
    <Select
      label={t('workspace')}
      value={workspace.path}
      choices={choices}
      onChange={(path) => navigate(boardPath(path))}
    />
  )
}

export function Board({ workspace, workspaces }: BoardProps): ReactNode {
  const [q, filter] = useFilter(`runs ${workspace.path}`)
  const [dialog, setDialog] = useState<'start' | 'guard'>()
  const rows = useRuns(workspace.path, q)
  const total = rows.firstPage.data?.total ?? 0
  const start = (): void => setDialog('start')
  const closeDialog = (): void => setDialog(undefined)

  const empty = q ? (
    <NoMatch onClear={() => filter.onChange('')} />
  ) : (
    <Empty icon="board" title={t('empty')} text={t('emptyText')}>
      <Button variant="primary" icon="plus" onClick={start}>
        {t('first')}
      </Button>
    </Empty>
  )

  return (
    <div className="wb-view wb-board">
      <div className="wb-toolbar">
        <WorkspacePicker workspace={workspace} workspaces={workspaces} />
        <SearchField label={t('filter')} {...filter} />
        <span className="wb-grow" />
        <Button icon="shield" onClick={() => setDialog('guard')}>
          {t('guard')}
        </Button>
        <CreateButton onClick={start}>{t('start')}</CreateButton>
      </div>
      {total > 0 && <BoardHead total={total} />}
      <PagedList label={term('runs')} rows={rows} rowHeight={62} empty={empty}>
        {(run) => <RunRow run={run} />}
      </PagedList>
      {dialog === 'start' && <StartDialog workspace={workspace} onClose={closeDialog} />}
      {dialog === 'guard' && <GuardDialog workspace={workspace} onClose={closeDialog} />}
    </div>
  )
}
