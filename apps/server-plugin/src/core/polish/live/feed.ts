import type { Polish } from '../context.ts'
import { findSession, logDirOf } from '../records.ts'
import { latest, unitsSince } from '../units.ts'
import { agentState, unitSummary } from '../views.ts'
import { ackedOf, type LivePage } from './pages.ts'

export interface LiveEvent {
  event: 'ack' | 'agent' | 'mode' | 'unit_status' | 'ask' | 'applied' | 'session_ended'
  data: unknown
}

/** Returns a function that gives all that a page needs to know, and from then on what has changed. */
export function feedFor(polish: Polish, page: LivePage): () => LiveEvent[] {
  const { ledger, host } = polish
  const told = new Map<string, unknown>()
  const isNews = (key: string, value: unknown): boolean =>
    told.get(key) !== value && Boolean(told.set(key, value))
  let revision: number | undefined
  return () => {
    const session = findSession(ledger, page.polish_id)
    const [acked, state] = [ackedOf(ledger, page), agentState(polish, session)]
    const events: LiveEvent[] = []
    if (isNews('ack', acked)) events.push({ event: 'ack', data: { acked_seq: acked } })
    if (isNews('agent', state)) events.push({ event: 'agent', data: { state, since: host.now().getTime() } })
    if (isNews('mode', session.mode)) events.push({ event: 'mode', data: { mode: session.mode } })
    const applied: string[] = []
    for (const unit of unitsSince(ledger, session.id, revision)) {
      const { id, status, question } = unit
      events.push({ event: 'unit_status', data: { unit_id: id, ...unitSummary(ledger, unit) } })
      if (!isNews(`unit ${id}`, status)) continue
      if (status === 'needs_info') events.push({ event: 'ask', data: { unit_id: id, question } })
      if (status === 'applied' && revision !== undefined) applied.push(id)
    }
    revision = latest(ledger, session.id, 'revision')
    if (applied.length > 0)
      events.push({ event: 'applied', data: { checkpoint_id: `r${revision}`, unit_ids: applied } })
    if (session.phase === 'ended' && isNews('ended', true)) {
      const data = { reason: 'done', session_id: page.stream_id, log_dir: logDirOf(ledger, session.id) }
      events.push({ event: 'session_ended', data: { ...data, outcome: session.outcome } })
    }
    return events
  }
}
