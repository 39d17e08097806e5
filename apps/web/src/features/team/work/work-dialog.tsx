import type { ReactNode } from 'react'
import { navigate } from '../../../lib/route.ts'
import { FormDialog } from '../../../ui/dialog.tsx'
import { TextField, useFields } from '../../../ui/form.tsx'
import { t } from '../messages.ts'
import { Picker, useFormKey, useHomeChoices } from '../parts/fields.tsx'
import { routes, useTeamAction, useWorkRows } from '../queries.ts'

export function WorkDialog({ project, onClose }: { project?: string; onClose: () => void }): ReactNode {
  const homes = useHomeChoices()
  const key = useFormKey()
  const [{ after, ...values }, field] = useFields({
    to: homes[0]?.value ?? '',
    goal: '',
    criteria: '',
    after: '',
  })
  const unfinished = [useWorkRows({ status: 'open' }), useWorkRows({ status: 'accepted' })]
    .flatMap(({ loaded }) => [...loaded.values()])
    .map(({ id, goal }) => ({ value: id, label: goal }))
  const dispatch = useTeamAction(
    () => routes.work.$post({ json: { ...values, project, key, after: after ? [after] : [] } }),
    ({ id }) => {
      onClose()
      navigate(['team', 'work', id])
    },
  )
  return (
    <FormDialog
      title={t('handOut')}
      submitLabel={t('handOut')}
      action={dispatch}
      onSubmit={dispatch.mutate}
      onClose={onClose}
    >
      <TextField label={t('goal')} required maxLength={200} {...field('goal')} />
      <TextField label={t('criteria')} required rows={4} {...field('criteria')} />
      <Picker label={t('to')} choices={homes} {...field('to')} />
      {unfinished.length > 0 && (
        <Picker label={t('waitsOn')} optional choices={unfinished} {...field('after')} />
      )}
    </FormDialog>
  )
}
