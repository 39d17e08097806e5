import { type Message, PERSON } from '@workbench/shared/team'
import { type ReactNode, useState } from 'react'
import { Button, SessionButton } from '../../../ui/button.tsx'
import { Page } from '../../../ui/layout.tsx'
import { Failure, Notice } from '../../../ui/notice.tsx'
import { Loaded } from '../../../ui/states.tsx'
import { t } from '../messages.ts'
import { byId, routes, useTeamAction, useTeamQuery } from '../queries.ts'
import { MailDialog } from './mail-dialog.tsx'
import { MessageCard } from './message.tsx'

function Actions({ message }: { message: Message }): ReactNode {
  const [replying, setReplying] = useState(false)
  const handle = useTeamAction(() => routes.mail[':id'].handle.$post(byId(message.id)))
  const waits = message.deliveries.some(({ to, state }) => to.address === PERSON && state === 'delivered')
  return (
    <div className="wb-row wb-wrap">
      {message.from.address !== PERSON && (
        <Button variant={waits ? 'primary' : 'outline'} onClick={() => setReplying(true)}>
          {t('do.reply')}
        </Button>
      )}
      {waits && <Button onClick={() => handle.mutate()}>{t('do.handled')}</Button>}
      {message.sessionId && <SessionButton sessionId={message.sessionId}>{t('session')}</SessionButton>}
      <Failure error={handle.error} />
      {replying && <MailDialog replyTo={message} onClose={() => setReplying(false)} />}
    </div>
  )
}

export function Thread({ id }: { id: string }): ReactNode {
  const query = useTeamQuery(['thread', id], () => routes.threads[':id'].$get(byId(id)))
  return (
    <Loaded query={query}>
      {({ subject, messages, closed, atLimit }) => (
        <Page>
          <div className="wb-stack">
            <h2 className="wb-title">{subject}</h2>
            {(closed || atLimit) && <Notice tone="neutral">{t('atLimit')}</Notice>}
            {messages.map((message) => (
              <MessageCard key={message.id} message={message}>
                <Actions message={message} />
              </MessageCard>
            ))}
          </div>
        </Page>
      )}
    </Loaded>
  )
}
