import { type Asset, ASSET_KINDS, HOME_TYPES, type HomeType } from '@workbench/shared/learning'
import type { HomeDetail } from '@workbench/shared/learning-views'
import { type ReactNode, useState } from 'react'
import { useWorkspaces } from '../../lib/queries.ts'
import { navigate } from '../../lib/route.ts'
import { baseName } from '../../lib/text.ts'
import { FormDialog } from '../../ui/dialog.tsx'
import { type Choice, RadioCards, Select, Setting, Switch, TextField, useFields } from '../../ui/form.tsx'
import { t } from './messages.ts'
import { assetPath, homePath, server, useWrite } from './queries.ts'

interface Closing {
  onClose: () => void
}

/** DSH's workspaces after a choice for none, with `kept` among them. */
export function useWorkspaceChoices(none: string, kept?: string | null): Choice<string>[] {
  const titles = new Map((useWorkspaces().data ?? []).map(({ path, title }) => [path, title]))
  if (kept && !titles.has(kept)) titles.set(kept, baseName(kept))
  const choices = [...titles].map(([path, label]) => ({ value: path, label, hint: path }))
  return [{ value: '', label: none }, ...choices]
}

export function NewHomeDialog({ onClose }: Closing): ReactNode {
  const [{ type, id, ...rest }, bind] = useFields({
    type: 'role' as HomeType,
    id: '',
    displayName: '',
    identity: '',
  })
  const create = useWrite(server.homes.$post, (home) => navigate(homePath(home.address)))
  const address = `${type}:${id}`
  return (
    <FormDialog
      title={t('newHome')}
      submitLabel={t('save')}
      action={create}
      onClose={onClose}
      onSubmit={() => create.mutate({ address, ...rest })}
    >
      <RadioCards
        label={t('type')}
        choices={HOME_TYPES.map((value) => ({ value, label: t(value), hint: t(`${value}.hint`) }))}
        {...bind('type')}
      />
      <TextField
        label={t('id')}
        hint={t('idHint', { address: id ? address : `${address}…` })}
        required
        code
        {...bind('id')}
      />
      <TextField label={t('name')} maxLength={200} {...bind('displayName')} />
      <TextField label={t('identity')} hint={t('identityHint')} rows={4} {...bind('identity')} />
    </FormDialog>
  )
}

export function EditHomeDialog({ home, onClose }: Closing & { home: HomeDetail }): ReactNode {
  const [was] = useState(home.identity)
  const [{ displayName, text, archived }, bind] = useFields({
    displayName: home.displayName,
    text: was,
    archived: home.status === 'archived',
  })
  const edit = useWrite(server.home.$post, onClose)
  const submit = (): void =>
    edit.mutate({
      home: home.address,
      displayName,
      status: archived ? 'archived' : 'active',
      ...(text !== was && { identity: { was, text } }),
    })
  return (
    <FormDialog
      title={t('editHome')}
      submitLabel={t('save')}
      action={edit}
      onClose={onClose}
      onSubmit={submit}
    >
      <TextField label={t('name')} required maxLength={200} {...bind('displayName')} />
      <TextField label={t('identity')} hint={t('identityHint')} rows={8} {...bind('text')} />
      <Switch label={t('archived')} hint={t('archivedHint')} {...bind('archived')} />
    </FormDialog>
  )
}

/** Writes a lesson, or revises `asset` as it was when the dialog opened. */
export function LessonDialog({ home, asset, onClose }: Closing & { home: string; asset?: Asset }): ReactNode {
  const [seen] = useState(asset)
  const [values, bind] = useFields({
    title: seen?.title ?? '',
    body: seen?.body ?? '',
    kind: seen?.kind ?? 'knowledge',
    tags: seen?.tags.join(', ') ?? '',
    workspace: seen?.repository ?? '',
  })
  const create = useWrite(server.assets.$post, (saved) => navigate(assetPath(saved)))
  const edit = useWrite(server.asset.$post, onClose)
  const scopes = useWorkspaceChoices(t('general'), seen?.repository)
  const submit = (): void => {
    const tags = values.tags.split(/[,，]/).filter((tag) => tag.trim())
    const { workspace, ...input } = { ...values, home, tags, workspace: values.workspace || null }
    if (!seen) return create.mutate({ ...input, workspace })
    edit.mutate({
      ...input,
      id: seen.id,
      revision: seen.revision,
      ...(workspace !== seen.repository && { workspace }),
    })
  }
  return (
    <FormDialog
      title={t(seen ? 'edit' : 'newLesson')}
      submitLabel={t('save')}
      action={seen ? edit : create}
      onClose={onClose}
      onSubmit={submit}
    >
      <TextField label={t('title')} required maxLength={200} {...bind('title')} />
      <TextField label={t('body')} required rows={7} {...bind('body')} />
      <TextField label={t('tags')} {...bind('tags')} />
      <RadioCards
        label={t('kind')}
        choices={ASSET_KINDS.map((value) => ({ value, label: t(value) }))}
        {...bind('kind')}
      />
      <Setting label={t('scope')}>
        <Select label={t('scope')} choices={scopes} {...bind('workspace')} />
      </Setting>
    </FormDialog>
  )
}
