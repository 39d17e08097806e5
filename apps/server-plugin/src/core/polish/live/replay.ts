import { randomUUID } from 'node:crypto'
import { WorkbenchError } from '@workbench/shared/errors'
import { LIVE, type ReplayProfile } from '@workbench/shared/polish'
import type { Envelope } from '@workbench/shared/polish-live'
import type { Ledger } from '../../store/ledger.ts'
import { findSession } from '../records.ts'

const TELEMETRY = ['click', 'navigation', 'network_request', 'console_error']
const TIMEOUT_MS = 30_000

function keeps(profile: ReplayProfile, { type, payload }: Envelope): boolean {
  if (profile === 'everything') return true
  if (type === 'frame') return profile === 'strokes_composite' && payload.kind === 'composite'
  return type === 'annotation' ? profile === 'strokes_composite' : !TELEMETRY.includes(type)
}

/** A session's envelopes as a new stream, with only the evidence of a profile and no reference to any other. */
export function* eventLog(ledger: Ledger, polishId: string, profile: ReplayProfile): Generator<Envelope> {
  const kept = ledger
    .all<{ envelope: string }>(
      `SELECT envelope FROM polish_events JOIN polish_pages USING (token_hash, polish_id)
       WHERE polish_id = ? AND seq <= acked ORDER BY max(id) OVER (PARTITION BY token_hash ORDER BY seq), seq`,
      findSession(ledger, polishId).id,
    )
    .map(({ envelope }) => JSON.parse(envelope) as Envelope)
    .filter((envelope) => keeps(profile, envelope))
  const present = new Set(kept.map(({ type, payload }) => `${type} ${String(payload.id)}`))
  const streamId = randomUUID()
  for (const [index, envelope] of kept.entries()) {
    const { type, payload } = envelope
    if (type === 'unit') {
      const { evidence } = payload
      evidence.frame_ids = evidence.frame_ids.filter((id) => present.has(`frame ${id}`))
      evidence.annotation_ids = evidence.annotation_ids.filter((id) => present.has(`annotation ${id}`))
      if (profile !== 'everything')
        Object.assign(evidence, { telemetry_window: undefined, audio_clip_id: undefined })
    }
    if (type === 'annotation' && !present.has(`frame ${String(payload.composite_frame_id)}`))
      delete payload.composite_frame_id
    const bytes = type === 'frame' &&
      typeof payload.hash === 'string' && {
        jpeg_base64: ledger.blobs.get(payload.hash).toString('base64'),
        hash: undefined,
      }
    yield { ...envelope, session_id: streamId, seq: index + 1, payload: { ...payload, ...bytes } } as Envelope
  }
}

/** Posts envelopes to a `live/1` endpoint, named by a page's link. Returns how many it took. */
export async function replayTo(link: string, envelopes: Iterable<Envelope>): Promise<number> {
  const fragment = new URLSearchParams(URL.parse(link)?.hash.slice(1))
  const [token, endpoint] = [fragment.get(LIVE.tokenKey), fragment.get('endpoint')]
  if (!token || !endpoint)
    throw new WorkbenchError(
      'invalid',
      'That is not a link to a polish session. Use "Copy link" in the workbench.',
    )
  let sent = 0
  for (const envelope of envelopes) {
    const response = await fetch(`${endpoint}/events`, {
      method: 'POST',
      headers: { authorization: `Bearer ${token}`, [LIVE.sessionHeader]: envelope.session_id },
      body: JSON.stringify(envelope),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    }).catch(() => {
      throw new WorkbenchError('unavailable', `${endpoint} does not answer. ${sent} envelopes were sent.`)
    })
    const answer = await response.text()
    if (!response.ok)
      throw new WorkbenchError(
        'refused',
        `Envelope ${envelope.seq} was refused with ${response.status}: ${answer}`,
      )
    sent++
  }
  return sent
}
