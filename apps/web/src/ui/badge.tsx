import type { ReactNode } from 'react'
import { Icon, type IconName } from './icon.tsx'

export type Tone = 'neutral' | 'info' | 'good' | 'warn' | 'bad'

interface BadgeProps {
  tone?: Tone
  icon?: IconName
  title?: string
  children: ReactNode
}

export function Badge({ tone = 'neutral', icon, title, children }: BadgeProps): ReactNode {
  return (
    <span className="wb-badge" data-tone={tone} title={title}>
      {icon && <Icon name={icon} size={12} />}
      <span className="wb-truncate">{children}</span>
    </span>
  )
}

/** A number beside a label. Nothing is shown for zero. */
export function Count({ value, urgent = false }: { value: number | undefined; urgent?: boolean }): ReactNode {
  if (!value) return null
  return (
    <span className="wb-count" data-urgent={urgent}>
      {urgent && value > 999 ? '999+' : value.toLocaleString('en')}
    </span>
  )
}

export function ToneIcon({ tone, icon }: { tone: Tone; icon: IconName }): ReactNode {
  return (
    <span className="wb-tone-icon" data-tone={tone}>
      <Icon name={icon} />
    </span>
  )
}
