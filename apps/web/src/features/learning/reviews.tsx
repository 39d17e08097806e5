import type { HomeDetail } from '@workbench/shared/learning-views'
import { type ReactNode, useState } from 'react'
import { useStatus } from '../../lib/queries.ts'
import { Badge } from '../../ui/badge.tsx'
import { Button } from '../../ui/button.tsx'
import { FormDialog } from '../../ui/dialog.tsx'
import { Setting, TextField, useFields } from '../../ui/form.tsx'
import { Card, Page } from '../../ui/layout.tsx'
import { Failure } from '../../ui/notice.tsx'
import { formatMoment } from '../../ui/time.tsx'
import { t } from './messages.ts'
import { Lines, When } from './parts.tsx'
import { server, useWrite } from './queries.ts'

const STATE_TONES = { running: 'info', completed: 'good', failed: 'bad', stopped: 'neutral' } as const

function ScheduleDialog({
  home: { address, schedule },
  onClose,
}: {
  home: HomeDetail
  onClose: () => void
}): ReactNode {
  const [values, bind] = useFields({
    cron: schedule?.cron ?? '0 3 * * *',
    timeZone: schedule?.timeZone ?? Intl.DateTimeFormat().resolvedOptions().timeZone,
    dailyLimit: String(schedule?.dailyLimit ?? 1),
  })
  const save = useWrite(server.schedule.$post, onClose)
  const submit = (): void =>
    save.mutate({ home: address, schedule: { ...values, dailyLimit: Number(values.dailyLimit) } })
  return (
    <FormDialog
      title={t('schedule')}
      submitLabel={t('save')}
      action={save}
      onClose={onClose}
      onSubmit={submit}
    >
      <TextField label={t('cron')} hint={t('cronHint')} required code {...bind('cron')} />
      <TextField label={t('timeZone')} required {...bind('timeZone')} />
      <TextField label={t('dailyLimit')} required {...bind('dailyLimit')} />
    </FormDialog>
  )
}

export function Reviews({ home }: { home: HomeDetail }): ReactNode {
  const { address, schedule, reviews, unreviewed } = home
  const [scheduling, setScheduling] = useState(false)
  const start = useWrite(server.reviews.$post)
  const stop = useWrite(server.reviews.stop.$post)
  const save = useWrite(server.schedule.$post)
  const paused = useStatus().data?.paused
  const next = paused
    ? t('schedulePaused')
    : schedule?.next && t('next', { at: formatMoment(schedule.next, schedule.timeZone) })
  return (
    <Page>
      <Card rows>
        <Setting label={t('unreviewed', { count: unreviewed })} hint={t('reviewHint')}>
          {reviews[0]?.state === 'running' ? (
            <Button onClick={() => stop.mutate({ home: address })}>{t('stop')}</Button>
          ) : (
            <Button
              variant="primary"
              disabled={unreviewed === 0}
              onClick={() => start.mutate({ home: address })}
            >
              {t('reviewNow')}
            </Button>
          )}
        </Setting>
        <Setting
          label={t('schedule')}
          hint={schedule ? t('scheduleOn', { ...schedule, next: next ?? '' }) : t('scheduleOff')}
        >
          {schedule && (
            <Button onClick={() => save.mutate({ home: address, schedule: null })}>{t('turnOff')}</Button>
          )}
          <Button icon="clock" onClick={() => setScheduling(true)}>
            {t('edit')}
          </Button>
        </Setting>
      </Card>
      <Failure error={start.error ?? save.error} />
      {reviews.length > 0 && (
        <Lines title={t('reviews')}>
          {reviews.map(({ state, reviewed, sessions, proposed, error, at }) => (
            <>
              <Badge tone={STATE_TONES[state]}>{t(state)}</Badge>
              <span className="wb-grow">
                {t('reviewed', { reviewed, sessions, proposed })} <small>{error}</small>
              </span>
              <When at={at} />
            </>
          ))}
        </Lines>
      )}
      {scheduling && <ScheduleDialog home={home} onClose={() => setScheduling(false)} />}
    </Page>
  )
}
