import { randomBytes } from 'node:crypto'
import type { Ledger } from '../../store/ledger.ts'
import { sha256 } from '../../store/text.ts'
import { LiveRefusal } from './refusal.ts'

/** One opening of the app: its token, and the stream of envelopes that owns the token. */
export interface LivePage {
  token_hash: string
  polish_id: string
  stream_id: string | null
  acked: number
}

export function mintPageToken(ledger: Ledger, polishId: string): string {
  const token = randomBytes(32).toString('base64url')
  ledger.run('INSERT INTO polish_pages (token_hash, polish_id) VALUES (?, ?)', sha256(token), polishId)
  return token
}

export function ackedOf(ledger: Ledger, { token_hash }: LivePage): number {
  return ledger.get<LivePage>('SELECT acked FROM polish_pages WHERE token_hash = ?', token_hash)!.acked
}

/** The page that holds `token`. The first stream id that comes with a token owns it. */
export function admitPage(
  ledger: Ledger,
  polishId: string,
  token: string,
  streamId: string | undefined,
): LivePage {
  const sql = 'SELECT * FROM polish_pages WHERE token_hash = ? AND polish_id = ?'
  const page = ledger.get<LivePage>(sql, sha256(token), polishId)
  if (!page) throw new LiveRefusal(401, 'unknown_token')
  if (!streamId || streamId === page.stream_id) return page
  if (page.stream_id) throw new LiveRefusal(409, 'session_taken', { active_session_id: page.stream_id })
  if (streamId.length > 100) throw new LiveRefusal(400, 'missing_session_id')
  ledger.run('UPDATE polish_pages SET stream_id = ? WHERE token_hash = ?', streamId, page.token_hash)
  return { ...page, stream_id: streamId }
}
