import { QueryClient } from '@tanstack/react-query'
import type { Topic } from '@workbench/shared/status'

// The server is on this machine: being offline does not matter, and a failure is shown instead of retried.
export const queryClient = new QueryClient({
  defaultOptions: {
    queries: { retry: false, networkMode: 'always', refetchOnWindowFocus: false },
    mutations: { networkMode: 'always' },
  },
})

/** The overview draws on every area. */
type Refreshed = Topic | 'overview'

const refreshing = new Map<Refreshed | undefined, { again: boolean }>()

/**
 * Refetches a topic, or everything. A burst of changes costs two fetches, and an answer that was already on
 * its way when the change came is not taken for the last word.
 */
export async function refresh(topic?: Refreshed): Promise<void> {
  const running = refreshing.get(topic)
  if (running) {
    running.again = true
    return
  }
  const filter = { queryKey: topic ? [topic] : [] }
  const state = { again: true }
  refreshing.set(topic, state)
  while (state.again) {
    state.again = queryClient.isFetching(filter) > 0
    await queryClient.invalidateQueries(filter, { cancelRefetch: false })
  }
  refreshing.delete(topic)
}
