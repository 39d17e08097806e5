import { MAX_BRIEF_CHARS, type PolishDetail } from '@workbench/shared/polish'
import { type ReactNode, useState } from 'react'
import { FormDialog } from '../../ui/dialog.tsx'
import { TextField } from '../../ui/form.tsx'
import { t } from './messages.ts'
import { sessionApi, useAction } from './queries.ts'

interface Props {
  session: PolishDetail
  onClose: () => void
}

export function DoneDialog({ session: { id, phase }, onClose }: Props): ReactNode {
  const action = useAction()
  const [now] = useState(phase === 'finishing')
  const submit = (): void =>
    action.mutate(() => sessionApi.finish.$post({ param: { id }, json: { now } }), { onSuccess: onClose })
  return (
    <FormDialog
      title={t('doneTitle')}
      submitLabel={t(now ? 'endNow' : 'done')}
      action={action}
      onSubmit={submit}
      onClose={onClose}
    >
      <p>{t(now ? 'endNowText' : 'doneText')}</p>
    </FormDialog>
  )
}

export function BriefDialog({ session, onClose }: Props): ReactNode {
  const action = useAction()
  const [brief, setBrief] = useState(session.brief)
  const submit = (): void =>
    action.mutate(() => sessionApi.brief.$post({ param: { id: session.id }, json: { brief } }), {
      onSuccess: onClose,
    })
  return (
    <FormDialog
      title={t('brief')}
      submitLabel={t('apply')}
      action={action}
      onSubmit={submit}
      onClose={onClose}
    >
      <TextField
        label={t('brief')}
        hint={t('briefHint')}
        rows={10}
        maxLength={MAX_BRIEF_CHARS}
        value={brief}
        onChange={setBrief}
      />
    </FormDialog>
  )
}

export function TunnelDialog({ session, onClose }: Props): ReactNode {
  const action = useAction()
  const [publicUrl, setPublicUrl] = useState(session.publicUrl ?? '')
  const [port] = useState(session.port ?? '')
  const submit = (): void =>
    action.mutate(() => sessionApi.tunnel.$post({ param: { id: session.id }, json: { publicUrl } }), {
      onSuccess: onClose,
    })
  return (
    <FormDialog
      title={t('remote')}
      submitLabel={t('apply')}
      action={action}
      onSubmit={submit}
      onClose={onClose}
    >
      <TextField
        label={t('tunnel')}
        hint={t('tunnelHint', { port })}
        placeholder="https://"
        code
        value={publicUrl}
        onChange={setPublicUrl}
      />
    </FormDialog>
  )
}
