import { useMutation, type UseMutationResult, useQuery, type UseQueryResult } from '@tanstack/react-query'
import type { PolishDetail, PolishSummary, StartOptions, UnitDetail } from '@workbench/shared/polish'
import { api, json, pageQuery } from '../../lib/http.ts'
import { refresh } from '../../lib/query-client.ts'
import { useToken } from '../../lib/token.ts'
import { type PagedRows, usePagedRows } from '../../ui/paged-list.tsx'
import { toast } from '../../ui/toast.tsx'
import { t } from './messages.ts'

export const sessionApi = api.polish[':id']
export const unitApi = sessionApi.units[':number']

export function useSessions(): PagedRows<PolishSummary> {
  return usePagedRows(['polish', 'list'], (page) => json(api.polish.$get({ query: pageQuery(page) })))
}

export function useSession(id: string): UseQueryResult<PolishDetail> {
  return useQuery({
    queryKey: ['polish', id],
    queryFn: () => json(sessionApi.$get({ param: { id: encodeURIComponent(id) } })),
  })
}

export function useAgentSession(agentId: string): PolishSummary | null | undefined {
  const queryFn = async (): Promise<PolishSummary | null> =>
    (await json(api.polish.agents[':agentId'].$get({ param: { agentId } }))).session
  return useQuery({ queryKey: ['polish', 'agent', agentId], queryFn, enabled: useToken().token !== null })
    .data
}

export function useUnit(id: string, number: string): UseQueryResult<UnitDetail> {
  return useQuery({
    queryKey: ['polish', id, number],
    queryFn: () => json(unitApi.$get({ param: { id, number } })),
  })
}

export function useLog(id: string): UseQueryResult<{ text: string }> {
  return useQuery({
    queryKey: ['polish-log', id],
    queryFn: () => json(sessionApi.log.$get({ param: { id } })),
  })
}

export function useStartOptions(workspace: string): UseQueryResult<StartOptions> {
  return useQuery({
    queryKey: ['polish-options', workspace],
    queryFn: () => json(api.polish.options.$get({ query: { workspace } })),
    gcTime: 0,
  })
}

/** Runs whichever call it is given. */
export function useAction(): UseMutationResult<unknown, Error, () => Promise<unknown>> {
  return useMutation({ mutationFn: (call) => call(), onSettled: () => void refresh('polish') })
}

/** Waits for the app to be up. */
export async function linkTo(id: string): Promise<string> {
  return (await json(sessionApi.link.$post({ param: { id } }))).url
}

/** Opens a tab at once, as a browser only allows that right after a click, and sends it to the app when that is up. */
export async function openApp(session: string | Promise<string>): Promise<void> {
  const tab = window.open('about:blank')
  if (tab) {
    tab.opener = null
    tab.document.body.append((tab.document.title = t('startingTab')))
  } else toast(t('blockedTab'))
  try {
    const id = await session
    if (tab) tab.location.replace(await linkTo(id))
  } catch (error) {
    tab?.close()
    throw error
  }
}
