import type { LineComment } from '@workbench/shared/inputs'
import { createContext, type ReactNode, useContext, useMemo } from 'react'
import { actorName } from '../actor-name.ts'
import type { Tone } from '../badge.tsx'

/** Something said about a place in a file: a finding, or a comment that was sent. */
export interface LineNote {
  file: string
  line?: number | undefined
  side?: LineComment['side']
  tone: Tone
  /** Its severity or its author. */
  label: string
  title?: string
  body: string
}

interface Annotations {
  notes: LineNote[]
  /** The draft that new comments go to. Null where lines take none. */
  draftKey: string | null
}

const NONE: Annotations = { notes: [], draftKey: null }
const AnnotationsContext = createContext(NONE)

export function useAnnotations(): Annotations {
  return useContext(AnnotationsContext)
}

/** Shows `notes`, with those from further out, in every Markdown file and diff inside it. */
export function Annotated({
  notes,
  draftKey,
  children,
}: Partial<Annotations> & { children: ReactNode }): ReactNode {
  const outer = useAnnotations()
  const value = useMemo(
    () => ({
      notes: [...(notes ?? []), ...outer.notes],
      draftKey: draftKey === undefined ? outer.draftKey : draftKey,
    }),
    [notes, draftKey, outer],
  )
  return <AnnotationsContext.Provider value={value}>{children}</AnnotationsContext.Provider>
}

/** For other versions of the same files, whose line numbers mean something else. */
export function Unannotated({ children }: { children: ReactNode }): ReactNode {
  return <AnnotationsContext.Provider value={NONE}>{children}</AnnotationsContext.Provider>
}

export function commentNote({ file, line, side, body }: LineComment, by: string): LineNote {
  return { file, line, side, body, tone: 'info', label: actorName(by) }
}
