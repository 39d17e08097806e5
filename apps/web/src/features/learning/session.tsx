import type { ReactNode } from 'react'
import { hrefOf } from '../../lib/route.ts'
import { IconButton } from '../../ui/button.tsx'
import { Icon } from '../../ui/icon.tsx'
import { t } from './messages.ts'
import { HomeCounts, Link, nameOf } from './parts.tsx'
import { homePath, server, useSessionLearning, useWrite } from './queries.ts'

interface InSession {
  sessionId: string
}

export function HomeButton({ sessionId }: InSession): ReactNode {
  const home = useSessionLearning(sessionId)?.home
  return (
    home && (
      <a className="wb wb-row wb-session-chip" href={hrefOf(homePath(home.address))}>
        <Icon name="book" size={14} />
        <span className="wb-truncate">{nameOf(home)}</span>
        <HomeCounts home={home} />
      </a>
    )
  )
}

export function FrameBar({ sessionId }: InSession): ReactNode {
  const frames = useSessionLearning(sessionId)?.frames ?? []
  const change = useWrite(server.frames.$post)
  if (frames.length === 0) return null
  return (
    <div className="wb wb-frame-bar wb-row wb-wrap" role="group" aria-label={t('frames')}>
      <small>{t('frames')}</small>
      {frames.map((home) => (
        <span key={home.address} className="wb-row wb-session-chip">
          <Link to={homePath(home.address)}>{nameOf(home)}</Link>
          <IconButton
            icon="close"
            label={t('closeFrame', { name: nameOf(home) })}
            onClick={() => change.mutate({ session: sessionId, home: home.address, open: false })}
          />
        </span>
      ))}
    </div>
  )
}

/** Under the message that ends a turn: what its tool calls did store. */
export function TurnReceipts({ sessionId, messageId }: InSession & { messageId: string }): ReactNode {
  const receipts =
    useSessionLearning(sessionId)?.receipts.filter((each) => each.messageId === messageId) ?? []
  if (receipts.length === 0) return null
  return (
    <span className="wb wb-row wb-turn-receipts">
      {receipts.map(({ action, title, path }, index) => (
        <a key={index} className="wb-row wb-session-chip" href={hrefOf(path)} title={title}>
          <Icon name="check" size={12} />
          <span className="wb-truncate">
            {t(`did.${action}`)}: {title}
          </span>
        </a>
      ))}
    </span>
  )
}
