import type { VoiceAction } from '@workbench/shared/polish'
import type { Utterance } from '@workbench/shared/polish-inputs'
import { z } from 'zod'
import { isPaused } from '../../store/settings.ts'
import { clip, fenced } from '../../store/text.ts'
import type { Polish } from '../context.ts'
import { listIn } from '../model-list.ts'
import { latest, unitsIn, unitsSince } from '../units.ts'
import { ACTIONS, LISTENING_RULES } from './actions.ts'

const TIMEOUT_MS = 20_000
const RECENT_REVISIONS = 30

const SYSTEM = `${LISTENING_RULES}
Answer with only a JSON list, which may be empty, of:
{"name":"record_unit","statement":"…","anchors":["anchor_0001"]}
{"name":"update_unit","unit_id":"…","statement":"…"} to correct a unit
{"name":"withdraw_unit","unit_id":"…"} for "never mind" or "undo that"
{"name":"relay_answer","unit_id":"…","answer_text":"…"} when they answer a unit's question`

const action = z.preprocess(
  (given) => ({ name: 'record_unit', ...(given as object) }),
  z.union(Object.entries(ACTIONS).map(([name, schema]) => schema.extend({ name: z.literal(name) }))),
)

/** Has DSH's model turn an utterance into changes to the board. If it fails, the words become one unit as they are. */
export async function interpret(
  { ledger, host, closing }: Polish,
  polishId: string,
  { text, pointed, seconds }: Utterance,
): Promise<VoiceAction[]> {
  const last = pointed.slice(-1).map(({ id }) => id)
  const verbatim: VoiceAction[] = [{ name: 'record_unit', statement: text, anchors: last }]
  if (isPaused(ledger)) return verbatim
  const recent = unitsSince(ledger, polishId, latest(ledger, polishId, 'revision') - RECENT_REVISIONS)
  const units = new Map(
    [...unitsIn(ledger, polishId, ['needs_info']), ...recent].map((unit) => [unit.id, unit]),
  )
  const facts = [
    ...[...units.values()].map(
      ({ id, status, statement, question }) =>
        `Unit ${id} (${status}): ${clip(statement, 200)}${question && ` Question: ${question}`}`,
    ),
    ...pointed.map(({ id, what, at }) => `At ${at.toFixed(1)} s, pointed at ${id}: ${what}`),
    `From 0 to ${seconds.toFixed(1)} s, said: ${text}`,
  ]
  try {
    const signal = AbortSignal.any([closing.signal, AbortSignal.timeout(TIMEOUT_MS)])
    const answer = await host.model.complete({
      system: SYSTEM,
      prompt: fenced(facts.join('\n'), 'page'),
      signal,
    })
    const actions = listIn(answer, action) as VoiceAction[]
    if (actions.some((each) => each.name !== 'record_unit' && !units.has(each.unit_id))) return verbatim
    return actions.map((each) => {
      if (each.name !== 'record_unit') return each
      const known = each.anchors.filter((id) => pointed.some((anchor) => anchor.id === id))
      return { ...each, anchors: known.length > 0 || each.anchors.length === 0 ? known : last }
    })
  } catch {
    return verbatim
  }
}
