import { type ReactNode, useState } from 'react'
import { localized } from '../../../lib/phrases.ts'
import { type Choice, Select, Setting } from '../../../ui/form.tsx'
import { t } from '../messages.ts'
import { useOverview } from '../queries.ts'

interface PickerProps {
  label: string
  value: string
  choices: Choice<string>[]
  /** Offers to choose nothing. */
  optional?: boolean
  onChange: (value: string) => void
}

export function Picker({ optional, choices, ...select }: PickerProps): ReactNode {
  return (
    <Setting label={select.label}>
      <Select {...select} choices={optional ? [{ value: '', label: t('nothing') }, ...choices] : choices} />
    </Setting>
  )
}

/** Members of an organization first, since they are whom one most often means. */
export function useHomeChoices(): Choice<string>[] {
  const rank = (home: { type: string; organizationId: string | null }): number =>
    Number(home.organizationId === null) * 2 + Number(home.type !== 'personal')
  const homes = useOverview().data?.homes ?? []
  const namesakes = Map.groupBy(homes, ({ name }) => name)
  return homes
    .toSorted((a, b) => rank(a) - rank(b))
    .map(({ address, name }) => ({
      value: address,
      hint: address,
      label: namesakes.get(name)!.length > 1 ? `${name} (${address})` : localized(name),
    }))
}

/** One idempotency key for as long as a form is open, so that sending it twice has one effect. */
export function useFormKey(): string {
  return useState(() => crypto.getRandomValues(new Uint32Array(3)).join('-'))[0]
}
