import { useMutation, type UseMutationResult, useQuery, type UseQueryResult } from '@tanstack/react-query'
import type { Diff } from '@workbench/shared/evidence'
import type { Feedback } from '@workbench/shared/inputs'
import type { StartRunInput, UpdateRunInput } from '@workbench/shared/run-inputs'
import type { GuardEvent, Review, RunDetail, RunSummary, WorkspaceSettings } from '@workbench/shared/runs'
import { api, json, pageQuery } from '../../lib/http.ts'
import { refresh } from '../../lib/query-client.ts'
import { type PagedRows, usePagedRows } from '../../ui/paged-list.tsx'
import { withPassedOverPhases } from './passed-over-phases.ts'
import type { RunKey } from './paths.ts'

type Action<Input, Result = unknown> = UseMutationResult<Result, Error, Input>

function useRunQuery<T>(key: unknown[], queryFn: () => Promise<T>): UseQueryResult<T> {
  return useQuery({ queryKey: ['runs', ...key], queryFn })
}

function useRunAction<Input, Result>(mutationFn: (input: Input) => Promise<Result>): Action<Input, Result> {
  return useMutation({ mutationFn, onSettled: () => void refresh('runs') })
}

export function useRuns(workspace: string, q: string): PagedRows<RunSummary> {
  return usePagedRows(['runs', 'board', workspace, q], async (page) => {
    const runs = await json(api.runs.$get({ query: { workspace, q, ...pageQuery(page) } }))
    return { ...runs, items: runs.items.map(withPassedOverPhases) }
  })
}

export function useGuardEvents(run: RunKey): PagedRows<GuardEvent> {
  return usePagedRows(['runs', 'guard', run], (page) =>
    json(api.run['guard-events'].$get({ query: { ...run, ...pageQuery(page) } })),
  )
}

export function useRun(run: RunKey): UseQueryResult<RunDetail> {
  return useRunQuery(['detail', run], () => json(api.run.$get({ query: run })).then(withPassedOverPhases))
}

export function useRunText(run: RunKey, file: string): UseQueryResult<string> {
  return useRunQuery(['text', run, file], async () =>
    (await api.run.file.$get({ query: { ...run, file } })).text(),
  )
}

export function useRunBytes(run: RunKey, file: string): UseQueryResult<Blob> {
  return useRunQuery(['bytes', run, file], async () =>
    (await api.run.file.$get({ query: { ...run, file } })).blob(),
  )
}

export function useRunDiff(run: RunKey): UseQueryResult<Diff> {
  return useRunQuery(['diff', run], () => json(api.run.diff.$get({ query: run })))
}

export function useRoundChanges(run: RunKey, { phase, role }: Review, round: number): UseQueryResult<Diff> {
  const query = { ...run, phase, role, round: String(round) }
  return useRunQuery(['round', query], () => json(api.run['round-changes'].$get({ query })))
}

export function useExport(run: RunKey): UseQueryResult<{ markdown: string }> {
  return useRunQuery(['export', run], () => json(api.run.export.$get({ query: run })))
}

export function useWorkspaceSettings(workspace: string): UseQueryResult<WorkspaceSettings> {
  return useQuery({
    queryKey: ['runs', 'settings', workspace],
    queryFn: () => json(api['workspace-settings'].$get({ query: { workspace } })),
    // A form starts from this, and must not start from a remembered copy.
    gcTime: 0,
  })
}

export function useSaveWorkspaceSettings(workspace: string): Action<WorkspaceSettings> {
  return useRunAction((settings) => api['workspace-settings'].$post({ json: { workspace, ...settings } }))
}

export function useStartRun(): Action<StartRunInput, { runId: string }> {
  return useRunAction((input) => json(api.runs.$post({ json: input })))
}

export function useUpdateRun(run: RunKey): Action<Omit<UpdateRunInput, keyof RunKey>> {
  return useRunAction((change) => api.run.update.$post({ json: { ...run, ...change } }))
}

export function useRecheck(run: RunKey): Action<void> {
  return useRunAction(() => api.run.recheck.$post({ json: run }))
}

export function usePromote(run: RunKey): Action<void, { baseMoved: boolean }> {
  return useRunAction(() => json(api.run.promote.$post({ json: run })))
}

export function useCancel(run: RunKey): Action<void> {
  return useRunAction(() => api.run.cancel.$post({ json: run }))
}

export function useReopen(run: RunKey, file: string): Action<string> {
  return useRunAction((reason) => api.run.reopen.$post({ json: { ...run, file, reason } }))
}

export function useSendComments(run: RunKey): Action<Feedback> {
  return useRunAction((feedback) => api.run.comments.$post({ json: { ...run, ...feedback } }))
}
