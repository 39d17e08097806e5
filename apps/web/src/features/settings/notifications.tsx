import type { ReactNode } from 'react'
import { setNotifications, useNotifications } from '../../lib/notifications.ts'
import { Setting, Switch } from '../../ui/form.tsx'
import { t } from './messages.ts'

export function NotificationSetting(): ReactNode {
  const { state } = useNotifications()
  if (state === 'denied' || state === 'unsupported')
    return <Setting label={t('notify')} hint={t(`notify.${state}`)} />
  return (
    <Switch
      label={t('notify')}
      hint={t('notifyHint')}
      value={state === 'on'}
      onChange={(wanted) => void setNotifications(wanted)}
    />
  )
}
