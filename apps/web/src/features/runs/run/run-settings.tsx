import type { Track } from '@workbench/shared/phases'
import type { RunDetail } from '@workbench/shared/runs'
import { type ReactNode, useState } from 'react'
import { Button } from '../../../ui/button.tsx'
import { FormDialog } from '../../../ui/dialog.tsx'
import { RadioCards, Setting, Switch } from '../../../ui/form.tsx'
import { Card, Section } from '../../../ui/layout.tsx'
import { Failure } from '../../../ui/notice.tsx'
import { trackChoices } from '../parts/run-badges.tsx'
import { keyOf } from '../paths.ts'
import { useUpdateRun } from '../queries.ts'
import { term } from '../vocabulary.ts'
import { t } from './messages.ts'

function TrackDialog({ run, onClose }: { run: RunDetail; onClose: () => void }): ReactNode {
  const [track, setTrack] = useState<Track>(run.track ?? 'feature')
  const update = useUpdateRun(keyOf(run))
  const submit = (): void => update.mutate({ track }, { onSuccess: onClose })
  return (
    <FormDialog
      title={t('changeTrack')}
      submitLabel={t('changeTrack')}
      action={update}
      onSubmit={submit}
      onClose={onClose}
    >
      <p className="wb-muted">{t('changeTrackText')}</p>
      <RadioCards label={term('track')} choices={trackChoices()} value={track} onChange={setTrack} />
    </FormDialog>
  )
}

export function RunSettings({ run }: { run: RunDetail }): ReactNode {
  const update = useUpdateRun(keyOf(run))
  const [changingTrack, setChangingTrack] = useState(false)
  const { track } = run
  return (
    <Section title={t('settings')}>
      <Failure error={update.error} />
      <Card rows>
        {/* With every phase locked, only addenda are left, and nothing for these to change. */}
        {run.phase && (
          <>
            <Setting
              label={track ? term(`track.${track}`) : t('noTrack')}
              hint={track ? term(`track.${track}.hint`) : t('noTrackHint')}
            >
              <Button onClick={() => setChangingTrack(true)}>{t('changeTrack')}</Button>
            </Setting>
            <Switch
              label={term('approvals')}
              hint={term('approvals.hint')}
              value={run.approvals}
              onChange={(approvals) => update.mutate({ approvals })}
            />
            <Switch
              label={term('unattended')}
              hint={term('unattended.hint')}
              value={run.unattended}
              onChange={(unattended) => update.mutate({ unattended })}
            />
          </>
        )}
        <Setting label={t('abandonRun')} hint={t('abandonHint')}>
          <Button variant="danger" onClick={() => update.mutate({ abandoned: true })}>
            {t('abandon')}
          </Button>
        </Setting>
      </Card>
      {changingTrack && <TrackDialog run={run} onClose={() => setChangingTrack(false)} />}
    </Section>
  )
}
