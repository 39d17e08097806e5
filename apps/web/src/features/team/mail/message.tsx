import type { Delivery, Message } from '@workbench/shared/team'
import type { ReactNode } from 'react'
import { Badge } from '../../../ui/badge.tsx'
import { Markdown } from '../../../ui/markdown/markdown.tsx'
import { Notice } from '../../../ui/notice.tsx'
import { formatMoment, Time } from '../../../ui/time.tsx'
import { t } from '../messages.ts'
import { FrozenFiles } from '../parts/files.tsx'
import { nameOf } from '../parts/standing.tsx'

function deliveryText({ to, cc, state, wakeAt, nudged }: Delivery): string {
  const notes = [
    t(`state.${state}`),
    wakeAt && t('wakes', { at: formatMoment(wakeAt) }),
    nudged && t('nudged'),
  ]
  return t(cc ? 'delivery.cc' : 'delivery.to', {
    name: nameOf(to),
    notes: notes.filter(Boolean).join(t('comma')),
  })
}

interface MessageProps {
  message: Omit<Message, 'deliveries'> & Partial<Message>
  children?: ReactNode
}

export function MessageCard({ message, children }: MessageProps): ReactNode {
  const { from, kind, urgent, due, request, deliveries } = message
  return (
    <article className="wb-card wb-card-padded wb-stack">
      <div>
        <div className="wb-row wb-wrap">
          <strong>{nameOf(from)}</strong>
          <small className="wb-grow">
            <Time at={message.sentAt} />
          </small>
          {urgent && <Badge tone="bad">{t('urgent')}</Badge>}
          {kind !== 'ordinary' && <Badge tone="info">{t(`kind.${kind}`)}</Badge>}
          {due && <Badge icon="clock">{t('due', { at: formatMoment(due) })}</Badge>}
        </div>
        <small>{deliveries?.map(deliveryText).join(' · ')}</small>
      </div>
      {request && (
        <Notice tone="warn" title={t('request')}>
          {request}
        </Notice>
      )}
      <Markdown text={message.body} />
      <FrozenFiles files={message.files} />
      {children}
    </article>
  )
}
