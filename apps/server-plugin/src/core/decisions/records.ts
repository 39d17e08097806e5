import type { Answer, DecisionKind, DecisionStatus, DecisionSummary } from '@workbench/shared/decisions'

export interface DecisionRecord<Payload = unknown> extends DecisionSummary {
  /** Tells apart the decisions of one kind in one scope. */
  key: string
  payload: Payload
  /** What the answer holds for: it is void once the subject's binding differs. */
  binding: string | null
  /** True between the answer and its having been carried out. */
  applying: boolean
}

export interface DecisionRow {
  id: string
  kind: DecisionKind
  scope: string
  key: string
  status: DecisionStatus
  title: string
  origin: string
  session_id: string | null
  payload: string
  created_at: string
  answer: string | null
  binding: string | null
  applying_pid: number | null
  closed_because: string | null
}

export function toSummary(row: DecisionRow): DecisionSummary {
  return {
    id: row.id,
    kind: row.kind,
    status: row.status,
    scope: row.scope,
    title: row.title,
    origin: row.origin,
    sessionId: row.session_id,
    createdAt: row.created_at,
    answer: row.answer === null ? null : (JSON.parse(row.answer) as Answer),
    closedBecause: row.closed_because,
  }
}

export function toRecord<Payload>(row: DecisionRow): DecisionRecord<Payload> {
  return {
    ...toSummary(row),
    key: row.key,
    binding: row.binding,
    applying: row.applying_pid !== null,
    payload: JSON.parse(row.payload) as Payload,
  }
}
