import { LIVE } from '@workbench/shared/polish'
import type { Envelope, EnvelopeType, Payload } from '@workbench/shared/polish-live'
import { t } from '../messages.ts'
import { now, pause, state, update, withoutImage } from '../store.ts'
import { Refusal, request, retryDelay } from './request.ts'

let flushing: Promise<void> | undefined

function sizeOf(value: unknown): number {
  return new Blob([JSON.stringify(value)]).size
}

/** The next body: a frame alone, or as many other envelopes as fit. */
function nextBody([first, ...rest]: Envelope[]): Envelope[] {
  const body = [first!]
  let size = sizeOf(body)
  for (const envelope of first!.type === 'frame' ? [] : rest) {
    size += sizeOf(envelope) + 1
    if (envelope.type === 'frame' || size > LIVE.maxBytes) break
    body.push(envelope)
  }
  return body
}

/** Empties an envelope that the host will never take. Its number stays, or all after it would wait for ever. */
function giveUp(envelope: Envelope, { status, message }: Refusal): void {
  const hasImage = envelope.type === 'frame' && envelope.payload.jpeg_base64
  const emptied: Envelope = hasImage
    ? withoutImage(envelope, status === 507 ? 'quota' : 'oversize')
    : { ...envelope, type: 'stream_state', payload: { state: 'streaming' } }
  update({ outbox: state.outbox.map((each) => (each === envelope ? emptied : each)) })
  if (!hasImage) update({ notice: t('refused', message) })
  if (envelope.type === 'unit')
    update({
      text: envelope.payload.statement,
      units: state.units.filter(({ id }) => id !== envelope.payload.id),
    })
}

async function drain(): Promise<void> {
  for (let failures = 0; state.outbox.length > 0 && state.token;) {
    const body = nextBody(state.outbox)
    try {
      const { acked_seq: acked } = await (await request('/events', body)).json()
      if (acked < body[0]!.seq) throw new Error('A gap')
      update({ outbox: state.outbox.filter(({ seq }) => seq > acked), online: true })
      failures = 0
    } catch (error) {
      const status = error instanceof Refusal ? error.status : 0
      if (status === 410) return update({ outbox: [] })
      if ([400, 413, 507].includes(status))
        giveUp(body.find(({ seq }) => seq === (error as Refusal).seq) ?? body[0]!, error as Refusal)
      else update({ online: false })
      await pause(retryDelay(failures++))
    }
  }
}

/** Settles when the host has all that was sent. */
export function flush(): Promise<void> {
  // Started a tick later, so that envelopes that are sent together travel together.
  return (flushing ??= pause(0)
    .then(drain)
    .finally(() => (flushing = undefined)))
}

/** Queues an envelope. It is stored before it leaves, so neither a reload nor a lost connection drops it. */
export function send<Type extends EnvelopeType>(type: Type, payload: Payload<Type>): void {
  if (!state.choices || state.outcome) return
  const seq = state.seq + 1
  const envelope = { schema_version: LIVE.version, session_id: state.streamId, seq, t: now(), type, payload }
  update({ seq, outbox: [...state.outbox, envelope as Envelope] })
  void flush()
}
