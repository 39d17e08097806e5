import { useMutation, type UseMutationResult, useQuery, type UseQueryResult } from '@tanstack/react-query'
import type { TeamOverview, WorkStatus, WorkSummary } from '@workbench/shared/team'
import { useHost } from '../../lib/host.ts'
import { api, json, pageQuery } from '../../lib/http.ts'
import { refresh } from '../../lib/query-client.ts'
import { closePanel } from '../../lib/route.ts'
import { useToken } from '../../lib/token.ts'
import { type PagedRows, usePagedRows } from '../../ui/paged-list.tsx'
import { t } from './messages.ts'

type Answer<Body> = Promise<{ json: () => Promise<Body> }>

const SHOW_TRIES = 30
const SHOW_PAUSE_MS = 100

export interface ListProps {
  /** What is typed in the filter. */
  q: string
  onClear: () => void
  onCreate: () => void
}

export const routes = api.team

export function byId(id: string): { param: { id: string } } {
  return { param: { id: encodeURIComponent(id) } }
}

export function useTeamQuery<Body>(key: unknown[], call: () => Answer<Body>): UseQueryResult<Body> {
  const { token } = useToken()
  return useQuery({ queryKey: ['team', ...key], queryFn: () => json(call()), enabled: token !== null })
}

export function useTeamAction<Body>(
  call: () => Answer<Body>,
  onSuccess?: (body: Body) => unknown,
): UseMutationResult<Body, Error, void> {
  return useMutation({
    mutationFn: () => json(call()),
    onSuccess: (body) => onSuccess?.(body),
    onSettled: () => void refresh('team'),
  })
}

export function useOverview(): UseQueryResult<TeamOverview> {
  return useTeamQuery(['overview'], () => routes.overview.$get())
}

export function useWorkRows(filter: {
  status?: WorkStatus
  project?: string
  q?: string
}): PagedRows<WorkSummary> {
  return usePagedRows(['team', 'work', filter], (page) =>
    json(routes.work.$get({ query: { ...filter, ...pageQuery(page) } })),
  )
}

/** DSH hears of a new session on a stream of its own, which may be a moment behind our answer. */
export async function showChat({ sessionId }: { sessionId: string }): Promise<void> {
  for (let tries = 0; tries < SHOW_TRIES; tries++) {
    if (useHost.getState().showSession(sessionId)) return closePanel()
    await new Promise((resolve) => setTimeout(resolve, SHOW_PAUSE_MS))
  }
  throw new Error(t('chatMissing'))
}
