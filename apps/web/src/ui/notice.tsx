import { messageOf } from '@workbench/shared/errors'
import type { ReactNode } from 'react'
import { type Tone, ToneIcon } from './badge.tsx'
import type { IconName } from './icon.tsx'

const ICONS: Record<Tone, IconName> = {
  neutral: 'info',
  info: 'info',
  good: 'passed',
  warn: 'warning',
  bad: 'warning',
}

interface NoticeProps {
  tone: Tone
  icon?: IconName
  title?: ReactNode
  actions?: ReactNode
  /** Has a screen reader speak it when it appears. */
  alert?: boolean
  children?: ReactNode
}

export function Notice({ tone, icon, title, actions, alert, children }: NoticeProps): ReactNode {
  return (
    <div className="wb-notice" data-tone={tone} role={alert ? 'alert' : undefined}>
      <ToneIcon tone={tone} icon={icon ?? ICONS[tone]} />
      <div className="wb-grow">
        {title && <strong>{title}</strong>}
        {children && <div className="wb-prose">{children}</div>}
      </div>
      {actions && <div className="wb-row">{actions}</div>}
    </div>
  )
}

/** The failure of an action, or nothing. */
export function Failure({ error }: { error: unknown }): ReactNode {
  if (!error) return null
  return (
    <Notice tone="bad" alert>
      {messageOf(error)}
    </Notice>
  )
}
