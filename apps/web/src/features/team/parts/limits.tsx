import type { Limits, Meter, WakePolicy } from '@workbench/shared/team'
import { WAKE_POLICIES } from '@workbench/shared/team'
import type { ReactNode } from 'react'
import { FormDialog } from '../../../ui/dialog.tsx'
import { Setting, TextField, useFields } from '../../../ui/form.tsx'
import { Failure } from '../../../ui/notice.tsx'
import { t } from '../messages.ts'
import { routes, useTeamAction, useTeamQuery } from '../queries.ts'
import { Picker } from './fields.tsx'

interface DialogProps {
  title: string
  scope: string
  onClose: () => void
}

export function meterLabel({ name, daily }: Pick<Meter, 'name' | 'daily'>): string {
  return t(daily ? `limit.${name}` : 'limit.total')
}

function Form({
  scope,
  meters,
  policy,
  ...dialog
}: DialogProps & { meters: Meter[]; policy?: WakePolicy }): ReactNode {
  const [values, field] = useFields({
    ...(Object.fromEntries(meters.map(({ name, limit }) => [name, String(limit)])) as Record<
      keyof Limits,
      string
    >),
    policy: String(policy?.policy),
    minutes: String(policy?.batchMinutes),
    cron: policy?.cron ?? '0 9 * * 1-5',
    timeZone: policy?.timeZone ?? '',
  })
  const save = useTeamAction(async () => {
    const { running, wakeups, tokens, minutes, cron, timeZone } = values
    if (policy) {
      const chosen = values.policy as WakePolicy['policy']
      await routes['wake-policy'].$post({
        json: { home: scope, policy: chosen, batchMinutes: Number(minutes), cron, timeZone },
      })
    }
    return routes.spending.$post({
      json: { scope, running: Number(running), wakeups: Number(wakeups), tokens: Number(tokens) },
    })
  }, dialog.onClose)
  const policies = WAKE_POLICIES.map((value) => ({ value, label: t(`policy.${value}`) }))
  return (
    <FormDialog {...dialog} submitLabel={t('save')} action={save} onSubmit={save.mutate}>
      {policy && <Picker label={t('policy')} choices={policies} {...field('policy')} />}
      {values.policy === 'batch' && <TextField label={t('minutes')} required {...field('minutes')} />}
      {values.policy === 'scheduled' && (
        <>
          <TextField label={t('cron')} required code {...field('cron')} />
          <TextField label={t('timeZone')} required {...field('timeZone')} />
        </>
      )}
      {meters.map((meter) => (
        <Setting
          key={meter.name}
          label={meterLabel(meter)}
          hint={t('used', { used: meter.used.toLocaleString(), allowed: meter.allowed.toLocaleString() })}
        >
          <input
            className="wb-input wb-limit"
            type="number"
            min={0}
            required
            aria-label={meterLabel(meter)}
            value={values[meter.name]}
            onChange={(event) => field(meter.name).onChange(event.target.value)}
          />
        </Setting>
      ))}
    </FormDialog>
  )
}

export function LimitsDialog(props: DialogProps & { policy?: WakePolicy }): ReactNode {
  const query = useTeamQuery(['spending', props.scope], () =>
    routes.spending.$get({ query: { scope: props.scope } }),
  )
  // A form must not start from a remembered copy.
  return query.isFetchedAfterMount && query.data ? (
    <Form {...props} meters={query.data} />
  ) : (
    <Failure error={query.error} />
  )
}

export function HomeSettings(props: DialogProps): ReactNode {
  const query = useTeamQuery(['policy', props.scope], () =>
    routes['wake-policy'].$get({ query: { home: props.scope } }),
  )
  return query.isFetchedAfterMount && query.data ? (
    <LimitsDialog {...props} policy={query.data} />
  ) : (
    <Failure error={query.error} />
  )
}
