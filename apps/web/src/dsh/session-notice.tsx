import type { DecisionSummary } from '@workbench/shared/decisions'
import type { ReactNode } from 'react'
import { useSessionDecision } from '../features/review/queries.ts'
import { useCaption, useDecisionKind } from '../lib/decision-kinds.ts'
import { decisionPath, hrefOf } from '../lib/route.ts'
import { t } from '../shell/messages.ts'
import { ToneIcon } from '../ui/badge.tsx'

function Waiting({ decision }: { decision: DecisionSummary }): ReactNode {
  const kind = useDecisionKind(decision.kind)
  const { title } = useCaption(decision)
  return (
    <div className="wb wb-session-notice">
      <a className="wb-row" href={hrefOf(decisionPath(decision.id))}>
        <ToneIcon tone="info" icon={kind.icon} />
        <strong>{t('sessionWaits')}</strong>
        <span className="wb-grow wb-truncate wb-muted">
          {kind.label()} · {title}
        </span>
        <span className="wb-link">{t('openReview')}</span>
      </a>
    </div>
  )
}

/** Above the composer of a session whose agent waits for a decision. */
export function SessionNotice({ sessionId }: { sessionId: string }): ReactNode {
  const decision = useSessionDecision(sessionId)
  return decision && <Waiting decision={decision} />
}
