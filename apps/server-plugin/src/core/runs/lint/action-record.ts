import { type Document, fieldBlock, fieldOf, type Line, sectionOf } from '../format/document.ts'
import { absentPaths, certainPaths, checkFields, type FieldSpec, pathsIn } from './fields.ts'
import { listed, listedPaths, type Problem, problemIf } from './rule.ts'
import type { Subject } from './subject.ts'

const TITLE = '# Subagent Action Record'

const SECTIONS: Record<string, FieldSpec[]> = {
  Metadata: ['Subagent ID', 'Run ID', 'Phase', 'Purpose', 'Execution Mode', 'Timestamp'].map((name) => ({
    name,
  })),
  'Inputs Provided': [
    { name: 'Current Artifact', needs: 'paths' },
    { name: 'Artifact Content Hash' },
    { name: 'Diff Basis' },
  ],
  'Claimed Actions Taken': [],
  'Claimed File Impact': [],
  'Claimed Artifact Impact': [],
  'Claimed Findings': [],
  'Verification Handoff': [],
}

export function recordInput(record: Document, name: string): Line[] {
  return fieldBlock(sectionOf(record, 'Inputs Provided')?.lines, name)
}

export function recordMetadata(record: Document, name: string): string | undefined {
  return fieldOf(sectionOf(record, 'Metadata')?.lines, name)?.value
}

/** The lines that list what the subagent says it created or modified. */
export function claimedEdits(record: Document): Line[] {
  let inside = false
  return (sectionOf(record, 'Claimed File Impact')?.lines ?? []).filter(({ text }) => {
    if (text.startsWith('###')) inside = /^###\s+(?:Created|Modified)\b/i.test(text)
    return inside
  })
}

export function actionRecordProblems(subject: Subject): Problem[] {
  const { doc, run, world } = subject
  const absent = [
    ...(doc.header.some(({ text }) => text.trim() === TITLE) ? [] : [TITLE]),
    ...Object.keys(SECTIONS).flatMap((title) => (sectionOf(doc, title) ? [] : `## ${title}`)),
  ]
  if (absent.length) {
    const message = `This is not a whole action record: it lacks ${listed(absent.map((heading) => `"${heading}"`))}. recursive_review writes the records; keep other notes out of subagents/.`
    return [{ line: 1, message }]
  }
  const runId = recordMetadata(doc, 'Run ID')
  const handoff = sectionOf(doc, 'Verification Handoff')!
  const edits = claimedEdits(doc)
  const unchanged = world?.changedFiles
    ? certainPaths(subject, edits).filter((path) => !world.isChanged(path))
    : []
  return [
    ...Object.entries(SECTIONS).flatMap(([title, specs]) =>
      checkFields(subject, sectionOf(doc, title)!, specs),
    ),
    ...problemIf(
      runId && runId !== run.id,
      sectionOf(doc, 'Metadata')!.line,
      `The record belongs to another run. Move it there; this run's records say "Run ID: ${run.id}".`,
    ),
    ...absentPaths(subject, recordInput(doc, 'Review Bundle'), 'Review Bundle'),
    ...problemIf(
      unchanged.length,
      edits[0]?.number ?? 1,
      `The record claims edits to ${listedPaths(unchanged)}, which the diff does not touch. List them under "### Reviewed".`,
    ),
    ...problemIf(
      !pathsIn(subject, handoff.lines).size,
      handoff.line,
      'Verification Handoff cites no file. Give the paths to inspect, in backticks.',
    ),
  ]
}
