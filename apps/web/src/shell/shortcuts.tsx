import { type ReactNode, useState } from 'react'
import { SEARCH_KEYS, SUBMIT_KEYS, useShortcuts } from '../lib/keyboard.ts'
import { IconButton } from '../ui/button.tsx'
import { Dialog } from '../ui/dialog.tsx'
import { focusLineInView } from '../ui/notes/line-notes.tsx'
import { t } from './messages.ts'

const SHORTCUTS = [
  ['keys.search', [SEARCH_KEYS]],
  ['keys.area', ['[', ']']],
  ['keys.move', ['J', 'K']],
  ['keys.answer', ['1', '2', '3']],
  ['keys.submit', [SUBMIT_KEYS]],
  ['keys.together', ['B']],
  ['keys.tick', ['X', 'A']],
  ['keys.line', ['C']],
  ['keys.lines', ['↑', '↓', '↵']],
  ['keys.cancel', ['Esc']],
  ['keys.filter', ['/']],
  ['keys.create', ['N']],
  ['keys.help', ['?']],
] as const

/** The keys that work in every area, and the list of all keys. */
export function Shortcuts(): ReactNode {
  const [open, setOpen] = useState(false)
  useShortcuts({ '?': () => setOpen(true), c: focusLineInView })
  return (
    <>
      <IconButton icon="keyboard" label={t('keys.title')} onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={t('keys.title')} onClose={() => setOpen(false)}>
          <ul className="wb-stack">
            {SHORTCUTS.map(([meaning, keys]) => (
              <li key={meaning} className="wb-row">
                <span className="wb-grow">{t(meaning)}</span>
                {keys.map((key) => (
                  <kbd key={key}>{key}</kbd>
                ))}
              </li>
            ))}
          </ul>
        </Dialog>
      )}
    </>
  )
}
