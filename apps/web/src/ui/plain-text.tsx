import type { ReactNode } from 'react'
import { t } from './messages.ts'

const LONGEST_SHOWN = 200_000
const TERMINAL_CODES = new RegExp(`${String.fromCharCode(27)}\\[[0-9;?]*[A-Za-z]`, 'g')

/** A log or other preformatted text. A long one keeps its end, where a command reports its result. */
export function PlainText({ text }: { text: string }): ReactNode {
  return (
    <>
      {text.length > LONGEST_SHOWN && <small>{t('textCut')}</small>}
      <pre className="wb-plain-text" tabIndex={0}>
        {text.slice(-LONGEST_SHOWN).replace(TERMINAL_CODES, '') || t('emptyText')}
      </pre>
    </>
  )
}
