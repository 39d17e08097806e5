import { MAX_STATEMENT_CHARS, type Mode, type UnitSummary } from '@workbench/shared/polish'
import type { Payload } from '@workbench/shared/polish-live'
import { picturesTaken, takePicture } from './capture/pictures.ts'
import { recentProblems } from './capture/telemetry.ts'
import { flush, send } from './channel/outbox.ts'
import { request } from './channel/request.ts'
import { putUnit } from './channel/stream.ts'
import { boundsOf, type Mark } from './marks.ts'
import { currentRoute, newId, now, pause, state, update } from './store.ts'

/** With the longest anchors, this many still fit in one body. */
export const MAX_MARKS = 8
const MAX_WAIT_MS = 1500

/** Shows a unit before the host has it. */
export function showUnit({ id, statement, anchors }: Payload<'unit'>): void {
  const places = anchors.map(({ selector }) => selector)
  const blank = { number: 0, note: '', guess: '', question: '', undoable: false }
  putUnit({ id, statement, places, status: 'initial', ...blank })
}

function annotate({ kind, points, anchor }: Mark): string[] {
  if (kind === 'pick') return []
  const id = newId('a')
  send('annotation', { id, kind: kind === 'pin' ? 'pin' : 'stroke', points, bbox: boundsOf(points), anchor })
  return [id]
}

export function addUnit(statement: string, given: Mark[], said = '', clipId?: string): string {
  const marks = given.slice(-MAX_MARKS)
  const bare = state.choices?.profile === 'anchors_transcript_only'
  const t = now()
  const payload = {
    id: newId('u'),
    statement: statement.slice(0, MAX_STATEMENT_CHARS),
    transcript_excerpt: said.slice(0, MAX_STATEMENT_CHARS),
    route: currentRoute(),
    anchors: marks.map(({ anchor }) => anchor),
    evidence: {
      frame_ids: bare ? [] : [takePicture(marks)],
      annotation_ids: bare ? [] : marks.flatMap(annotate),
      transcript_span: { t_start: marks[0]?.anchor.t ?? t, t_end: t },
      telemetry_window: bare ? undefined : { t_start: 0, t_end: t, events: recentProblems() },
      audio_clip_id: clipId,
    },
    status: 'initial',
  }
  send('unit', payload)
  showUnit(payload)
  update({
    awaited: [...state.awaited, payload.id],
    marks: state.marks.filter((mark) => !marks.some(({ id }) => id === mark.id)),
  })
  return payload.id
}

export function rewordUnit(unit: UnitSummary, statement: string, marks: Mark[] = []): void {
  send('unit_update', { unit_id: unit.id, statement, anchors_add: marks.map(({ anchor }) => anchor) })
  putUnit({ ...unit, statement })
}

export function withdrawUnit(unit: UnitSummary): void {
  send('unit_withdraw', { unit_id: unit.id })
  if (unit.status === 'initial') putUnit({ ...unit, status: 'withdrawn' })
}

export function answerUnit(unit: UnitSummary, text: string): void {
  send('answer', { unit_id: unit.id, text })
  putUnit({ ...unit, status: 'triaging', question: '', note: '' })
}

export function setMode(mode: Mode): void {
  send('mode', { mode })
  update({ mode })
}

/** Releases the units that wait, once a sentence that is under way and their pictures have had a moment. */
export async function checkpoint(trigger: Payload<'checkpoint'>['trigger']): Promise<void> {
  const deadline = now() + MAX_WAIT_MS
  while (now() < deadline && (state.mic === 'speaking' || state.heard.length > 0 || !picturesTaken()))
    await pause(50)
  send('checkpoint', { id: newId('c'), trigger, mode: state.mode })
}

/** Ends the session. A unit that the person does not confirm is withdrawn, and undone if it was applied. */
export async function finish(units: UnitSummary[], rejected: string[]): Promise<void> {
  for (const { id } of units.toReversed()) {
    const wanted = !rejected.includes(id)
    send('unit_update', { unit_id: id, confirmed: { element: wanted, change: wanted } })
  }
  update({ confirming: false, finishing: true, tool: null, marks: [] })
  await checkpoint('final')
  await flush()
  // The final checkpoint is stored by now, and ends the session by itself.
  await request('/session/end', {}).catch(() => undefined)
}
