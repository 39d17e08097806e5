import type { OrganizationInput } from '@workbench/shared/team-inputs'
import { type ReactNode, useState } from 'react'
import { Button, IconButton } from '../../../ui/button.tsx'
import { FormDialog } from '../../../ui/dialog.tsx'
import { RadioCards, TextField, useFields } from '../../../ui/form.tsx'
import { t } from '../messages.ts'
import { routes, useTeamAction } from '../queries.ts'

const TEMPLATES = ['product', 'growth', 'solo'] as const
type Template = (typeof TEMPLATES)[number]
type Member = OrganizationInput['members'][number]

function membersOf(template: Template): Member[] {
  return t(`template.${template}.members`)
    .split(';')
    .map((entry) => {
      const [name = '', role = ''] = entry.split(': ')
      return { name, role }
    })
}

export function SetupDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [template, setTemplate] = useState<Template>('product')
  const [members, setMembers] = useState(() => membersOf(template))
  const [values, field] = useFields({
    name: '',
    mission: '',
    line: '',
    capabilities: t(`template.${template}.capabilities`),
  })
  const create = useTeamAction(() => {
    const capabilities = values.capabilities.split('\n').filter((name) => name.trim())
    return routes.organizations.$post({
      json: { ...values, line: values.line.trim() || undefined, members, capabilities },
    })
  }, onClose)

  const choose = (chosen: Template): void => {
    setTemplate(chosen)
    setMembers(membersOf(chosen))
    field('capabilities').onChange(t(`template.${chosen}.capabilities`))
  }
  const templates = TEMPLATES.map((value) => ({
    value,
    label: t(`template.${value}`),
    hint: membersOf(value)
      .map(({ name }) => name)
      .join(', '),
  }))

  return (
    <FormDialog
      title={t('newOrganization')}
      submitLabel={t('create')}
      action={create}
      onSubmit={create.mutate}
      onClose={onClose}
    >
      <TextField label={t('name')} required maxLength={200} {...field('name')} />
      <TextField label={t('mission')} required rows={2} {...field('mission')} />
      <RadioCards label={t('template')} value={template} choices={templates} onChange={choose} />
      {members.map((member, index) => (
        <div key={index} className="wb-member-row">
          {(['name', 'role'] as const).map((part) => (
            <TextField
              key={part}
              label={t(part === 'name' ? 'member' : 'role', { n: index + 1 })}
              required
              value={member[part]}
              onChange={(text) => setMembers(members.with(index, { ...member, [part]: text }))}
            />
          ))}
          {members.length > 1 && (
            <IconButton
              icon="trash"
              label={t('removeMember', { n: index + 1 })}
              onClick={() => setMembers(members.toSpliced(index, 1))}
            />
          )}
        </div>
      ))}
      <div>
        <Button icon="plus" onClick={() => setMembers([...members, { name: '', role: '' }])}>
          {t('addMember')}
        </Button>
      </div>
      <TextField
        label={t('capabilities')}
        placeholder={t('onePerLine')}
        rows={2}
        {...field('capabilities')}
      />
      <TextField label={t('line')} maxLength={200} {...field('line')} />
    </FormDialog>
  )
}
