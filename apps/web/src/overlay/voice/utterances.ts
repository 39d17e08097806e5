import { MAX_STATEMENT_CHARS, type VoiceAction } from '@workbench/shared/polish'
import { send } from '../channel/outbox.ts'
import { request } from '../channel/request.ts'
import { describe, type Mark } from '../marks.ts'
import { newId, now, state, update } from '../store.ts'
import { addUnit, answerUnit, checkpoint, rewordUnit, withdrawUnit } from '../units.ts'

const SILENCE_MS = 2500

/** An utterance, with what was pointed at while it was said. */
export interface Heard {
  text: string
  start: number
  end: number
  marks: Mark[]
  clipId?: string | undefined
}

let silence: ReturnType<typeof setTimeout> | undefined
let interpreting = false

/** Releases the spoken units once the person has been quiet for a while. */
export function awaitSilence(since = now()): void {
  clearTimeout(silence)
  silence = setTimeout(
    () => {
      const busy = state.mic === 'speaking' || state.heard.length > 0
      if (busy) awaitSilence()
      else if (state.units.some(({ status }) => status === 'initial')) void checkpoint('silence')
    },
    since + SILENCE_MS - now(),
  )
}

export function setSpeaking(speaking: boolean): void {
  if (state.mic !== 'off') update({ mic: speaking ? 'speaking' : 'listening' })
}

export function transcript(role: 'riffer' | 'interviewer', text: string, start = now(), end = now()): void {
  send('transcript', {
    id: newId('t'),
    role,
    text: text.slice(0, MAX_STATEMENT_CHARS),
    t_start: start,
    t_end: end,
    final: true,
  })
  update({ caption: text })
}

/** Carries out what a model made of the person's words, and returns what the interviewer is told. */
export function act(
  action: VoiceAction,
  { text, marks, clipId }: Pick<Heard, 'text' | 'marks' | 'clipId'>,
): object {
  const named = (ids: string[] = []): Mark[] => marks.filter(({ id }) => ids.includes(id))
  const record = (statement: string, chosen: Mark[]): object => ({
    ok: true,
    unit_id: addUnit(statement, chosen, text, clipId),
  })
  if (action.name === 'record_unit') {
    const chosen = named(action.anchors)
    return record(
      action.statement,
      chosen.length > 0 ? chosen : marks.filter(({ id }) => state.marks.some((mark) => mark.id === id)),
    )
  }
  const unit = state.units.find(({ id }) => id === action.unit_id)
  if (!unit) return { ok: false, reason: 'unknown_unit' }
  if (action.name === 'withdraw_unit') withdrawUnit(unit)
  else if (action.name === 'relay_answer') answerUnit(unit, action.answer_text)
  else if (unit.status === 'initial')
    rewordUnit(unit, action.statement ?? unit.statement, named(action.anchors_add))
  else {
    const statement = `${action.statement ?? unit.statement} (follows #${unit.number} at ${unit.places.join(', ')})`
    return record(statement, named(action.anchors_add))
  }
  return { ok: true }
}

async function actionsFor({ text, start, end, marks }: Heard): Promise<VoiceAction[]> {
  const pointed = marks.map((mark) => ({
    id: mark.id,
    what: describe(mark),
    at: (mark.anchor.t - start) / 1000,
  }))
  try {
    return await (await request('/interpret', { text, pointed, seconds: (end - start) / 1000 })).json()
  } catch {
    return [{ name: 'record_unit', statement: text, anchors: marks.slice(-1).map(({ id }) => id) }]
  }
}

/** Turns the utterances that wait into units, in the order in which they were said. */
export async function interpretHeard(): Promise<void> {
  if (interpreting) return
  interpreting = true
  for (let heard = state.heard[0]; heard; heard = state.heard[0]) {
    for (const action of await actionsFor(heard)) act(action, heard)
    update({ heard: state.heard.slice(1) })
    awaitSilence(heard.end)
  }
  interpreting = false
}

export function hear(heard: Heard): void {
  if (!heard.text.trim()) return
  transcript('riffer', heard.text, heard.start, heard.end)
  update({ heard: [...state.heard, heard] })
  void interpretHeard()
}
