import type { PairedClient } from '@workbench/shared/status'
import { type ReactNode, useState } from 'react'
import { CopyButton } from '../../ui/button.tsx'
import { Dialog, FormDialog } from '../../ui/dialog.tsx'
import { TextField } from '../../ui/form.tsx'
import { PlainText } from '../../ui/plain-text.tsx'
import { t } from './messages.ts'
import { useCreateToken, useRevoke } from './queries.ts'

export function SecretDialog(props: {
  title: string
  text: string
  secret: string
  onClose: () => void
}): ReactNode {
  return (
    <Dialog title={props.title} onClose={props.onClose}>
      <div className="wb-stack">
        <p>{props.text}</p>
        <PlainText text={props.secret} />
        <div className="wb-dialog-actions">
          <CopyButton text={props.secret} />
        </div>
      </div>
    </Dialog>
  )
}

export function TokenDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [name, setName] = useState('')
  const create = useCreateToken()
  if (create.data)
    return <SecretDialog title={name} text={t('tokenText')} secret={create.data} onClose={onClose} />
  return (
    <FormDialog
      title={t('newToken')}
      submitLabel={t('createToken')}
      action={create}
      onSubmit={() => create.mutate(name)}
      onClose={onClose}
    >
      <TextField
        label={t('tokenName')}
        hint={t('tokenNameHint')}
        required
        maxLength={200}
        value={name}
        onChange={setName}
      />
    </FormDialog>
  )
}

export function RevokeDialog({ client, onClose }: { client: PairedClient; onClose: () => void }): ReactNode {
  const revoke = useRevoke()
  return (
    <FormDialog
      title={t('revokeTitle', { name: client.name })}
      submitLabel={t('revoke')}
      danger
      action={revoke}
      onSubmit={() => revoke.mutate(client.id, { onSuccess: onClose })}
      onClose={onClose}
    >
      <p>{t(client.current ? 'revokeCurrent' : 'revokeText')}</p>
    </FormDialog>
  )
}
