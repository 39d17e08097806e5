import type { Finding, Review, ReviewFinding } from '@workbench/shared/runs'
import type { ReactNode } from 'react'
import { localized } from '../../../lib/phrases.ts'
import { hrefOf, type Path } from '../../../lib/route.ts'
import type { Tone } from '../../../ui/badge.tsx'
import type { LineNote } from '../../../ui/notes/annotations.tsx'
import { NoteCard, placeOf } from '../../../ui/notes/note-card.tsx'
import { term } from '../vocabulary.ts'

const TONES: Record<Finding['severity'] | ReviewFinding['severity'], Tone> = {
  error: 'bad',
  warning: 'warn',
  blocker: 'bad',
  major: 'warn',
  minor: 'neutral',
}

export function findingNote({ file, line, rule, severity, message }: Finding): LineNote {
  return { file, line, tone: TONES[severity], label: term(severity), title: rule, body: localized(message) }
}

export function reviewNote({ file = '', line, severity, title, detail }: ReviewFinding): LineNote {
  return { file, line, tone: TONES[severity], label: term(severity), title, body: detail }
}

/** The findings of each review's last verdict. Those of earlier rounds point at lines that have since moved. */
export function latestReviewNotes(runId: string, reviews: Review[]): LineNote[] {
  const findings = reviews.flatMap(({ rounds }) => rounds.findLast((round) => round.verdict)?.findings ?? [])
  // A reviewer names an artifact from the repository's root, and the views name it from the run's folder.
  return findings
    .map(reviewNote)
    .map((note) => ({ ...note, file: note.file.replace(`.recursive/run/${runId}/`, '') }))
}

interface NoteListProps {
  notes: LineNote[]
  /** Where a note's file can be read, if anywhere. */
  pathOf?: (file: string) => Path | undefined
}

/** Notes away from their lines, each naming its place. */
export function NoteList({ notes, pathOf }: NoteListProps): ReactNode {
  const place = (note: LineNote): ReactNode => {
    const path = pathOf?.(note.file)
    return path ? (
      <a className="wb-link" href={hrefOf(path)}>
        {placeOf(note)}
      </a>
    ) : (
      placeOf(note)
    )
  }
  return (
    <div className="wb-thread">
      {notes.map((note, index) => (
        <NoteCard key={index} note={note} place={place(note)} />
      ))}
    </div>
  )
}
