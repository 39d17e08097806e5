import { basename } from 'node:path'
import { type Page, type PageQuery, toPage } from '@workbench/shared/page'
import {
  COMPOUND_PREFIX,
  type AgentState,
  type Consent,
  type PolishDetail,
  type PolishSummary,
  type UnitDetail,
  type UnitSummary,
} from '@workbench/shared/polish'
import type { Ledger } from '../store/ledger.ts'
import { isPaused } from '../store/settings.ts'
import { LIVE_PATH, type Polish } from './context.ts'
import { diffOf, editsOfUnit, editsWhere } from './edits/records.ts'
import { evidenceOf, pictureBefore } from './evidence.ts'
import { commandLine } from './launch/shell-words.ts'
import { findSession, type Session, sessionsWhere } from './records.ts'
import { idleMsLeft } from './runtime.ts'
import { findUnit, IN_FLIGHT, placeName, type Unit, unitsIn, unitsSince } from './units.ts'
import { voiceServices } from './voice/services.ts'

export function agentState({ ledger, wakeups }: Polish, { id, agentIds }: Session): AgentState {
  const unreachable = wakeups
    .problems()
    .some(({ message }) => agentIds.some((agentId) => message.includes(agentId)))
  if (isPaused(ledger) || unreachable) return 'away'
  return unitsIn(ledger, id, IN_FLIGHT).length > 0 ? 'working' : 'listening'
}

export function unitSummary(ledger: Ledger, unit: Unit): UnitSummary {
  const { id, number, statement, status, note, guess, question } = unit
  const undoable = editsOfUnit(ledger, unit.polishId, number).length > 0
  return {
    id,
    number,
    statement,
    status,
    note,
    guess,
    question,
    undoable,
    places: unit.places.map(placeName),
  }
}

export function unitDetail({ ledger }: Polish, polishId: string, number: number): UnitDetail {
  const unit = findUnit(ledger, polishId, number)
  const standing = editsOfUnit(ledger, polishId, number)
  return {
    ...unitSummary(ledger, unit),
    route: unit.route,
    said: unit.said,
    answers: unit.answers,
    problems: unit.problems,
    before: pictureBefore(ledger, unit),
    after: evidenceOf(ledger, polishId, 'after', [unit.id])[0] ?? null,
    clip: evidenceOf(ledger, polishId, 'clip', [unit.clipId])[0] ?? null,
    files: diffOf(ledger, standing.length > 0 ? standing : editsWhere(ledger, polishId, 'unit = ?', number)),
  }
}

export function summaryOf({ ledger, runtimes }: Polish, session: Session): PolishSummary {
  const { id, workspace, phase, startedAt, app, failure } = session
  const counts = ledger.get<{ units: number; applied: number }>(
    `SELECT count(*) FILTER (WHERE status != 'withdrawn') AS units, count(*) FILTER (WHERE status = 'applied') AS applied
     FROM polish_units WHERE polish_id = ? AND instr(data ->> 'statement', ?) != 1`,
    id,
    COMPOUND_PREFIX,
  )!
  const server = runtimes.get(id)?.state ?? (failure ? 'failed' : 'stopped')
  return {
    id,
    workspace,
    phase,
    startedAt,
    server,
    name: 'url' in app ? app.url : app.candidate.name,
    ...counts,
  }
}

export function sessionsPage(polish: Polish, query: PageQuery): Page<PolishSummary> {
  const { ledger } = polish
  const sessions = sessionsWhere(
    ledger,
    "true ORDER BY phase = 'ended', seq DESC LIMIT ? OFFSET ?",
    query.limit,
    query.offset,
  )
  const { total } = ledger.get<{ total: number }>('SELECT count(*) AS total FROM polish_sessions')!
  return toPage(
    sessions.map((session) => summaryOf(polish, session)),
    total,
    query,
  )
}

export function sessionDetail(polish: Polish, polishId: string): PolishDetail {
  const { ledger, runtimes } = polish
  const session = findSession(ledger, polishId)
  const { app, mode, publicUrl, failure, brief, outcome } = session
  const { proxy, appUrl = null, pages = 0 } = runtimes.get(polishId) ?? {}
  const wentIdle = session.wanted && !runtimes.has(polishId) && idleMsLeft(polish, session) <= 0
  const script = session.ownOrigin && proxy && new URL(`${LIVE_PATH}/overlay.js`, proxy.url).href
  return {
    ...summaryOf(polish, session),
    agentId: session.agentIds[0],
    agent: agentState(polish, session),
    command: 'url' in app ? null : commandLine(app.candidate),
    appUrl,
    port: proxy?.port ?? null,
    scriptTag: script ? `<script src="${script}"></script>` : null,
    mode,
    publicUrl,
    failure,
    idleMinutes: wentIdle ? polish.config.polish.idleMinutes : null,
    brief,
    pages,
    outcome,
    board: unitsSince(ledger, polishId).map((unit) => unitSummary(ledger, unit)),
  }
}

export function serverLog({ ledger, runtimes }: Polish, polishId: string): string {
  const { log } = findSession(ledger, polishId)
  return runtimes.get(polishId)?.log ?? (log ? ledger.blobs.text(log) : '')
}

export function consentOf(polish: Polish, { workspace, brief, mode, publicUrl }: Session): Consent {
  const { profile, language = null } = polish.config.polish
  return {
    project: basename(workspace),
    brief,
    mode,
    publicUrl,
    profile,
    language,
    voice: voiceServices(polish),
  }
}
