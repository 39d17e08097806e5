import type { ButtonHTMLAttributes, ReactNode } from 'react'
import { useHost } from '../lib/host.ts'
import { useShortcuts } from '../lib/keyboard.ts'
import { closePanel } from '../lib/route.ts'
import { Icon, type IconName, Spinner } from './icon.tsx'
import { t } from './messages.ts'
import { toast } from './toast.tsx'

interface ButtonProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  variant?: 'primary' | 'outline' | 'ghost' | 'danger'
  icon?: IconName
  /** Shows progress and ignores clicks, but keeps the focus, which `disabled` would drop. */
  busy?: boolean
  /** The shortcut to show beside the label. */
  keys?: string
}

export function Button({ variant = 'outline', icon, busy, keys, children, ...rest }: ButtonProps): ReactNode {
  return (
    <button
      type="button"
      className="wb-button"
      data-variant={variant}
      aria-disabled={busy}
      {...rest}
      onClick={busy ? (event) => event.preventDefault() : rest.onClick}
    >
      {busy ? <Spinner /> : icon && <Icon name={icon} size={14} />}
      {children}
      {keys && <kbd aria-hidden>{keys}</kbd>}
    </button>
  )
}

/** A view's main button, which `N` presses. */
export function CreateButton({ onClick, children }: { onClick: () => void; children: string }): ReactNode {
  useShortcuts({ n: onClick })
  return (
    <Button variant="primary" icon="plus" keys="N" onClick={onClick}>
      {children}
    </Button>
  )
}

export function IconButton(props: { icon: IconName; label: string; onClick: () => void }): ReactNode {
  const { icon, label, onClick } = props
  return (
    <button type="button" className="wb-icon-button" aria-label={label} title={label} onClick={onClick}>
      <Icon name={icon} />
    </button>
  )
}

export function CopyButton({ text }: { text: string }): ReactNode {
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text)
      toast(t('copied'))
    } catch {
      toast(t('copyFailed'))
    }
  }
  return (
    <Button icon="copy" onClick={() => void copy()}>
      {t('copy')}
    </Button>
  )
}

/** Leaves the panel for a session in DSH. */
export function SessionButton({ sessionId, children }: { sessionId: string; children: string }): ReactNode {
  const show = (): void =>
    useHost.getState().showSession(sessionId) ? closePanel() : toast(t('sessionGone'))
  return (
    <Button icon="comment" onClick={show}>
      {children}
    </Button>
  )
}
