import { WorkbenchError } from '@workbench/shared/errors'
import type { Mode, UnitStatus } from '@workbench/shared/polish'
import type { Ledger } from '../store/ledger.ts'
import { codeSpan } from '../store/text.ts'

/** An element that the person pointed at, and where the host found its source. */
export interface Place {
  route: string
  selector: string
  component: string
  text: string
  size: string
  file: string | null
  line: number | null
  /** False where a search by text found it. */
  exact: boolean
  /** Where its component is used, as `file:line`. */
  usedAt: string
}

/** Why a unit goes to an agent. */
export type BatchKind =
  | 'silence'
  | 'page_change'
  | 'send'
  | 'instant'
  | 'answer'
  | 'mode_change'
  | 'final'
  | 'page_lost'
  | 'restart'

export interface Unit {
  polishId: string
  id: string
  number: number
  status: UnitStatus
  statement: string
  said: string
  route: string
  places: Place[]
  frameIds: string[]
  annotationIds: string[]
  clipId: string
  problems: string[]
  note: string
  guess: string
  question: string
  answers: { question: string; text: string }[]
  /** Set from its release until an agent has been given it. */
  owed: BatchKind | null
  /** The mode at its release. */
  mode: Mode
  /** The agent that has it and has not reported yet. */
  agentId: string | null
  reminded: boolean
  /** How the page broke after this unit's edit. */
  breakage: string | null
}

/** The statuses of a unit that an agent has, or is about to be given. */
export const IN_FLIGHT: UnitStatus[] = ['triaging', 'working']
export const UNSETTLED: UnitStatus[] = ['initial', 'accepted', 'needs_info', ...IN_FLIGHT]

function unitsWhere(ledger: Ledger, polishId: string, condition: string, value: string | number): Unit[] {
  return ledger
    .all<{ data: string }>(
      `SELECT data FROM polish_units WHERE polish_id = ? AND ${condition} ORDER BY +number`,
      polishId,
      value,
    )
    .map(({ data }) => JSON.parse(data) as Unit)
}

/** The units that have changed since a revision: all of them for 0. */
export function unitsSince(ledger: Ledger, polishId: string, revision = 0): Unit[] {
  return unitsWhere(ledger, polishId, 'revision > ?', revision)
}

export function unitsIn(ledger: Ledger, polishId: string, statuses: UnitStatus[]): Unit[] {
  return unitsWhere(ledger, polishId, 'status IN (SELECT value FROM json_each(?))', JSON.stringify(statuses))
}

export function unitsOfAgent(ledger: Ledger, polishId: string, agentId: string): Unit[] {
  return unitsIn(ledger, polishId, IN_FLIGHT).filter((unit) => unit.agentId === agentId)
}

export function unitWithId(ledger: Ledger, polishId: string, id: string): Unit | undefined {
  return unitsWhere(ledger, polishId, 'id = ?', id)[0]
}

export function findUnit(ledger: Ledger, polishId: string, number: number): Unit {
  const [unit] = unitsWhere(ledger, polishId, 'number = ?', number)
  if (!unit) throw new WorkbenchError('not-found', `This polish session has no unit ${number}.`)
  return unit
}

export function latest(ledger: Ledger, polishId: string, column: 'revision' | 'number'): number {
  const sql = `SELECT coalesce(max(${column}), 0) AS value FROM polish_units WHERE polish_id = ?`
  return ledger.get<{ value: number }>(sql, polishId)!.value
}

export function saveUnit(ledger: Ledger, before: Unit, change: Partial<Unit> = {}): Unit {
  const unit = { ...before, ...change }
  ledger.change(['polish'], () =>
    ledger.run(
      'INSERT OR REPLACE INTO polish_units VALUES (?, ?, ?, ?, ?, ?)',
      unit.polishId,
      unit.id,
      unit.number,
      unit.status,
      latest(ledger, unit.polishId, 'revision') + 1,
      JSON.stringify(unit),
    ),
  )
  return unit
}

/** Takes a unit from its agent and gives it a status. */
export function settle(ledger: Ledger, unit: Unit, status: UnitStatus, words: Partial<Unit> = {}): Unit {
  return saveUnit(ledger, unit, { status, owed: null, agentId: null, note: '', question: '', ...words })
}

export function placeName({ file, line, selector }: Place): string {
  return file ? `${file}${line ? `:${line}` : ''}` : selector
}

/** A place in Markdown, for whoever takes the unit up later. */
export function placeText(place: Place): string {
  const code = (text: string): string => codeSpan(text.replace(/\s+/g, ' '))
  return `${code(placeName(place))}${place.usedAt && `, used at ${code(place.usedAt)},`} on ${code(place.route)}`
}
