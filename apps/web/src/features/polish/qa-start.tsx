import { useQuery } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import { api, json } from '../../lib/http.ts'
import { navigate } from '../../lib/route.ts'
import { Loaded } from '../../ui/states.tsx'
import { StartDialog } from './start-dialog.tsx'

/** The start form for a run in manual QA, held to the folder of that run's code. */
export function QaStart(run: { workspace: string; runId: string }): ReactNode {
  const query = useQuery({
    queryKey: ['polish-qa', run],
    queryFn: () => Promise.all([json(api.run.$get({ query: run })), json(api.run.diff.$get({ query: run }))]),
    gcTime: 0,
  })
  return (
    <Loaded query={query}>
      {([{ root, title }, { files }]) => (
        <StartDialog
          workspaces={[{ path: root, title }]}
          run={run}
          changed={files.map(({ path }) => path)}
          onClose={() => navigate(['runs', run.workspace, run.runId], { replace: true })}
        />
      )}
    </Loaded>
  )
}
