import type { GuardEvent, RunDetail } from '@workbench/shared/runs'
import { type ReactNode, useState } from 'react'
import { Badge } from '../../../ui/badge.tsx'
import { SessionButton } from '../../../ui/button.tsx'
import { Dialog } from '../../../ui/dialog.tsx'
import { PagedList } from '../../../ui/paged-list.tsx'
import { Empty } from '../../../ui/states.tsx'
import { Time } from '../../../ui/time.tsx'
import { keyOf } from '../paths.ts'
import { useGuardEvents } from '../queries.ts'
import { ruleHint, ruleName } from '../vocabulary.ts'
import { t } from './messages.ts'

function GuardRow({ event, onOpen }: { event: GuardEvent; onOpen: () => void }): ReactNode {
  return (
    <button type="button" className="wb-guard-row" onClick={onOpen}>
      <span className="wb-row">
        <Badge tone={event.outcome === 'denied' ? 'bad' : 'warn'}>{t(event.outcome)}</Badge>
        <span className="wb-grow wb-mono wb-truncate">
          {event.tool} {event.file}
        </span>
        <small>
          {ruleName(event.rule)} · <Time at={event.at} />
        </small>
      </span>
      <small className="wb-truncate">{ruleHint(event.rule) ?? event.message}</small>
    </button>
  )
}

export function GuardTab({ run }: { run: RunDetail }): ReactNode {
  const rows = useGuardEvents(keyOf(run))
  const [opened, setOpened] = useState<GuardEvent>()
  return (
    <>
      <PagedList
        label={t('guard')}
        rows={rows}
        rowHeight={64}
        empty={<Empty icon="shield" title={t('noRefusals')} text={t('noRefusalsText')} />}
      >
        {(event) => <GuardRow event={event} onOpen={() => setOpened(event)} />}
      </PagedList>
      {opened && (
        <Dialog title={`${t(opened.outcome)}: ${ruleName(opened.rule)}`} onClose={() => setOpened(undefined)}>
          <p className="wb-prose">{opened.message}</p>
          <div className="wb-dialog-actions">
            <SessionButton sessionId={opened.sessionId}>{t('session')}</SessionButton>
          </div>
        </Dialog>
      )}
    </>
  )
}
