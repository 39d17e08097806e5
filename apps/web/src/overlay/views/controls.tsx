/** @jsxImportSource preact */
import { MAX_STATEMENT_CHARS } from '@workbench/shared/polish'
import type { VNode } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'

const ICONS = {
  pick: 'm3 2.5 10 4.2-4.3 1.8L7 13Z',
  pin: 'M8 14s4.5-4 4.5-7.5a4.5 4.5 0 0 0-9 0C3.5 10 8 14 8 14ZM8 6.5h.01',
  draw: 'M2 11c2-5 4-8 5-7s-2 7 0 8 3-5 5-4 0 3 2 3',
  mic: 'M6 4a2 2 0 0 1 4 0v4a2 2 0 0 1-4 0ZM3.5 8a4.5 4.5 0 0 0 9 0M8 12.5V14',
  collapse: 'M4 8h8',
  move: 'M5 5 2 8l3 3M11 5l3 3-3 3M2 8h12',
  close: 'M4.5 4.5l7 7m0-7-7 7',
}

export function Icon({ name }: { name: keyof typeof ICONS }): VNode {
  return (
    <svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  )
}

export function IconButton(props: { name: keyof typeof ICONS; label: string; onClick: () => void }): VNode {
  return (
    <button class="quiet" aria-label={props.label} title={props.label} onClick={props.onClick}>
      <Icon name={props.name} />
    </button>
  )
}

interface WordsProps {
  label: string
  value: string
  /** The field takes the focus whenever this changes to something true. */
  focus?: unknown
  onChange: (value: string) => void
  onEnter: (withModifier: boolean) => void
}

/** A text field in which Enter submits and Shift+Enter breaks the line. */
export function Words({ label, value, focus, onChange, onEnter }: WordsProps): VNode {
  const field = useRef<HTMLTextAreaElement>(null)
  useLayoutEffect(() => {
    if (focus) field.current?.focus()
  }, [focus])
  const onKeyDown = (event: KeyboardEvent): void => {
    // Safari ends a composition before the Enter that confirms it, and leaves only the key code as a sign.
    if (event.key !== 'Enter' || event.shiftKey || event.isComposing || event.keyCode === 229) return
    event.preventDefault()
    onEnter(event.ctrlKey || event.metaKey)
  }
  return (
    <textarea
      ref={field}
      rows={1}
      aria-label={label}
      placeholder={label}
      maxLength={MAX_STATEMENT_CHARS}
      value={value}
      onInput={(event) => onChange(event.currentTarget.value)}
      onKeyDown={onKeyDown}
    />
  )
}
