import { type ComponentType, type ReactNode, useEffect } from 'react'
import { create } from 'zustand'
import { SessionLessons } from '../features/learning/session-lessons.tsx'
import { FrameBar, HomeButton, TurnReceipts } from '../features/learning/session.tsx'
import { SessionKindBadge, SessionKindIcon, SessionTab, sessionTabLabel } from '../features/team/session.tsx'
import { PolishDock } from '../features/polish/session-dock.tsx'
import { closePanel, openPanel, useRoute } from '../lib/route.ts'
import { t } from '../shell/messages.ts'
import { Panel } from '../shell/panel.tsx'
import { Root } from '../shell/root.tsx'
import type { ClientContext, Dispose, Services, SlotOptions } from './context.ts'
import { Overlay } from './overlay.tsx'
import { SessionNotice } from './session-notice.tsx'
import { SidebarButton, SidebarGlyph } from './sidebar-entry.tsx'

const ID = 'workbench'

/** DSH 0.2 has a place for a plugin's panel. Before that, the panel is laid over the conversation. */
const useLayout = create(() => ({ hasMainSlot: false, isMounted: false }))

function register<Props extends object>(
  ctx: ClientContext,
  options: SlotOptions,
  View: ComponentType<Props>,
): Dispose {
  return ctx.slots.register(options, (props: Props) => (
    <Root>
      <View {...props} />
    </Root>
  ))
}

function fill<Props extends object>(
  ctx: ClientContext,
  options: SlotOptions,
  View: ComponentType<Props>,
): void {
  ctx.slots.inject(options.name, () => register(ctx, options, View))
}

function withoutMainSlot<Props extends object>(View: ComponentType<Props>): ComponentType<Props> {
  return function Fallback(props) {
    return useLayout().hasMainSlot ? null : <View {...props} />
  }
}

/** DSH mounts this while the panel is selected, and the link follows. */
function MainPanel(): ReactNode {
  useEffect(() => {
    useLayout.setState({ isMounted: true })
    openPanel()
    return () => {
      useLayout.setState({ isMounted: false })
      closePanel()
    }
  }, [])
  return (
    <Root>
      <Panel />
    </Root>
  )
}

/** Selects the panel when a link opens it, and the conversation when it is closed. */
function followRoute(layout: Services['layout']): Dispose {
  const select = (): void => {
    if (!useLayout.getState().hasMainSlot) return
    const open = useRoute.getState().path !== null
    // When DSH has already moved on to another panel, that choice stands.
    if (open !== useLayout.getState().isMounted) layout.selectPanel?.(open ? ID : null)
  }
  const stops = [
    useRoute.subscribe(({ path }, before) => Boolean(path) !== Boolean(before.path) && select()),
    useLayout.subscribe(({ hasMainSlot }, before) => hasMainSlot !== before.hasMainSlot && select()),
  ]
  select()
  return () => stops.forEach((stop) => stop())
}

function fillMainSlot(ctx: ClientContext): Dispose {
  const unregister = ctx.slots.register({ name: 'main', key: ID }, MainPanel)
  useLayout.setState({ hasMainSlot: true })
  return () => {
    unregister()
    useLayout.setState({ hasMainSlot: false })
  }
}

function WorkAndLearning({ sessionId }: { sessionId: string }): ReactNode {
  return (
    <SessionTab sessionId={sessionId}>
      <SessionLessons sessionId={sessionId} />
    </SessionTab>
  )
}

export function fillSlots(ctx: ClientContext): void {
  ctx.slots.inject('main', () => fillMainSlot(ctx))
  // DSH declares the slot before its layout service can be had.
  ctx.inject(['layout'], (scope) => scope.effect(() => followRoute(scope.layout)))
  fill(ctx, { name: 'sidebar.panellist', id: ID, order: 10, label: () => t('title') }, SidebarGlyph)
  fill(ctx, { name: 'shell.overlay', id: ID }, withoutMainSlot(Overlay))
  fill(ctx, { name: 'sidebar.footer.action', id: ID }, withoutMainSlot(SidebarButton))
  fill(ctx, { name: 'conversation.input.dock', id: ID }, SessionNotice)
  fill(ctx, { name: 'conversation.input.dock', id: `${ID}-frames` }, FrameBar)
  fill(ctx, { name: 'conversation.session.header.actions', id: `${ID}-home`, order: 1 }, HomeButton)
  fill(ctx, { name: 'conversation.chat.assistant-actions', id: `${ID}-receipts`, order: 90 }, TurnReceipts)
  fill(ctx, { name: 'conversation.input.dock', id: `${ID}-polish` }, PolishDock)
  fill(ctx, { name: 'conversation.view', id: ID, order: 50, label: sessionTabLabel }, WorkAndLearning)
  fill(ctx, { name: 'conversation.session.header.actions', id: `${ID}-kind`, order: 0 }, SessionKindBadge)
  fill(ctx, { name: 'sidebar.session.row.leading', id: ID }, SessionKindIcon)
}
