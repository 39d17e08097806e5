import { create } from 'zustand'

type Locale = 'en' | 'zh'

/** What the views know of DSH. The `dsh/` folder keeps it current. */
export interface Host {
  locale: Locale
  dark: boolean
  /** The working directory of the session that DSH has selected. */
  sessionDirectory: string | undefined
  /** Shows a session in DSH. False when DSH does not list it. */
  showSession: (id: string) => boolean
}

export const useHost = create<Host>(() => ({
  locale: 'en',
  dark: false,
  sessionDirectory: undefined,
  showSession: () => false,
}))
