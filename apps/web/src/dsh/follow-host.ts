import { useHost } from '../lib/host.ts'
import type { ClientContext, Dispose, Observable, SessionList } from './context.ts'

const DARK_ATTRIBUTE = 'data-ds-dark-theme'

function follow<Snapshot>(source: Observable<Snapshot>, onSnapshot: (snapshot: Snapshot) => void): Dispose {
  onSnapshot(source.getSnapshot())
  return source.subscribe(() => onSnapshot(source.getSnapshot()))
}

/** The attribute is watched instead of the theme service, since diagrams read the colours that it switches. */
function followTheme(): Dispose {
  const read = (): void => useHost.setState({ dark: document.body.hasAttribute(DARK_ATTRIBUTE) })
  const observer = new MutationObserver(read)
  observer.observe(document.body, { attributeFilter: [DARK_ATTRIBUTE] })
  read()
  return () => observer.disconnect()
}

function showSession(ctx: ClientContext, id: string): boolean {
  const sessions = ctx.get('sessions')
  const workspace = ctx.get('uiWorkspace')
  if (!sessions?.list.getSnapshot().byId[id]) return false
  if (workspace?.openSession) workspace.openSession(id)
  else sessions.open?.(id)
  return true
}

function selectedDirectory({ byId, current }: SessionList): string | undefined {
  return (current ? byId[current] : Object.values(byId).find((row) => row?.retainedBy?.mainView))?.cwd
}

export function followHost(ctx: ClientContext): void {
  useHost.setState({ showSession: (id) => showSession(ctx, id) })
  ctx.effect(followTheme)
  ctx.inject(['locale'], (scope) =>
    scope.effect(() =>
      follow(scope.locale, ({ active }) =>
        useHost.setState({ locale: active.startsWith('zh') ? 'zh' : 'en' }),
      ),
    ),
  )
  ctx.inject(['sessions'], (scope) =>
    scope.effect(() =>
      follow(scope.sessions.list, (list) => useHost.setState({ sessionDirectory: selectedDirectory(list) })),
    ),
  )
}
