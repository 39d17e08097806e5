import { useMutation, type UseMutationResult, useQuery, type UseQueryResult } from '@tanstack/react-query'
import type { Diff } from '@workbench/shared/evidence'
import type { Feedback } from '@workbench/shared/inputs'
import type { StartRunInput, UpdateRunInput } from '@workbench/shared/run-inputs'
import type { GuardEvent, Review, RunDetail, RunSummary, WorkspaceSettings } from '@workbench/shared/runs'
import { get, post, request, ROOT } from '../../lib/http.ts'
import { refresh } from '../../lib/query-client.ts'
import { type PagedRows, usePagedRows } from '../../ui/paged-list.tsx'
import type { RunKey } from './paths.ts'

type Action<Input, Result = unknown> = UseMutationResult<Result, Error, Input>

function useRunQuery<T>(key: unknown[], queryFn: () => Promise<T>): UseQueryResult<T> {
  return useQuery({ queryKey: ['runs', ...key], queryFn })
}

function useRunAction<Input, Result>(mutationFn: (input: Input) => Promise<Result>): Action<Input, Result> {
  return useMutation({ mutationFn, onSettled: () => void refresh('runs') })
}

function fetchFile(run: RunKey, file: string): Promise<Response> {
  return request(`${ROOT}/api/run/file?${new URLSearchParams({ ...run, file })}`)
}

export function useRuns(workspace: string, q: string): PagedRows<RunSummary> {
  return usePagedRows(['runs', 'board', workspace, q], (page) => get('/runs', { workspace, q, ...page }))
}

export function useGuardEvents(run: RunKey): PagedRows<GuardEvent> {
  return usePagedRows(['runs', 'guard', run], (page) => get('/run/guard-events', { ...run, ...page }))
}

export function useRun(run: RunKey): UseQueryResult<RunDetail> {
  return useRunQuery(['detail', run], () => get('/run', { ...run }))
}

export function useRunText(run: RunKey, file: string): UseQueryResult<string> {
  return useRunQuery(['text', run, file], async () => (await fetchFile(run, file)).text())
}

export function useRunBytes(run: RunKey, file: string): UseQueryResult<Blob> {
  return useRunQuery(['bytes', run, file], async () => (await fetchFile(run, file)).blob())
}

export function useRunDiff(run: RunKey): UseQueryResult<Diff> {
  return useRunQuery(['diff', run], () => get('/run/diff', { ...run }))
}

export function useRoundChanges(run: RunKey, { phase, role }: Review, round: number): UseQueryResult<Diff> {
  const query = { ...run, phase, role, round }
  return useRunQuery(['round', query], () => get('/run/round-changes', query))
}

export function useExport(run: RunKey): UseQueryResult<{ markdown: string }> {
  return useRunQuery(['export', run], () => get('/run/export', { ...run }))
}

export function useWorkspaceSettings(workspace: string): UseQueryResult<WorkspaceSettings> {
  return useQuery({
    queryKey: ['runs', 'settings', workspace],
    queryFn: () => get<WorkspaceSettings>('/workspace-settings', { workspace }),
    // A form starts from this, and must not start from a remembered copy.
    gcTime: 0,
  })
}

export function useSaveWorkspaceSettings(workspace: string): Action<WorkspaceSettings> {
  return useRunAction((settings) => post('/workspace-settings', { workspace, ...settings }))
}

export function useStartRun(): Action<StartRunInput, { runId: string }> {
  return useRunAction((input) => post('/runs', input))
}

export function useUpdateRun(run: RunKey): Action<Omit<UpdateRunInput, keyof RunKey>> {
  return useRunAction((change) => post('/run/update', { ...run, ...change }))
}

export function useRecheck(run: RunKey): Action<void> {
  return useRunAction(() => post('/run/recheck', run))
}

export function useCancel(run: RunKey): Action<void> {
  return useRunAction(() => post('/run/cancel', run))
}

export function useReopen(run: RunKey, file: string): Action<string> {
  return useRunAction((reason) => post('/run/reopen', { ...run, file, reason }))
}

export function useSendComments(run: RunKey): Action<Feedback> {
  return useRunAction((feedback) => post('/run/comments', { ...run, ...feedback }))
}
