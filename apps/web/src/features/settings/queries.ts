import { useMutation, type UseMutationResult, useQuery, type UseQueryResult } from '@tanstack/react-query'
import type { PairedClient } from '@workbench/shared/status'
import { get, post, request, ROOT } from '../../lib/http.ts'
import { pairingLink } from '../../lib/pairing.ts'
import { refresh } from '../../lib/query-client.ts'

export function usePairedClients(): UseQueryResult<PairedClient[]> {
  return useQuery({ queryKey: ['pairing'], queryFn: () => get<PairedClient[]>('/pairing') })
}

export function useCreateLink(): UseMutationResult<string, Error, void> {
  return useMutation({
    mutationFn: async () => pairingLink((await post<{ code: string }>('/pairing/links')).code),
  })
}

export function useCreateToken(): UseMutationResult<string, Error, string> {
  return useMutation({
    mutationFn: async (name) => (await post<{ token: string }>('/pairing/tokens', { name })).token,
  })
}

export function useRevoke(): UseMutationResult<unknown, Error, string> {
  return useMutation({
    mutationFn: (id) => request(`${ROOT}/api/pairing/${id}`, { method: 'DELETE' }),
    onSuccess: () => void refresh('pairing'),
  })
}

export function usePause(): UseMutationResult<unknown, Error, boolean> {
  return useMutation({
    mutationFn: (paused) => post('/pause', { paused }),
    onSuccess: () => refresh('status'),
  })
}
