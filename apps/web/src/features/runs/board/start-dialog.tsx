import type { StartRunInput } from '@workbench/shared/run-inputs'
import type { Workspace } from '@workbench/shared/status'
import type { ReactNode } from 'react'
import { navigate } from '../../../lib/route.ts'
import { FormDialog } from '../../../ui/dialog.tsx'
import { RadioCards, Switch, TextField, useFields } from '../../../ui/form.tsx'
import { trackChoices } from '../parts/run-badges.tsx'
import { runPath } from '../paths.ts'
import { useStartRun } from '../queries.ts'
import { term } from '../vocabulary.ts'
import { t } from './messages.ts'

export function StartDialog({
  workspace,
  onClose,
}: {
  workspace: Workspace
  onClose: () => void
}): ReactNode {
  const start = useStartRun()
  const [input, field] = useFields<StartRunInput>({
    workspace: workspace.path,
    title: '',
    request: '',
    track: 'feature',
    unattended: false,
    approvals: false,
    worktree: false,
  })
  const submit = (): void =>
    start.mutate(input, { onSuccess: ({ runId }) => navigate(runPath({ workspace: workspace.path, runId })) })
  return (
    <FormDialog
      title={t('startIn', { workspace: workspace.title })}
      submitLabel={t('start')}
      action={start}
      onSubmit={submit}
      onClose={onClose}
    >
      <TextField label={t('title')} required maxLength={200} {...field('title')} />
      <TextField
        label={t('request')}
        placeholder={t('requestPlaceholder')}
        required
        rows={3}
        maxLength={20_000}
        {...field('request')}
      />
      <RadioCards label={term('track')} choices={trackChoices()} {...field('track')} />
      <Switch label={term('approvals')} hint={term('approvals.hint')} {...field('approvals')} />
      <Switch label={t('worktree')} hint={t('worktreeHint')} {...field('worktree')} />
      <Switch label={term('unattended')} hint={term('unattended.hint')} {...field('unattended')} />
    </FormDialog>
  )
}
