import type { Workspace } from '@workbench/shared/status'
import { type ReactNode, useEffect } from 'react'
import type { Area } from '../../lib/area.ts'
import { useHost } from '../../lib/host.ts'
import { useWorkspaces } from '../../lib/queries.ts'
import { navigate, type Path } from '../../lib/route.ts'
import { baseName } from '../../lib/text.ts'
import { Loaded } from '../../ui/states.tsx'
import { Board, NoWorkspace } from './board/board.tsx'
import { boardPath } from './paths.ts'
import { RunView } from './run/run-view.tsx'
import { term } from './vocabulary.ts'

/** Goes to the selected session's workspace, unless that has had no run and another has. */
function DefaultBoard({ workspaces }: { workspaces: Workspace[] }): ReactNode {
  const directory = useHost((host) => host.sessionDirectory)
  const selected = workspaces.find(({ path }) => path === directory)
  const [latest] = workspaces.toSorted((a, b) => (b.lastRunAt ?? '').localeCompare(a.lastRunAt ?? ''))
  const workspace = selected && (selected.lastRunAt || !latest?.lastRunAt) ? selected : latest
  useEffect(() => {
    if (workspace) navigate(boardPath(workspace.path), { replace: true })
  }, [workspace])
  return !workspace && <NoWorkspace />
}

function Runs({ path: [workspace, runId, ...place] }: { path: Path }): ReactNode {
  const workspaces = useWorkspaces()
  if (!workspace) return <Loaded query={workspaces}>{(all) => <DefaultBoard workspaces={all} />}</Loaded>
  const current = workspaces.data?.find(({ path }) => path === workspace) ?? {
    path: workspace,
    title: baseName(workspace),
  }
  if (!runId) return <Board key={workspace} workspace={current} workspaces={workspaces.data ?? []} />
  return <RunView key={workspace + runId} workspace={current} runId={runId} place={place.join('/')} />
}

export const runsArea: Area = { id: 'runs', icon: 'board', label: () => term('runs'), View: Runs }
