import type { LineComment } from '@workbench/shared/inputs'
import { type ReactNode, useRef, useState } from 'react'
import { arrowsMoveFocus } from '../../lib/keyboard.ts'
import { t } from '../messages.ts'
import { useAnnotations } from './annotations.tsx'
import { Composer } from './composer.tsx'
import { type LineTarget, sameLine, setComment, usePendingComments } from './drafts.ts'
import { NoteCard, PendingCard } from './note-card.tsx'

type Side = LineComment['side']
export type Line = Omit<LineTarget, 'file'>

const LINE_BUTTON = '.wb-line-button'
const LONGEST_QUOTE = 2000

/** For the element around a file's lines. */
export const walkLines = arrowsMoveFocus(LINE_BUTTON)

/** Puts the focus on the first line in view that takes a comment, or else scrolls to the first of all. */
export function focusLineInView(): void {
  const buttons = [...document.querySelectorAll<HTMLElement>(LINE_BUTTON)]
  const inView = buttons.find((button) => {
    const { top, bottom } = button.getBoundingClientRect()
    const page = button.closest('.wb-page')?.getBoundingClientRect()
    return page && top >= page.top && bottom <= page.bottom
  })
  ;(inView ?? buttons[0])?.focus()
}

interface EditorProps {
  draftKey: string
  target: LineTarget
  saved: string
  onDone: () => void
}

function CommentEditor({ draftKey, target, saved, onDone }: EditorProps): ReactNode {
  const [original] = useState(saved)
  const [body, setBody] = useState(saved)
  const finish = (kept: string): void => {
    // Moving the focus away saves what is typed, so the text to keep is set after it.
    onDone()
    setComment(draftKey, target, kept)
  }
  return (
    <Composer
      label={t(`notes.add.${target.side}`, { line: target.line })}
      placeholder={t('notes.placeholder')}
      submitLabel={t('notes.save')}
      value={body}
      onChange={setBody}
      onBlur={() => setComment(draftKey, target, body)}
      onSubmit={() => finish(body)}
      onCancel={() => finish(original)}
    />
  )
}

/** The line under which a note is shown, `top` for above the file, or null to leave it out. */
export type Anchor = (line: number | undefined, side: Side) => number | 'top' | null

export interface LineNotes {
  /** The button that starts a comment. Only a file's first is a tab stop; arrows reach the others. */
  button: (line: Line, first: boolean) => ReactNode
  /** The notes, pending comments and open editor under a line, or null. */
  under: (line: Pick<Line, 'line' | 'side'>) => ReactNode
  top: ReactNode
}

export function useLineNotes(file: string | undefined, anchor: Anchor): LineNotes {
  const { notes, draftKey } = useAnnotations()
  const pending = usePendingComments(draftKey).filter((comment) => comment.file === file)
  const [editing, setEditing] = useState<LineTarget | null>(null)
  const opener = useRef<HTMLElement | null>(null)

  const cards = new Map<string, ReactNode[]>()
  const add = (line: number | undefined, side: Side, card: (place?: string) => ReactNode): void => {
    const at = anchor(line, side)
    if (at === null) return
    const key = at === 'top' ? at : side + at
    const place = line && at !== line ? t('notes.line', { line }) : undefined
    cards.set(key, [...(cards.get(key) ?? []), card(place)])
  }
  for (const [index, note] of notes.entries()) {
    if (note.file !== file) continue
    add(note.line, note.side ?? 'new', (place) => <NoteCard key={index} note={note} place={place} />)
  }
  if (draftKey !== null) {
    for (const comment of pending.filter((each) => !editing || !sameLine(each, editing))) {
      add(comment.line, comment.side, (place) => (
        <PendingCard
          key={comment.side + comment.line}
          {...{ draftKey, comment, place }}
          onEdit={() => setEditing(comment)}
        />
      ))
    }
    if (editing) {
      const saved = pending.find((comment) => sameLine(comment, editing))?.body ?? ''
      const onDone = (): void => {
        opener.current?.focus({ preventScroll: true })
        setEditing(null)
      }
      add(editing.line, editing.side, () => (
        <CommentEditor key={`editor${editing.line}`} target={editing} {...{ draftKey, saved, onDone }} />
      ))
    }
  }

  const thread = (key: string): ReactNode =>
    cards.has(key) ? <div className="wb-thread">{cards.get(key)}</div> : null
  return {
    top: thread('top'),
    under: ({ line, side }) => thread(side + line),
    button: ({ line, side, quote }, first) =>
      file !== undefined &&
      draftKey !== null && (
        <button
          type="button"
          className="wb-line-button"
          tabIndex={first ? 0 : -1}
          aria-label={t(`notes.add.${side}`, { line })}
          onClick={(event) => {
            opener.current = event.currentTarget
            setEditing({ file, line, side, quote: quote.slice(0, LONGEST_QUOTE) })
          }}
        />
      ),
  }
}
