import type { Finding, Review, ReviewFinding } from '@workbench/shared/runs'
import type { ReactNode } from 'react'
import type { Tone } from '../../../ui/badge.tsx'
import type { LineNote } from '../../../ui/notes/annotations.tsx'
import { term } from '../vocabulary.ts'
import { NoteCard, placeOf } from '../../../ui/notes/note-card.tsx'

const TONES: Record<Finding['severity'] | ReviewFinding['severity'], Tone> = {
  error: 'bad',
  warning: 'warn',
  blocker: 'bad',
  major: 'warn',
  minor: 'neutral',
}

export function findingNote({ file, line, rule, severity, message }: Finding): LineNote {
  return { file, line, tone: TONES[severity], label: term(severity), title: rule, body: message }
}

export function reviewNote({ file = '', line, severity, title, detail }: ReviewFinding): LineNote {
  return { file, line, tone: TONES[severity], label: term(severity), title, body: detail }
}

/** The findings of each review's last verdict. Those of earlier rounds point at lines that have since moved. */
export function latestReviewNotes(reviews: Review[]): LineNote[] {
  return reviews.flatMap(
    ({ rounds }) => rounds.findLast((round) => round.verdict)?.findings.map(reviewNote) ?? [],
  )
}

/** Notes away from their lines, each naming its place. */
export function NoteList({ notes }: { notes: LineNote[] }): ReactNode {
  return (
    <div className="wb-thread">
      {notes.map((note, index) => (
        <NoteCard key={index} note={note} place={placeOf(note)} />
      ))}
    </div>
  )
}
