import type { Envelope, Payload } from '@workbench/shared/polish-live'
import { redactSecrets } from '../../learning/secrets.ts'
import { clip } from '../../store/text.ts'
import type { Polish } from '../context.ts'
import { keepEvidence } from '../evidence.ts'
import { recoverPage } from '../loop/page-lost.ts'
import { answer, beginFinish, changeMode, release, withdraw } from '../loop/release.ts'
import type { Session } from '../records.ts'
import { latest, type Place, saveUnit, settle, type Unit, unitsIn, unitWithId } from '../units.ts'
import { placesOf } from './places.ts'

const MAX_PROBLEMS = 8
const MAX_PLACES = 20
const MAX_PATH_POINTS = 12

/** What an envelope does, inside the transaction that acknowledges it. */
type Effect = (session: Session) => unknown

async function problemsOf({ evidence }: Payload<'unit'>): Promise<string[]> {
  const lines = (evidence.telemetry_window?.events ?? []).flatMap(
    ({ type, message, method, url, status }) => {
      if (type === 'console_error') return `Console error: ${String(message)}`
      const failed = type === 'network_request' && (status === 0 || Number(status) >= 400)
      return failed
        ? `Failed request: ${String(method)} ${String(url)} (${Number(status) || 'no answer'})`
        : []
    },
  )
  const recent = [...new Set(lines)].slice(-MAX_PROBLEMS)
  return recent.map((line) => clip(redactSecrets(line), 400))
}

/** A model that cannot see gets a drawing as a path across the element under it. */
function describeAnnotation({ kind, points, anchor, text }: Payload<'annotation'>): string {
  const step = Math.ceil(points.length / MAX_PATH_POINTS)
  const path = points
    .filter((_point, index) => index % step === 0 || index === points.length - 1)
    .map(({ x, y }) => `(${Math.round(x - anchor.rect.x)}, ${Math.round(y - anchor.rect.y)})`)
  const what = kind === 'pin' ? 'Pin at' : 'Drawn line through'
  return `${what} ${path.join(' ')}, in px from the top left of ${anchor.selector}${text ? `: ${text}` : ''}`
}

function addUnit(
  { ledger, config }: Polish,
  session: Session,
  payload: Payload<'unit'>,
  found: Pick<Unit, 'places' | 'problems'>,
): void {
  if (unitWithId(ledger, session.id, payload.id)) return
  const unit = saveUnit(ledger, {
    polishId: session.id,
    id: payload.id,
    number: latest(ledger, session.id, 'number') + 1,
    status: 'initial',
    statement: payload.statement,
    said: payload.transcript_excerpt,
    route: payload.anchors[0]?.route ?? payload.route,
    frameIds: payload.evidence.frame_ids,
    annotationIds: payload.evidence.annotation_ids,
    clipId: payload.evidence.audio_clip_id ?? '',
    ...found,
    note: '',
    guess: '',
    question: '',
    answers: [],
    owed: null,
    mode: session.mode,
    agentId: null,
    reminded: false,
    breakage: null,
  })
  const { maxUnits } = config.polish
  if (unit.number > maxUnits)
    settle(ledger, unit, 'blocked', {
      note: `A session takes ${maxUnits} units. Press Done and start another.`,
    })
  else if (session.phase === 'finishing') release(ledger, session, [unit], 'final')
  else if (session.mode === 'instant') release(ledger, session, [unit], 'instant')
}

function updateUnit(
  polish: Polish,
  session: Session,
  unit: Unit,
  update: Payload<'unit_update'>,
  added: Place[],
): void {
  const { statement = unit.statement, confirmed } = update
  if (confirmed && !(confirmed.element && confirmed.change)) withdraw(polish, session, unit)
  else if (unit.status === 'initial')
    saveUnit(polish.ledger, unit, { statement, places: [...unit.places, ...added].slice(0, MAX_PLACES) })
  else if (statement !== unit.statement)
    saveUnit(polish.ledger, unit, { note: `It had been sent before this rewording came: ${statement}` })
}

/** Does the slow part of an envelope, such as finding its source, and returns the rest. */
export async function effectOf(
  polish: Polish,
  polishId: string,
  { type, payload }: Envelope,
): Promise<Effect> {
  const { ledger } = polish
  const onUnit =
    (id: string | undefined, act: (session: Session, unit: Unit) => unknown): Effect =>
    (session) => {
      const unit = id === undefined ? undefined : unitWithId(ledger, polishId, id)
      if (unit) act(session, unit)
    }
  switch (type) {
    case 'unit': {
      const found = {
        places: await placesOf(polish, polishId, payload.anchors),
        problems: await problemsOf(payload),
      }
      return (session) => addUnit(polish, session, payload, found)
    }
    case 'unit_update': {
      const added = await placesOf(polish, polishId, payload.anchors_add ?? [])
      return onUnit(payload.unit_id, (session, unit) => updateUnit(polish, session, unit, payload, added))
    }
    case 'unit_withdraw':
      return onUnit(payload.unit_id, (session, unit) => withdraw(polish, session, unit))
    case 'answer':
      return onUnit(payload.unit_id, (session, unit) => answer(ledger, session, unit, payload.text))
    case 'annotation':
      return (session) => {
        keepEvidence(ledger, polishId, 'annotation', payload.id, describeAnnotation(payload))
        onUnit(payload.unit_id, (_session, unit) =>
          saveUnit(ledger, unit, { annotationIds: [...new Set([...unit.annotationIds, payload.id])] }),
        )(session)
      }
    case 'frame':
      return () => {
        if (typeof payload.hash !== 'string') return
        keepEvidence(ledger, polishId, 'frame', payload.id, payload.hash)
        for (const id of payload.after_units ?? []) keepEvidence(ledger, polishId, 'after', id, payload.hash)
      }
    case 'mode':
      return (session) => changeMode(ledger, session, payload.mode)
    case 'checkpoint':
      return (before) => {
        if (payload.trigger === 'final') return beginFinish(ledger, before)
        const session = changeMode(ledger, before, payload.mode)
        release(ledger, session, unitsIn(ledger, polishId, ['initial']), payload.trigger)
      }
    case 'stream_state': {
      const message = payload.broken && redactSecrets(payload.broken.message)
      return (session) => payload.broken?.unit_ids.forEach((id) => recoverPage(ledger, session, id, message!))
    }
    default:
      return () => undefined
  }
}
