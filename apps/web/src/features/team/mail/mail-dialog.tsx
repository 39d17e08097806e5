import type { Message } from '@workbench/shared/team'
import type { ReactNode } from 'react'
import { navigate } from '../../../lib/route.ts'
import { FormDialog } from '../../../ui/dialog.tsx'
import { Switch, TextField, useFields } from '../../../ui/form.tsx'
import { t } from '../messages.ts'
import { Picker, useFormKey, useHomeChoices } from '../parts/fields.tsx'
import { nameOf } from '../parts/standing.tsx'
import { routes, useTeamAction } from '../queries.ts'

export function MailDialog({ replyTo, onClose }: { replyTo?: Message; onClose: () => void }): ReactNode {
  const homes = useHomeChoices()
  const key = useFormKey()
  const [{ to, cc, due, body, ...rest }, field] = useFields({
    to: homes[0]?.value ?? '',
    cc: '',
    subject: '',
    body: '',
    urgent: false,
    due: '',
  })
  const letter = replyTo
    ? { replyTo: replyTo.id }
    : { ...rest, to: [to], cc: cc ? [cc] : [], due: due || undefined }
  const send = useTeamAction(
    () => routes.mail.$post({ json: { ...letter, body, key } }),
    ({ threadId }) => {
      onClose()
      if (!replyTo) navigate(['team', 'inbox', threadId])
    },
  )
  const title = replyTo ? t('replyTo', { name: nameOf(replyTo.from) }) : t('write')
  return (
    <FormDialog title={title} submitLabel={t('send')} action={send} onSubmit={send.mutate} onClose={onClose}>
      {!replyTo && <TextField label={t('subject')} required maxLength={200} {...field('subject')} />}
      <TextField label={t('message')} required rows={5} maxLength={16_000} {...field('body')} />
      {!replyTo && (
        <>
          <Picker label={t('to')} choices={homes} {...field('to')} />
          <Picker label={t('cc')} optional choices={homes} {...field('cc')} />
          <TextField label={t('deadline')} placeholder="2h, 3d, YYYY-MM-DD HH:MM" {...field('due')} />
          <Switch label={t('urgent')} hint={t('urgentHint')} {...field('urgent')} />
        </>
      )}
    </FormDialog>
  )
}
