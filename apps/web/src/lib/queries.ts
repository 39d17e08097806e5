import {
  keepPreviousData,
  useIsMutating,
  useMutation,
  type UseMutationResult,
  useQuery,
  type UseQueryResult,
} from '@tanstack/react-query'
import type { DecisionDetail } from '@workbench/shared/decisions'
import type { DecideInput } from '@workbench/shared/inputs'
import type { Status, Workspace } from '@workbench/shared/status'
import { useHost } from './host.ts'
import { api, json } from './http.ts'
import { refresh } from './query-client.ts'
import { useToken } from './token.ts'

/** An unpaired browser asks only with `evenUnpaired`, to learn whether the server started at all. */
export function useStatus({ evenUnpaired = false } = {}): UseQueryResult<Status> {
  const paired = useToken().token !== null
  return useQuery({
    queryKey: ['status', { paired }],
    queryFn: () => json(api.status.$get()),
    enabled: paired || evenUnpaired,
  })
}

export function useWorkspaces(): UseQueryResult<Workspace[]> {
  // Adding a workspace in DSH raises no event of ours, but it selects a session there.
  const directory = useHost((host) => host.sessionDirectory)
  return useQuery({
    queryKey: ['status', 'workspaces', directory],
    queryFn: () => json(api.workspaces.$get()),
    placeholderData: keepPreviousData,
  })
}

/** Bytes that the ledger keeps under their hash. They never change. */
export function useFrozen(hash: string): UseQueryResult<Blob> {
  return useQuery({
    queryKey: ['frozen', hash],
    queryFn: async () => (await api.frozen[':hash'].$get({ param: { hash } })).blob(),
    staleTime: 'static',
  })
}

export function useDecision(id: string): UseQueryResult<DecisionDetail> {
  return useQuery({
    queryKey: ['decisions', 'detail', id],
    queryFn: () => json(api.decisions[':id'].$get({ param: { id: encodeURIComponent(id) } })),
    // The person must never start reading a remembered copy that is about to be replaced.
    gcTime: 0,
  })
}

export function useDecide(id: string): UseMutationResult<unknown, Error, DecideInput> {
  return useMutation({
    mutationKey: ['decide', id],
    mutationFn: (input) => api.decisions[':id'].$post({ param: { id: encodeURIComponent(id) }, json: input }),
    onSettled: () => void refresh('decisions'),
  })
}

/** The event that a decision is closed can overtake the reply to this browser's own answer. */
export function useIsDeciding(id: string): boolean {
  return useIsMutating({ mutationKey: ['decide', id] }) > 0
}
