import { useQuery } from '@tanstack/react-query'
import type { DecisionKind, DecisionSummary } from '@workbench/shared/decisions'
import type { Page } from '@workbench/shared/page'
import { api, json, pageQuery } from '../../lib/http.ts'
import { useStatus } from '../../lib/queries.ts'
import { type PagedRows, usePagedRows } from '../../ui/paged-list.tsx'

export type Shelf = 'open' | 'past'

export function useDecisions(status: Shelf, q: string, kind: DecisionKind | ''): PagedRows<DecisionSummary> {
  const filter = { status, q, ...(kind && { kind }) }
  return usePagedRows(['decisions', filter], (page) =>
    json(api.decisions.$get({ query: { ...filter, ...pageQuery(page) } })),
  )
}

function useFirstOpen(
  filter: { kind: DecisionKind } | { session: string },
): Page<DecisionSummary> | undefined {
  const anyOpen = Boolean(useStatus().data?.openDecisions)
  const { data } = useQuery({
    queryKey: ['decisions', 'first', filter],
    queryFn: () => json(api.decisions.$get({ query: { ...filter, limit: '1' } })),
    enabled: anyOpen,
  })
  return anyOpen ? data : undefined
}

export function useOpenCount(kind: DecisionKind): number {
  return useFirstOpen({ kind })?.total ?? 0
}

/** An open decision whose answer the session waits for. */
export function useSessionDecision(session: string): DecisionSummary | undefined {
  return useFirstOpen({ session })?.items[0]
}
