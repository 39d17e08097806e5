import {
  useIsMutating,
  useMutation,
  type UseMutationResult,
  useQuery,
  type UseQueryResult,
} from '@tanstack/react-query'
import type { DecisionDetail } from '@workbench/shared/decisions'
import type { DecideInput } from '@workbench/shared/inputs'
import type { Status, Workspace } from '@workbench/shared/status'
import { get, post, request, ROOT } from './http.ts'
import { refresh } from './query-client.ts'
import { useToken } from './token.ts'

export function useStatus(): UseQueryResult<Status> {
  const { token } = useToken()
  return useQuery({ queryKey: ['status'], queryFn: () => get<Status>('/status'), enabled: token !== null })
}

export function useWorkspaces(): UseQueryResult<Workspace[]> {
  return useQuery({ queryKey: ['status', 'workspaces'], queryFn: () => get<Workspace[]>('/workspaces') })
}

/** Bytes that the ledger keeps under their hash. They never change. */
export function useFrozen(hash: string): UseQueryResult<Blob> {
  return useQuery({
    queryKey: ['frozen', hash],
    queryFn: async () => (await request(`${ROOT}/api/frozen/${hash}`)).blob(),
    staleTime: 'static',
  })
}

export function useDecision(id: string): UseQueryResult<DecisionDetail> {
  return useQuery({
    queryKey: ['decisions', 'detail', id],
    queryFn: () => get<DecisionDetail>(`/decisions/${encodeURIComponent(id)}`),
    // The person must never start reading a remembered copy that is about to be replaced.
    gcTime: 0,
  })
}

export function useDecide(id: string): UseMutationResult<unknown, Error, DecideInput> {
  return useMutation({
    mutationKey: ['decide', id],
    mutationFn: (input) => post(`/decisions/${encodeURIComponent(id)}`, input),
    onSettled: () => void refresh('decisions'),
  })
}

/** The event that a decision is closed can overtake the reply to this browser's own answer. */
export function useIsDeciding(id: string): boolean {
  return useIsMutating({ mutationKey: ['decide', id] }) > 0
}
