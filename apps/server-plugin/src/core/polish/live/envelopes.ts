import { LIVE } from '@workbench/shared/polish'
import { type Envelope, type EnvelopeType, PAYLOADS } from '@workbench/shared/polish-live'
import { describeIssues } from '../../store/json-file.ts'
import { LiveRefusal } from './refusal.ts'

function parseEnvelope(given: unknown, streamId: string): Envelope {
  if (typeof given !== 'object' || given === null || Array.isArray(given))
    throw new LiveRefusal(400, 'not_object')
  const { schema_version: version, session_id: id, seq, t, type, payload } = given as Record<string, unknown>
  if (version !== LIVE.version)
    throw new LiveRefusal(409, 'schema_version', { expected_schema_version: LIVE.version })
  const faults = {
    missing_session_id: typeof id !== 'string' || id === '',
    session_mismatch: id !== streamId,
    missing_seq: seq === undefined,
    invalid_seq: !Number.isSafeInteger(seq) || (seq as number) < 1,
    invalid_t: typeof t !== 'number' || t < 0,
    unknown_type: typeof type !== 'string' || !Object.hasOwn(PAYLOADS, type),
  }
  const fault = Object.entries(faults).find(([, found]) => found)
  if (fault) throw new LiveRefusal(400, fault[0], { seq })
  const parsed = PAYLOADS[type as EnvelopeType].safeParse(payload)
  if (!parsed.success)
    throw new LiveRefusal(400, 'invalid_payload', { seq, message: describeIssues(parsed.error) })
  return { schema_version: version, session_id: id, seq, t, type, payload: parsed.data } as Envelope
}

export function tooLarge(): LiveRefusal {
  return new LiveRefusal(413, 'too_large', { max_bytes: LIVE.maxBytes, frame_max_bytes: LIVE.frameMaxBytes })
}

/** Reads a body of one envelope or several. One that is not valid refuses them all. */
export function parseEnvelopes(body: string, streamId: string): Envelope[] {
  let given: unknown[]
  try {
    given = [JSON.parse(body)].flat()
  } catch {
    throw new LiveRefusal(400, 'not_object')
  }
  const loneFrame = given.length === 1 && (given[0] as Partial<Envelope> | null)?.type === 'frame'
  if (Buffer.byteLength(body) > (loneFrame ? LIVE.frameMaxBytes : LIVE.maxBytes)) throw tooLarge()
  return given.map((each) => parseEnvelope(each, streamId))
}
