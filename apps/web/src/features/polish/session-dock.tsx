import { type ReactNode, useEffect, useRef } from 'react'
import { hrefOf, useRoute } from '../../lib/route.ts'
import { ToneIcon } from '../../ui/badge.tsx'
import { Button } from '../../ui/button.tsx'
import { Failure } from '../../ui/notice.tsx'
import { t } from './messages.ts'
import { openApp, useAction, useAgentSession } from './queries.ts'
import { Standing } from './standing.tsx'

/** Above the composer of a session that is polishing. The link is made here, since the agent must not see it. */
export function PolishDock({ sessionId }: { sessionId: string }): ReactNode {
  const session = useAgentSession(sessionId)
  const { mutate, error } = useAction()
  const hadNone = useRef<string | false>(false)
  useEffect(() => {
    // The person has just sent /polish, and the browser still allows a new tab.
    const isNew = session && hadNone.current === sessionId && !useRoute.getState().path
    if (isNew && navigator.userActivation?.isActive) mutate(() => openApp(session.id))
    hadNone.current = session === null && sessionId
  }, [session, sessionId, mutate])
  if (!session) return null
  const { id, units, applied, server, phase } = session
  return (
    <div className="wb wb-session-notice">
      <div className="wb-row wb-polish-dock">
        <ToneIcon tone="info" icon="sparkle" />
        <a className="wb-link" href={hrefOf(['polish', id])}>
          {t('polish')}
        </a>
        <Standing session={session} />
        <span className="wb-grow wb-truncate wb-muted">{units > 0 && t('counts', { units, applied })}</span>
        {server === 'running' && phase === 'open' && (
          <Button onClick={() => mutate(() => openApp(id))}>{t('open')}</Button>
        )}
      </div>
      {server === 'running' && <Failure error={error} />}
    </div>
  )
}
