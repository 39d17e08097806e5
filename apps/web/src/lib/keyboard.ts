import { type KeyboardEvent as ReactKeyboardEvent, useEffect, useRef } from 'react'

const TAKES_KEYS = 'input:not([type="checkbox"]), textarea, select, [contenteditable], dialog'

function isShortcut(event: KeyboardEvent): boolean {
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing || event.defaultPrevented)
    return false
  const target = event.target as Element
  if (target === document.body) return !document.querySelector('dialog[open], [aria-modal="true"]')
  return target.closest('.wb-panel') !== null && target.closest(TAKES_KEYS) === null
}

/** Single-key shortcuts, by `KeyboardEvent.key`. They rest while the person types or a dialog is open. */
export function useShortcuts(actions: Record<string, (() => void) | undefined>): void {
  const latest = useRef(actions)
  useEffect(() => {
    latest.current = actions
  })
  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      const action = latest.current[event.key]
      if (!action || !isShortcut(event)) return
      event.preventDefault()
      action()
    }
    window.addEventListener('keydown', onKeyDown)
    return () => window.removeEventListener('keydown', onKeyDown)
  }, [])
}

export const IS_MAC = navigator.userAgent.includes('Mac')
export const SUBMIT_KEYS = IS_MAC ? '⌘ ↵' : 'Ctrl ↵'
export const SEARCH_KEYS = IS_MAC ? '⌘ K' : 'Ctrl K'

export function isSubmit(event: ReactKeyboardEvent): boolean {
  return event.key === 'Enter' && (event.ctrlKey || event.metaKey) && !event.repeat
}

/** True when no control has the focus, as after the link that had it was followed. */
export function isFocusIdle(): boolean {
  return document.activeElement?.matches('body, .wb-panel, .wb-page-column') ?? true
}

/** Focuses the next or previous match of `selector`; the first one when none has the focus. */
export function moveFocus(within: Element | null, selector: string, step: 1 | -1): void {
  const stops = [...(within?.querySelectorAll<HTMLElement>(selector) ?? [])]
  const current = stops.findIndex((stop) => stop === document.activeElement)
  stops[current < 0 ? 0 : current + step]?.focus()
}

/** A key handler that walks the matches of `selector` with the up and down arrows. */
export function arrowsMoveFocus(selector: string): (event: ReactKeyboardEvent) => void {
  return (event) => {
    if (!['ArrowDown', 'ArrowUp'].includes(event.key) || !(event.target as Element).matches(selector)) return
    event.preventDefault()
    moveFocus(event.currentTarget, selector, event.key === 'ArrowDown' ? 1 : -1)
  }
}
