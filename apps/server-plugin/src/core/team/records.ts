import { randomUUID } from 'node:crypto'
import { WorkbenchError } from '@workbench/shared/errors'
import type { StateTable } from '@workbench/shared/team'
import { sha256 } from '../store/text.ts'
import type { Team } from './context.ts'

/** A record's id follows from its author and idempotency key, so a retry finds the record that it made. */
export function recordId(prefix: string, author: string, key: string = randomUUID()): string {
  return `${prefix}-${sha256(`${author}\n${key}`).slice(0, 12)}`
}

/** An id as a model or a person may copy it: in quotes, in brackets or in capitals. */
export function cleanId(given: string): string {
  return given.toLowerCase().replace(/^[^a-z0-9]+|[^a-z0-9]+$/g, '')
}

export function keyReused(id: string): WorkbenchError {
  return new WorkbenchError('conflict', `That key made ${id}, which says something else. Use a new key.`)
}

export function nextState<State extends string, Event extends string>(
  table: StateTable<State, Event>,
  { id, status }: { id: string; status: State },
  event: Event,
  hints: Partial<Record<State, string>>,
): State {
  const next = table[status][event]
  if (next) return next
  throw new WorkbenchError('conflict', `${id} is ${status.replace('_', ' ')}. ${hints[status] ?? ''}`.trim())
}

export function countOf({ ledger }: Team, list: string): number {
  return ledger.get<{ n: number }>('SELECT n FROM team_counts WHERE list = ?', list)?.n ?? 0
}

export function timestamp({ host }: Team): string {
  return host.now().toISOString()
}
