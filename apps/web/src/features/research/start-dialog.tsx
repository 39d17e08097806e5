import { DEFAULT_BUDGET } from '@workbench/shared/research'
import type { Workspace } from '@workbench/shared/status'
import type { ReactNode } from 'react'
import { useHost } from '../../lib/host.ts'
import { navigate } from '../../lib/route.ts'
import { FormDialog } from '../../ui/dialog.tsx'
import { Select, Setting, TextField, useFields } from '../../ui/form.tsx'
import { Failure } from '../../ui/notice.tsx'
import { toast } from '../../ui/toast.tsx'
import { t } from './messages.ts'
import { useEvaluators, useStart } from './queries.ts'

const NUMBERS = ['tries', 'minutes', 'tokens', 'target'] as const
/** No evaluator's id can be this. */
const DRAFT = '+'

const linesOf = (text: string): string[] => text.split('\n').filter((line) => line.trim())

export function StartDialog({
  workspaces,
  onClose,
}: {
  workspaces: Workspace[]
  onClose: () => void
}): ReactNode {
  const directory = useHost((host) => host.sessionDirectory)
  const [form, field] = useFields({
    workspace: (workspaces.find(({ path }) => path === directory) ?? workspaces[0])?.path ?? '',
    objective: '',
    globs: '',
    evaluator: '',
    constraints: '',
    tries: '',
    minutes: '',
    tokens: '',
    target: '',
  })
  const evaluators = useEvaluators(form.workspace)
  const start = useStart()
  const choices = [
    ...(evaluators.data ?? []).map(({ id }) => ({ value: id, label: id })),
    { value: DRAFT, label: t('draft') },
  ]
  const chosen = (choices.find(({ value }) => value === form.evaluator) ?? choices[0]!).value
  const evaluator = evaluators.data?.find(({ id }) => id === chosen)

  const numberIn = (name: (typeof NUMBERS)[number]): number | undefined => {
    const text = form[name].normalize('NFKC').trim()
    if (!Number.isFinite(Number(text))) throw new Error(t('notANumber', { name: t(name), text }))
    return text ? Number(text) : undefined
  }
  const submit = (): void => {
    if (!evaluators.data) return
    start.mutate(
      () => ({
        workspace: form.workspace,
        objective: form.objective,
        mutable_globs: linesOf(form.globs),
        evaluator_id: evaluator?.id ?? '',
        constraints: linesOf(form.constraints),
        max_experiments: numberIn('tries'),
        max_minutes: numberIn('minutes'),
        max_tokens: numberIn('tokens'),
        target: numberIn('target'),
      }),
      {
        onSuccess(id) {
          if (id) return navigate(['research', id])
          toast(t('drafting'))
          onClose()
        },
      },
    )
  }

  return (
    <FormDialog
      title={t('start')}
      submitLabel={t('begin')}
      action={start}
      onSubmit={submit}
      onClose={onClose}
    >
      <TextField
        label={t('objective')}
        placeholder={t('objectiveExample')}
        required
        rows={2}
        maxLength={4000}
        {...field('objective')}
      />
      <Setting
        label={t('workspace')}
        hint={<span className="wb-prose">{form.workspace || t('noWorkspace')}</span>}
      >
        <Select
          label={t('workspace')}
          choices={workspaces.map(({ path, title }) => ({ value: path, label: title }))}
          {...field('workspace')}
        />
      </Setting>
      <Failure error={evaluators.error} />
      <Setting
        label={t('evaluator')}
        hint={evaluator ? t(evaluator.direction, { metric: evaluator.metric }) : t('draftHint')}
      >
        <Select label={t('evaluator')} choices={choices} {...field('evaluator')} value={chosen} />
      </Setting>
      <TextField
        label={t('globs')}
        hint={t('globsHint')}
        placeholder="src/**"
        required
        rows={2}
        code
        {...field('globs')}
      />
      <TextField label={t('constraints')} rows={1} {...field('constraints')} />
      <div className="wb-research-numbers">
        {NUMBERS.map((name) => (
          <TextField
            key={name}
            label={t(name)}
            placeholder={name === 'target' ? '' : String(DEFAULT_BUDGET[name])}
            {...field(name)}
          />
        ))}
      </div>
    </FormDialog>
  )
}
