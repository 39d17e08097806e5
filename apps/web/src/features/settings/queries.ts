import { useMutation, type UseMutationResult, useQuery, type UseQueryResult } from '@tanstack/react-query'
import type { Allowances, Health } from '@workbench/shared/overview'
import type { PairedClient } from '@workbench/shared/status'
import { api, json } from '../../lib/http.ts'
import { pairingLink } from '../../lib/pairing.ts'
import { refresh } from '../../lib/query-client.ts'

export function usePairedClients(): UseQueryResult<PairedClient[]> {
  return useQuery({ queryKey: ['pairing'], queryFn: () => json(api.pairing.$get()) })
}

export function useCreateLink(): UseMutationResult<string, Error, void> {
  return useMutation({
    mutationFn: async () => pairingLink((await json(api.pairing.links.$post())).code),
  })
}

export function useCreateToken(): UseMutationResult<string, Error, string> {
  return useMutation({
    mutationFn: async (name) => (await json(api.pairing.tokens.$post({ json: { name } }))).token,
  })
}

export function useRevoke(): UseMutationResult<unknown, Error, string> {
  return useMutation({
    mutationFn: (id) => api.pairing[':id'].$delete({ param: { id } }),
    onSuccess: () => void refresh('pairing'),
  })
}

export function usePause(): UseMutationResult<unknown, Error, boolean> {
  return useMutation({
    mutationFn: (paused) => api.pause.$post({ json: { paused } }),
    onSuccess: () => refresh('status'),
  })
}

export function useAllowances(): UseQueryResult<Allowances> {
  return useQuery({ queryKey: ['team', 'allowances'], queryFn: () => json(api.allowances.$get()) })
}

/** The check reads the whole ledger, so only opening the page or asking again runs it. */
export function useHealth(): UseQueryResult<Health> {
  return useQuery({
    queryKey: ['health'],
    queryFn: () => json(api.health.$get()),
    staleTime: 'static',
    gcTime: 0,
  })
}
