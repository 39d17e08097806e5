import { QueryClientProvider } from '@tanstack/react-query'
import { Fragment, type ReactNode } from 'react'
import { DecisionKindsContext } from '../lib/decision-kinds.ts'
import { useHost } from '../lib/host.ts'
import { queryClient } from '../lib/query-client.ts'
import { DECISION_KINDS } from './decision-kinds.ts'

/** What everything that goes into one of DSH's slots is wrapped in. */
export function Root({ children }: { children: ReactNode }): ReactNode {
  const locale = useHost((host) => host.locale)
  return (
    <QueryClientProvider client={queryClient}>
      <DecisionKindsContext.Provider value={DECISION_KINDS}>
        <Fragment key={locale}>{children}</Fragment>
      </DecisionKindsContext.Provider>
    </QueryClientProvider>
  )
}
