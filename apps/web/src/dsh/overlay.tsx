import { type ReactNode, useLayoutEffect, useRef } from 'react'
import { closePanel, useRoute } from '../lib/route.ts'
import { Panel } from '../shell/panel.tsx'
import type { Dispose } from './context.ts'

/** The sidebar's controls that show a session. Its session store is silent when the current one is chosen again. */
const SHOWS_SESSION = '[role="treeitem"][aria-selected], [class*="newSession"], button[class*="brand"]'
const NEW_SESSION_IN_WORKSPACE = '[role="treeitem"][aria-expanded] > span > button'

function onSidebarClick({ target }: Event): void {
  const control = (target as Element).closest('button, [role="treeitem"]')
  if (control?.matches(`${SHOWS_SESSION}, ${NEW_SESSION_IN_WORKSPACE}`)) closePanel()
}

/** Lays `cover` over the columns beside the sidebar, and takes those out of the tab order meanwhile. */
function coverColumns(cover: HTMLElement): Dispose | undefined {
  const layer = cover.closest('[data-shell-overlay]')
  const siblings = [...(layer?.parentElement?.children ?? [])] as HTMLElement[]
  const [sidebar, ...covered] = siblings.slice(0, siblings.indexOf(layer as HTMLElement))
  if (!sidebar) return undefined

  const observer = new ResizeObserver(() => (cover.style.left = `${sidebar.offsetWidth}px`))
  observer.observe(sidebar)
  sidebar.addEventListener('click', onSidebarClick, true)
  for (const column of covered) column.inert = true
  return () => {
    observer.disconnect()
    sidebar.removeEventListener('click', onSidebarClick, true)
    for (const column of covered) column.inert = false
  }
}

function Cover(): ReactNode {
  const cover = useRef<HTMLDivElement>(null)
  useLayoutEffect(() => coverColumns(cover.current as HTMLElement), [])
  return (
    <div ref={cover} className="wb-cover">
      <Panel />
    </div>
  )
}

/** The panel on DSH 0.1.0-rc.8, whose overlay slot spans the whole window. */
export function Overlay(): ReactNode {
  return useRoute((route) => route.path !== null) && <Cover />
}
