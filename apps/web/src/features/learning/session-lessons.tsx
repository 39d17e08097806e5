import { HOME_TYPES } from '@workbench/shared/learning'
import type { ReactNode } from 'react'
import { Badge } from '../../ui/badge.tsx'
import { t } from './messages.ts'
import { Lines, Link } from './parts.tsx'
import { assetPath, useSessionLearning } from './queries.ts'

/** The learning half of a session's tab: what it stored, and the lessons that it was given. */
export function SessionLessons({ sessionId }: { sessionId: string }): ReactNode {
  const learning = useSessionLearning(sessionId)
  if (!learning) return null
  const lines = [
    ...learning.receipts.map(({ action, title, path }) => ({ label: t(`did.${action}`), title, path })),
    ...learning.given.map(({ shelf, id, title }) => ({
      label: t('recalled'),
      title,
      // A repository's shard has no page.
      path: HOME_TYPES.some((type) => shelf.startsWith(`${type}:`)) && assetPath({ home: shelf, id }),
    })),
  ]
  return (
    <Lines title={t('learning')} empty={t('nothingLearned')}>
      {lines.map(({ label, title, path }) => (
        <>
          <span className="wb-grow wb-truncate">{path ? <Link to={path}>{title}</Link> : title}</span>
          <Badge>{label}</Badge>
        </>
      ))}
    </Lines>
  )
}
