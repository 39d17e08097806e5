import type { Envelope } from '@workbench/shared/polish-live'
import type { Polish } from '../context.ts'
import { dispatch } from '../loop/dispatch.ts'
import { findSession, updateSession } from '../records.ts'
import { effectOf } from './effects.ts'
import { parseEnvelopes } from './envelopes.ts'
import { ackedOf, type LivePage } from './pages.ts'
import { LiveRefusal } from './refusal.ts'

const MB = 1024 * 1024
const MAX_IMAGE_BYTES = 500 * MB
const MAX_BYTES = MAX_IMAGE_BYTES + 64 * MB
/** How far beyond a gap an envelope may wait. */
const MAX_GAP = 10_000

/** Counts bytes against a session's limit. Pictures and sound are refused first. */
export function spend({ ledger, host }: Polish, polishId: string, size: number, media: boolean): void {
  const bytes = findSession(ledger, polishId).bytes + size
  if (bytes > (media ? MAX_IMAGE_BYTES : MAX_BYTES)) throw new LiveRefusal(507, 'disk_cap')
  updateSession(ledger, polishId, { bytes, activeAt: host.now().toISOString() })
}

/** The log holds a frame's hash in place of its bytes. */
function store(polish: Polish, page: LivePage, envelope: Envelope): void {
  const { ledger } = polish
  const image = envelope.type === 'frame' && Buffer.from(envelope.payload.jpeg_base64, 'base64')
  if (image && image.length > 0) spend(polish, page.polish_id, image.length, true)
  const frozen = image && { jpeg_base64: '', hash: image.length > 0 ? ledger.blobs.put(image) : null }
  const text = JSON.stringify({ ...envelope, payload: { ...envelope.payload, ...frozen } })
  spend(polish, page.polish_id, text.length, false)
  const sql = 'INSERT OR IGNORE INTO polish_events VALUES (NULL, ?, ?, ?, ?)'
  ledger.run(sql, page.polish_id, page.token_hash, envelope.seq, text)
}

async function applyStored(polish: Polish, page: LivePage): Promise<number> {
  const { ledger } = polish
  for (let seq = ackedOf(ledger, page) + 1; ; seq++) {
    const sql = 'SELECT envelope FROM polish_events WHERE token_hash = ? AND seq = ?'
    const row = ledger.get<{ envelope: string }>(sql, page.token_hash, seq)
    if (!row) return seq - 1
    const effect = await effectOf(polish, page.polish_id, JSON.parse(row.envelope) as Envelope)
    // The effect and its acknowledgement commit together, so it happens once whatever is sent again.
    ledger.change(['polish'], () => {
      effect(findSession(ledger, page.polish_id))
      ledger.run('UPDATE polish_pages SET acked = ? WHERE token_hash = ?', seq, page.token_hash)
    })
  }
}

/** Takes a page's envelopes and applies them in order. Returns the end of the unbroken run. */
export async function ingest(polish: Polish, page: LivePage, body: string): Promise<number> {
  const { ledger, serial } = polish
  if (!page.stream_id) throw new LiveRefusal(400, 'missing_session_id')
  const envelopes = parseEnvelopes(body, page.stream_id)
  try {
    return await serial.run(page.polish_id, () => {
      const acked = ackedOf(ledger, page)
      const fresh = envelopes.filter(({ seq }) => seq > acked)
      if (fresh.length > 0 && findSession(ledger, page.polish_id).phase === 'ended')
        throw new LiveRefusal(410, 'session_ended')
      const far = fresh.find(({ seq }) => seq > acked + MAX_GAP)
      if (far) throw new LiveRefusal(400, 'invalid_seq', { seq: far.seq })
      ledger.change([], () => fresh.forEach((envelope) => store(polish, page, envelope)))
      return applyStored(polish, page)
    })
  } finally {
    dispatch(polish, page.polish_id)
  }
}
