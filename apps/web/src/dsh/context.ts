import type { ComponentType } from 'react'

/* The parts of DSH's client context that the plugin uses. Its own types differ between releases. */

export type Dispose = () => void

export interface Observable<Snapshot> {
  getSnapshot: () => Snapshot
  subscribe: (listener: () => void) => Dispose
}

export interface SessionList {
  byId: Record<string, { cwd?: string; retainedBy?: { mainView?: number } } | undefined>
  /** From DSH 0.1.6 on, the selected session is instead the one that the main view retains. */
  current?: string
}

interface TriggerSource {
  trigger: '@'
  name: string
  showGroupTitle: boolean
  candidates: (
    session: { sessionId: string },
    request: { query: string },
  ) => Promise<{ name: string; description: string; section: string }[]>
  onPick: (pick: { candidate: { name: string } }) => { text: string }
}

export interface Services {
  inputTriggers: { registerSource: (source: TriggerSource) => Dispose }
  locale: Observable<{ active: string }>
  sessions: { list: Observable<SessionList>; open?: (id: string) => void }
  /** 0.2 only. */
  uiWorkspace: { openSession?: (id: string) => void }
  /** `selectPanel` is 0.2 only. Null selects the conversation. */
  layout: { selectPanel?: (id: string | null) => void }
}

export interface SlotOptions {
  name: string
  id?: string
  key?: string
  order?: number
  label?: () => string
}

export interface ClientContext {
  effect: (start: () => Dispose) => void
  get: <Name extends keyof Services>(name: Name) => Services[Name] | undefined
  /** Runs `use` while the services exist, and never if they do not. */
  inject: <Name extends keyof Services>(
    names: Name[],
    use: (ctx: ClientContext & Pick<Services, Name>) => void,
  ) => void
  slots: {
    /** Runs `fill` while DSH declares the slot, and never if it does not. */
    inject: (name: string, fill: () => Dispose) => void
    register: <Props>(options: SlotOptions, component: ComponentType<Props>) => Dispose
  }
}
