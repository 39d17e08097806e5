import { type FormEvent, type ReactNode, useId, useLayoutEffect, useRef } from 'react'
import { isSubmit } from '../lib/keyboard.ts'
import { Button, IconButton } from './button.tsx'
import { t } from './messages.ts'
import { Failure } from './notice.tsx'

interface DialogProps {
  title: string
  wide?: boolean
  onClose: () => void
  children: ReactNode
}

/** A modal dialog, open for as long as it is mounted. */
export function Dialog({ title, wide = false, onClose, children }: DialogProps): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null)
  const titleId = useId()
  useLayoutEffect(() => {
    const element = dialog.current
    element?.showModal()
    const field = element?.querySelector<HTMLElement>('input:not([type="radio"]), :checked, textarea, select')
    // A form with no field still needs the focus, or its keys would not reach it.
    const first = field ?? element?.querySelector<HTMLElement>('form button')
    first?.focus()
    // Closing before the element goes hands the focus back to whatever opened it.
    return () => element?.close()
  }, [])
  return (
    <dialog ref={dialog} className="wb-dialog" data-wide={wide} aria-labelledby={titleId} onClose={onClose}>
      <div className="wb-dialog-title">
        <h2 id={titleId}>{title}</h2>
        <IconButton icon="close" label={t('close')} onClick={onClose} />
      </div>
      <div className="wb-dialog-body">{children}</div>
    </dialog>
  )
}

interface FormDialogProps extends DialogProps {
  submitLabel: string
  danger?: boolean
  /** The mutation that `onSubmit` starts. */
  action: { isPending: boolean; error: unknown }
  onSubmit: () => void
}

export function FormDialog(props: FormDialogProps): ReactNode {
  const { submitLabel, danger, action, onSubmit, children, ...dialog } = props
  const submit = (event: FormEvent): void => {
    event.preventDefault()
    if (!action.isPending) onSubmit()
  }
  return (
    <Dialog {...dialog}>
      <form
        className="wb-stack"
        onSubmit={submit}
        onKeyDown={(event) => isSubmit(event) && event.currentTarget.requestSubmit()}
      >
        {children}
        <div className="wb-dialog-actions">
          <Failure error={action.error} />
          <Button onClick={dialog.onClose}>{t('cancel')}</Button>
          <Button type="submit" variant={danger ? 'danger' : 'primary'} busy={action.isPending}>
            {submitLabel}
          </Button>
        </div>
      </form>
    </Dialog>
  )
}
