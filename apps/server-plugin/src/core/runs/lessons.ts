import type { Origin } from '@workbench/shared/learning'
import { PHASE } from '@workbench/shared/phases'
import { type LessonRequest, lessonsFor, settleUses, wasGiven } from '../learning/index.ts'
import type { Runs } from './context.ts'
import type { Inspection } from './state/inspect.ts'
import { titleOf } from './views/title.ts'

const CITED_PATH = /`\/?((?:[\w@.-]+\/)+[\w.-]+|[\w-]+\.\w+)`/g
const MAX_PATHS = 500

const numberOf = (file: string): string => file.split('-', 1)[0]!

function placeOf({ run }: Inspection, type: 'run' | 'review'): Origin {
  return { type, id: run.scope, label: run.id, path: ['runs', run.workspace, run.id] }
}

/** What a run is about: its request and locked requirements, and the files that its artifacts name. */
export function taskOf(inspection: Inspection, file: string): LessonRequest {
  const { run, folder, records, statuses } = inspection
  const locked = statuses.get(PHASE.requirements)?.state === 'locked'
  const source = (locked && folder.artifacts.get(PHASE.requirements)?.doc.text) || ''
  const requirements = /^## Requirements\n([^]*?)^## /m.exec(source)?.[1]
  const cited = [...folder.artifacts.values()].flatMap(({ doc }) =>
    [...doc.text.matchAll(CITED_PATH)].map((match) => match[1]!),
  )
  return {
    text: [titleOf(inspection), records.meta?.request, requirements].filter(Boolean).join('\n'),
    changedPaths: [...new Set(cited)].filter((path) => !path.startsWith('.recursive/')).slice(0, MAX_PATHS),
    phase: numberOf(file),
    workspace: run.root,
    sessionId: run.sessionId,
  }
}

/** The lessons for a phase. One that the run has had is only named, unless its agent may have lost it. */
export function phaseLessons(
  { learning }: Runs,
  inspection: Inspection,
  file: string,
  { afresh }: { afresh: boolean },
): string {
  const [task, place] = [taskOf(inspection, file), placeOf(inspection, 'run')]
  const named: string[] = []
  const { text } = lessonsFor(learning, {
    ...task,
    holds(lesson) {
      if (afresh || !wasGiven(learning, lesson, place)) return false
      if (!wasGiven(learning, lesson, place, task.phase)) named.push(lesson.id)
      return true
    },
    givenTo: place,
    recordHeld: true,
  })
  return [text, named.length > 0 && `These lessons still apply: ${named.join(', ')}.`]
    .filter(Boolean)
    .join('\n')
}

export function reviewLessons(
  { learning }: Runs,
  inspection: Inspection,
  file: string,
  changedPaths: string[],
): string {
  const givenTo = placeOf(inspection, 'review')
  return lessonsFor(learning, { ...taskOf(inspection, file), changedPaths, givenTo }).text
}

export function settleLessons({ learning }: Runs, inspection: Inspection): void {
  const statuses = [...inspection.statuses.values()].filter(({ state }) => state !== 'skipped')
  const byNumber = Map.groupBy(statuses, ({ file }) => numberOf(file))
  const locked = [...byNumber].filter(([, files]) => files.every(({ state }) => state === 'locked'))
  settleUses(
    learning,
    placeOf(inspection, 'run'),
    locked.map(([number]) => number),
  )
}
