import type { Feedback, LineComment } from '@workbench/shared/inputs'
import { create } from 'zustand'
import { persist } from 'zustand/middleware'

export type LineTarget = Omit<LineComment, 'body'>

const NOTHING: Feedback = { note: '', comments: [] }

/** Feedback that is typed and not yet sent, by what it is about. It outlives a reload. */
const useDrafts = create(persist<Record<string, Feedback>>(() => ({}), { name: 'dsh-workbench.drafts' }))

function change(key: string, update: (draft: Feedback) => Feedback): void {
  const { [key]: before = NOTHING, ...others } = useDrafts.getState()
  const after = update(before)
  useDrafts.setState(after.note || after.comments.length > 0 ? { ...others, [key]: after } : others, true)
}

export function sameLine(one: LineTarget, other: LineTarget): boolean {
  return one.file === other.file && one.line === other.line && one.side === other.side
}

export function useDraft(key: string): Feedback {
  return useDrafts((drafts) => drafts[key] ?? NOTHING)
}

export function usePendingComments(key: string | null): LineComment[] {
  return useDrafts((drafts) => ((key !== null && drafts[key]) || NOTHING).comments)
}

export function setNote(key: string, note: string): void {
  change(key, (draft) => ({ ...draft, note }))
}

/** A line has one pending comment. A blank body removes it. */
export function setComment(key: string, target: LineTarget, body: string): void {
  change(key, (draft) => {
    const others = draft.comments.filter((comment) => !sameLine(comment, target))
    return { ...draft, comments: body.trim() ? [...others, { ...target, body: body.trim() }] : others }
  })
}

export function clearDraft(key: string): void {
  change(key, () => NOTHING)
}

export function hasFeedback({ note, comments }: Feedback): boolean {
  return note.trim() !== '' || comments.length > 0
}
