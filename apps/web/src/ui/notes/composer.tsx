import { type KeyboardEvent, type ReactNode, useEffect, useRef } from 'react'
import { isSubmit, SUBMIT_KEYS } from '../../lib/keyboard.ts'
import { Button } from '../button.tsx'
import { t } from '../messages.ts'

interface ComposerProps {
  label: string
  placeholder: string
  value: string
  submitLabel: string
  busy?: boolean
  /** Shown beside the buttons. */
  hint?: ReactNode
  onChange: (value: string) => void
  onSubmit: () => void
  onCancel: () => void
  onBlur?: () => void
}

/** A text box that takes the focus when it appears, submits on Ctrl+Enter and cancels on Escape. */
export function Composer(props: ComposerProps): ReactNode {
  const {
    label,
    placeholder,
    value,
    submitLabel,
    busy = false,
    hint,
    onChange,
    onSubmit,
    onCancel,
    onBlur,
  } = props
  const input = useRef<HTMLTextAreaElement>(null)
  useEffect(() => {
    input.current?.focus()
    input.current?.setSelectionRange(input.current.value.length, input.current.value.length)
  }, [])
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.nativeEvent.isComposing) return
    if (event.key === 'Escape') onCancel()
    if (!isSubmit(event)) return
    event.preventDefault()
    if (!busy) onSubmit()
  }
  return (
    <div className="wb-composer">
      <textarea
        ref={input}
        rows={2}
        maxLength={20_000}
        aria-label={label}
        placeholder={placeholder}
        value={value}
        onChange={(event) => onChange(event.target.value)}
        onKeyDown={onKeyDown}
        onBlur={onBlur}
      />
      {/* The focus stays in the text, so that nothing moves between press and release. */}
      <div className="wb-row" onMouseDown={(event) => event.preventDefault()}>
        <small className="wb-grow">{hint}</small>
        <Button variant="ghost" onClick={onCancel}>
          {t('cancel')}
        </Button>
        <Button variant="primary" keys={SUBMIT_KEYS} busy={busy} onClick={onSubmit}>
          {submitLabel}
        </Button>
      </div>
    </div>
  )
}
