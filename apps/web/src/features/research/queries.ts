import { useMutation, type UseMutationResult, useQuery, type UseQueryResult } from '@tanstack/react-query'
import type { EvaluatorView, ResearchDetail, ResearchSummary, TryEvidence } from '@workbench/shared/research'
import type { ControlResearchInput, StartResearchInput } from '@workbench/shared/research-inputs'
import { download } from '../../lib/download.ts'
import { api, json, pageQuery } from '../../lib/http.ts'
import { refresh } from '../../lib/query-client.ts'
import { type PagedRows, usePagedRows } from '../../ui/paged-list.tsx'

const routes = api.research
const run = routes.runs[':id']
const named = (id: string): { id: string } => ({ id: encodeURIComponent(id) })

export function useResearchRuns(): PagedRows<ResearchSummary> {
  return usePagedRows(['research', 'list'], (page) => json(routes.runs.$get({ query: pageQuery(page) })))
}

export function useResearch(id: string): UseQueryResult<ResearchDetail> {
  return useQuery({ queryKey: ['research', 'run', id], queryFn: () => json(run.$get({ param: named(id) })) })
}

export function useTryEvidence(id: string, n: number): UseQueryResult<TryEvidence> {
  return useQuery({
    queryKey: ['research', 'try', id, n],
    queryFn: () => json(run.tries[':n{[0-9]+}'].$get({ param: { ...named(id), n: String(n) } })),
  })
}

export function useEvaluators(workspace: string): UseQueryResult<EvaluatorView[]> {
  return useQuery({
    queryKey: ['research', 'evaluators', workspace],
    queryFn: () => json(routes.evaluators.$get({ query: { workspace } })),
    enabled: workspace !== '',
  })
}

/** Takes a function, so that a fault in the form shows like any other. Without an evaluator, an agent drafts one. */
export function useStart(): UseMutationResult<
  string | null,
  Error,
  () => StartResearchInput & { workspace: string }
> {
  return useMutation({
    async mutationFn(read) {
      const input = read()
      if (input.evaluator_id) return (await json(routes.runs.$post({ json: input }))).id
      await routes.setup.$post({ json: input })
      return null
    },
  })
}

export function useControl(id: string): UseMutationResult<unknown, Error, ControlResearchInput> {
  return useMutation({
    mutationFn: (input) => run.$post({ param: named(id), json: input }),
    onSettled: () => void refresh('research'),
  })
}

export function useExport(id: string): UseMutationResult<void, Error, void> {
  return useMutation({
    // Without the BOM, Excel reads Chinese as another encoding.
    mutationFn: async () =>
      download(`${id}.tsv`, `\uFEFF${await (await run.tsv.$get({ param: named(id) })).text()}`),
  })
}
