import { useQuery } from '@tanstack/react-query'
import type { DecisionSummary } from '@workbench/shared/decisions'
import type { Page, PageQuery } from '@workbench/shared/page'
import { api, json, pageQuery } from '../../lib/http.ts'
import { useStatus } from '../../lib/queries.ts'
import { type PagedRows, usePagedRows } from '../../ui/paged-list.tsx'

export type Shelf = 'open' | 'past'

function fetchDecisions(status: Shelf, page: PageQuery): Promise<Page<DecisionSummary>> {
  return json(api.decisions.$get({ query: { status, ...pageQuery(page) } }))
}

export function useDecisions(shelf: Shelf): PagedRows<DecisionSummary> {
  return usePagedRows(['decisions', shelf], (page) => fetchDecisions(shelf, page))
}

/** An open decision whose answer the session waits for. */
export function useSessionDecision(sessionId: string): DecisionSummary | undefined {
  const anyOpen = Boolean(useStatus().data?.openDecisions)
  const { data } = useQuery({
    queryKey: ['decisions', 'waiting'],
    queryFn: () => fetchDecisions('open', { offset: 0, limit: 200 }),
    enabled: anyOpen,
  })
  return anyOpen ? data?.items.find((decision) => decision.sessionId === sessionId) : undefined
}
