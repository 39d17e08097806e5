import base from './views/base.css?inline'
import surfaces from './views/surfaces.css?inline'

/** What a page's focus traps, shortcuts and outside-click handlers listen for. */
const SHIELDED =
  'pointerdown pointerup pointermove pointercancel mousedown mouseup click dblclick auxclick contextmenu touchstart touchend touchmove wheel keydown keyup keypress beforeinput input focus blur focusin focusout paste copy cut compositionstart compositionend'
const COPIED =
  'key code keyCode isComposing shiftKey ctrlKey metaKey altKey button pointerId clientX clientY deltaX deltaY'
const LAYERS = 'dialog:modal, [popover]:not([popover="manual"]):popover-open'

export const host = document.createElement('dsh-polish')
export const root = host.attachShadow({ mode: 'open' })

/** The focused element, inside any shadow root. */
export function deepFocus(): Element | null {
  let focused = document.activeElement
  while (focused?.shadowRoot?.activeElement) focused = focused.shadowRoot.activeElement
  return focused
}

/**
 * Stops our events at the window, before any listener of the page, and hands our own listeners a copy that stays in
 * the shadow root. The browser still acts on the original, so typing and focus work as ever.
 */
function shield(event: Event): void {
  const movesToUs = (event as FocusEvent).relatedTarget === host && /^(blur|focusout)$/.test(event.type)
  if (movesToUs) return event.stopImmediatePropagation()
  const path = event.composedPath()
  if (!path.includes(root)) return
  event.stopImmediatePropagation()
  const copy = new Event(event.type, { bubbles: event.bubbles, cancelable: true })
  for (const name of COPIED.split(' ')) Reflect.set(copy, name, Reflect.get(event, name))
  // Escape would close the page's dialog.
  if (!path[0]!.dispatchEvent(copy) || (event as KeyboardEvent).key === 'Escape') event.preventDefault()
}

function layerAround(element: Element | null): Element | null {
  const scope = element?.getRootNode()
  return element?.closest(LAYERS) ?? (scope instanceof ShadowRoot ? layerAround(scope.host) : null)
}

/** All outside a modal dialog is inert, and a click outside a popover closes it. So we live inside the top one. */
function stayOnTop(): void {
  const parent =
    layerAround(deepFocus()) ?? layerAround(host) ?? [...document.querySelectorAll(LAYERS)].at(-1)
  const home = parent ?? document.documentElement
  if (host.parentNode !== home) home.append(host)
  if (!host.matches(':popover-open')) host.showPopover()
  // Dialog libraries put these on all that is not theirs.
  for (const name of ['inert', 'aria-hidden']) host.removeAttribute(name)
}

/** Called before the page's scripts run, so that our listeners come first. */
export function shieldEvents(): void {
  for (const type of SHIELDED.split(' '))
    addEventListener(type, shield, { capture: true, passive: /^touch|^wheel/.test(type) })
}

/** Puts the overlay on the page, and returns what takes it off. */
export function mount(): () => void {
  // A style element would fall to a strict CSP.
  const sheet = new CSSStyleSheet()
  sheet.replaceSync(base + surfaces)
  root.adoptedStyleSheets = [sheet]
  host.popover = 'manual'
  const leaving = new AbortController()
  let due = false
  const check = (): void => {
    if (due) return
    due = true
    requestAnimationFrame(() => {
      due = false
      if (!leaving.signal.aborted) stayOnTop()
    })
  }
  const observer = new MutationObserver(check)
  observer.observe(document, {
    subtree: true,
    childList: true,
    attributeFilter: ['open', 'inert', 'aria-hidden'],
  })
  for (const type of ['toggle', 'focusin'])
    addEventListener(type, check, { capture: true, signal: leaving.signal })
  // This also hears of a dialog in a shadow root being closed around us.
  const visibility = new ResizeObserver(check)
  visibility.observe(host)
  stayOnTop()
  return () => {
    leaving.abort()
    observer.disconnect()
    visibility.disconnect()
    host.remove()
  }
}
