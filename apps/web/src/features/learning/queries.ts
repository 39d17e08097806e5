import {
  keepPreviousData,
  useMutation,
  type UseMutationResult,
  useQuery,
  type UseQueryResult,
} from '@tanstack/react-query'
import type { Asset } from '@workbench/shared/learning'
import type { HomeSummary, SessionLearning, Training } from '@workbench/shared/learning-views'
import { useHost } from '../../lib/host.ts'
import { api, json } from '../../lib/http.ts'
import { refresh } from '../../lib/query-client.ts'
import type { Path } from '../../lib/route.ts'
import { useToken } from '../../lib/token.ts'

export const server = api.learning

export function homePath(address: string, ...rest: string[]): Path {
  return ['learning', address, ...rest]
}

export function assetPath({ home, id }: Pick<Asset, 'home' | 'id'>): Path {
  return homePath(home, 'asset', id)
}

/** Reads one of the area's routes. With `steady`, the last answer stays up while that of a new query loads. */
export function useRead<Query, Body>(
  name: string,
  get: (args: { query: Query }) => Promise<{ json: () => Promise<Body> }>,
  query: Query,
  { enabled = true, steady = false } = {},
): UseQueryResult<Body> {
  return useQuery<Body>({
    queryKey: ['learning', name, query],
    queryFn: () => json(get({ query })),
    enabled,
    ...(steady && { placeholderData: keepPreviousData }),
  })
}

export function useWrite<Input, Body>(
  post: (args: { json: Input }) => Promise<{ json: () => Promise<Body> }>,
  onSuccess?: (body: Body) => void,
): UseMutationResult<Body, Error, Input> {
  return useMutation({
    mutationFn: (input: Input) => json(post({ json: input })),
    onSuccess: (body) => onSuccess?.(body),
    onSettled: () => void refresh('learning'),
  })
}

export function useHomes(): UseQueryResult<{ homes: HomeSummary[]; trainings: Training[] }> {
  return useQuery({ queryKey: ['learning', 'homes'], queryFn: () => json(server.homes.$get()) })
}

export function useSessionLearning(session: string): SessionLearning | undefined {
  const workspace = useHost((host) => host.sessionDirectory)
  const enabled = useToken().token !== null
  return useRead('session', server.session.$get, { session, ...(workspace && { workspace }) }, { enabled })
    .data
}
