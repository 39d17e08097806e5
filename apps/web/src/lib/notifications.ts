import { create } from 'zustand'

const STORAGE_KEY = 'dsh-workbench.notify'

/** `unsupported` is also a page that is neither on localhost nor on HTTPS. */
export type NotificationState = 'on' | 'off' | 'denied' | 'unsupported'

export const useNotifications = create<{ state: NotificationState }>(() => ({ state: 'off' }))

function currentState(): NotificationState {
  if (!('Notification' in window && 'locks' in navigator)) return 'unsupported'
  if (Notification.permission === 'denied') return 'denied'
  return Notification.permission === 'granted' && localStorage.getItem(STORAGE_KEY) ? 'on' : 'off'
}

export function readNotifications(): void {
  useNotifications.setState({ state: currentState() })
}

export async function setNotifications(wanted: boolean): Promise<void> {
  if (wanted && (await Notification.requestPermission()) === 'granted')
    localStorage.setItem(STORAGE_KEY, 'on')
  else localStorage.removeItem(STORAGE_KEY)
  readNotifications()
}
