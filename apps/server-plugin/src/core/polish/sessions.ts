import { WorkbenchError } from '@workbench/shared/errors'
import { LIVE } from '@workbench/shared/polish'
import { type Actor, requirePerson } from '../actor.ts'
import { findSecrets } from '../learning/secrets.ts'
import { LIVE_PATH, type Polish } from './context.ts'
import { closeOut } from './done.ts'
import { closeWrites } from './edits/witness.ts'
import { mintPageToken } from './live/pages.ts'
import { dispatch } from './loop/dispatch.ts'
import { answer, beginFinish, withdraw } from './loop/release.ts'
import { findSession, requireUnfinished, type Session, sessionsWhere, updateSession } from './records.ts'
import { idleMsLeft, startRuntime, stopRuntime } from './runtime.ts'
import { findUnit, IN_FLIGHT, saveUnit, unitsIn } from './units.ts'

function unfinished({ ledger }: Polish, polishId: string): Session {
  const session = findSession(ledger, polishId)
  requireUnfinished(session)
  return session
}

export function resume(polish: Polish, polishId: string): Session {
  const change = { wanted: true, failure: null, activeAt: polish.host.now().toISOString() }
  const session = updateSession(polish.ledger, unfinished(polish, polishId).id, change)
  startRuntime(polish, session)
  return session
}

/** Stops the server. The board stays, and the session can be resumed. */
export async function stop(polish: Polish, polishId: string): Promise<void> {
  updateSession(polish.ledger, polishId, { wanted: false })
  await stopRuntime(polish, polishId)
}

/** The link that opens the app with the overlay. Its token speaks for the person, so no agent is given one. */
export function linkTo({ ledger, runtimes }: Polish, actor: Actor, polishId: string): string {
  requirePerson(actor, 'open the app for polish')
  const session = findSession(ledger, polishId)
  requireUnfinished(session)
  const { proxy, appUrl } = runtimes.get(polishId) ?? {}
  if (!proxy || !appUrl)
    throw new WorkbenchError('conflict', 'The app is not running. Resume the session first.')
  const endpoint = new URL(LIVE_PATH, proxy.url).href
  const fragment = new URLSearchParams({ [LIVE.tokenKey]: mintPageToken(ledger, polishId), endpoint })
  return new URL(`#${fragment}`, session.ownOrigin ? appUrl : proxy.url).href
}

export async function checkTunnel(actor: Actor, origin: string): Promise<void> {
  requirePerson(actor, 'open the app to a network')
  const { Access } = await import('./proxy/access.ts')
  void new Access({ origin })
}

/** A tunnel is made to a port that is already known, so its address comes after the start. */
export async function setTunnel(
  polish: Polish,
  actor: Actor,
  polishId: string,
  origin: string,
): Promise<void> {
  if (origin) await checkTunnel(actor, origin)
  updateSession(polish.ledger, unfinished(polish, polishId).id, { publicUrl: origin || null })
  await stopRuntime(polish, polishId)
  resume(polish, polishId)
}

export function setBrief(polish: Polish, polishId: string, brief: string): void {
  const [secret] = findSecrets(brief)
  if (secret)
    throw new WorkbenchError(
      'refused',
      `Line ${secret.line} looks like a secret (${secret.kind}). Remove it.`,
    )
  updateSession(polish.ledger, unfinished(polish, polishId).id, { brief })
}

/** Has the agent apply what is left and then closes out; with `now`, closes out without it. */
export async function finish(polish: Polish, polishId: string, now: boolean): Promise<void> {
  const { ledger, host, serial } = polish
  await serial.run(polishId, async () => {
    const session = findSession(ledger, polishId)
    if (!now) return beginFinish(ledger, session)
    const busy = new Set(unitsIn(ledger, polishId, IN_FLIGHT).flatMap(({ agentId }) => agentId ?? []))
    for (const agentId of busy) host.agents.stop(agentId)
    await closeOut(polish, polishId)
  })
  dispatch(polish, polishId)
}

export function undoUnit(polish: Polish, polishId: string, number: number): void {
  const unit = withdraw(polish, unfinished(polish, polishId), findUnit(polish.ledger, polishId, number))
  dispatch(polish, polishId)
  if (unit.status !== 'withdrawn') throw new WorkbenchError('refused', unit.note)
}

export function answerUnit(polish: Polish, polishId: string, number: number, text: string): void {
  const { ledger } = polish
  if (!answer(ledger, unfinished(polish, polishId), findUnit(ledger, polishId, number), text))
    throw new WorkbenchError('conflict', `Unit ${number} waits for no answer now.`)
  dispatch(polish, polishId)
}

/** After a restart: brings back the servers that were in use, and gives each agent its open units again. */
export function recoverSessions(polish: Polish): void {
  const { ledger, leadership } = polish
  const sessions = sessionsWhere(ledger, "phase != 'ended'").filter(({ id }) => !polish.runtimes.has(id))
  if (sessions.length === 0 || !leadership.leads()) return
  for (const session of sessions) {
    ledger.change([], () => {
      closeWrites(ledger, session)
      for (const unit of unitsIn(ledger, session.id, IN_FLIGHT))
        saveUnit(ledger, unit, { owed: unit.owed ?? 'restart', reminded: false })
    })
    if (session.wanted && idleMsLeft(polish, session) > 0) startRuntime(polish, session, true)
    dispatch(polish, session.id)
  }
}

/** Does what a full disk has kept the sessions from doing. */
export function moveSessionsOn(polish: Polish): void {
  if (polish.leadership.leads())
    for (const { id } of sessionsWhere(polish.ledger, "phase != 'ended'")) dispatch(polish, id)
}

export async function closePolish(polish: Polish): Promise<void> {
  polish.closing.abort()
  await Promise.all([...polish.runtimes.keys()].map((id) => stopRuntime(polish, id)))
  await polish.serial.idle()
}
