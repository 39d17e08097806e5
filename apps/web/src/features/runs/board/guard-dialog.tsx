import { GUARD_MODES, GUARD_RULES, type WorkspaceSettings } from '@workbench/shared/runs'
import type { Workspace } from '@workbench/shared/status'
import { type ReactNode, useState } from 'react'
import { Dialog, FormDialog } from '../../../ui/dialog.tsx'
import { Select, Setting, TextField, useFields } from '../../../ui/form.tsx'
import { Loaded } from '../../../ui/states.tsx'
import { toast } from '../../../ui/toast.tsx'
import { useSaveWorkspaceSettings, useWorkspaceSettings } from '../queries.ts'
import { term } from '../vocabulary.ts'
import { t } from './messages.ts'

interface GuardProps {
  workspace: Workspace
  onClose: () => void
}

function GuardForm({
  workspace,
  title,
  saved,
  onClose,
}: GuardProps & { title: string; saved: WorkspaceSettings }): ReactNode {
  const [guard, field] = useFields(saved.guard)
  const [commands, setCommands] = useState(saved.unsandboxed.join('\n'))
  const save = useSaveWorkspaceSettings(workspace.path)
  const onSuccess = (): void => {
    toast(t('saved'))
    onClose()
  }
  const submit = (): void =>
    save.mutate({ guard, unsandboxed: commands.split('\n').filter((line) => line.trim()) }, { onSuccess })
  const modes = GUARD_MODES.map((mode) => ({ value: mode, label: t(mode) }))
  return (
    <FormDialog title={title} submitLabel={t('save')} action={save} onSubmit={submit} onClose={onClose}>
      <p className="wb-muted">{t('guardText')}</p>
      {GUARD_RULES.map((rule) => (
        <Setting key={rule} label={term(rule)} hint={term(`${rule}.hint`)}>
          <Select label={term(rule)} choices={modes} {...field(rule)} />
        </Setting>
      ))}
      <TextField
        label={t('unsandboxed')}
        hint={t('unsandboxedHint')}
        code
        rows={3}
        value={commands}
        onChange={setCommands}
      />
    </FormDialog>
  )
}

export function GuardDialog({ workspace, onClose }: GuardProps): ReactNode {
  const settings = useWorkspaceSettings(workspace.path)
  const title = t('guardIn', { workspace: workspace.title })
  if (settings.data) return <GuardForm {...{ workspace, title, onClose }} saved={settings.data} />
  return (
    <Dialog title={title} onClose={onClose}>
      <Loaded query={settings}>{() => null}</Loaded>
    </Dialog>
  )
}
