import { deepFocus, host, root } from './host.ts'
import { markOn } from './marks.ts'
import { state, update } from './store.ts'
import { addMark } from './views/layer.tsx'
import { compound, toggleTool } from './views/panel.tsx'
import { toggleMicrophone } from './voice/voice.ts'

/** Picks without a pointer: what has the focus, or else what holds the selected text. */
function pickFocused(): void {
  const focused = deepFocus()
  const selected = getSelection()?.isCollapsed ? null : getSelection()?.anchorNode?.parentElement
  const element =
    selected ?? (focused !== document.body && !root.contains(focused) && focused !== host ? focused : null)
  if (element) void addMark(markOn(element))
}

/** By the key's place, since Alt changes its letter on a Mac. */
const WITH_ALT_SHIFT: Record<string, () => void> = {
  KeyP: () => toggleTool('pick'),
  KeyN: () => toggleTool('pin'),
  KeyD: () => toggleTool('draw'),
  KeyF: pickFocused,
  KeyM: toggleMicrophone,
  KeyK: compound,
  KeyO() {
    update({ collapsed: false })
    queueMicrotask(() => root.querySelector<HTMLElement>('.composer textarea')?.focus())
  },
}

export function onShortcut(event: KeyboardEvent): void {
  if (!state.choices || !state.token || state.finishing || state.outcome || event.isComposing) return
  const cancel = (): void => update({ tool: null })
  const run =
    event.altKey && event.shiftKey
      ? WITH_ALT_SHIFT[event.code]
      : event.key === 'Escape' && state.tool && cancel
  if (!run) return
  event.preventDefault()
  event.stopImmediatePropagation()
  run()
}
