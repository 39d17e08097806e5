import { phrase } from '@workbench/shared/phrases'
import type { Ledger } from '../../store/ledger.ts'
import { type Polish, setTimer } from '../context.ts'
import { editsOfUnit } from '../edits/records.ts'
import { findSession, type Session } from '../records.ts'
import { type Unit, unitWithId } from '../units.ts'
import { dispatch } from './dispatch.ts'
import { block, release } from './release.ts'

/** The least time that a page gets to open its stream again. */
const RETURN_MS = 3000

/** Gives the agent one chance to mend a page that a unit's edit broke. After that, the host undoes the edit. */
export function recoverPage(ledger: Ledger, session: Session, unitId: string, breakage: string): void {
  const unit = unitWithId(ledger, session.id, unitId)
  if (unit?.status !== 'applied' || editsOfUnit(ledger, session.id, unit.number).length === 0) return
  if (unit.breakage) block(ledger, session, unit, phrase('reason.brokePageTwice'))
  else release(ledger, session, [{ ...unit, breakage, note: phrase('reason.brokePage') }], 'page_lost')
}

/**
 * A page that is gone or frozen after an edit cannot say so itself. A frozen one even keeps its stream open, so
 * halfway through the wait the streams are closed, and only a page that still runs opens a new one.
 */
export function watchPage(polish: Polish, unit: Unit): void {
  const { ledger, runtimes, config } = polish
  const runtime = runtimes.get(unit.polishId)
  if (!runtime || runtime.pages === 0 || unit.breakage) return
  const seconds = config.polish.pageLostSeconds
  const timer = `unit ${unit.id}`
  const check = (opened: number): void => {
    const session = findSession(ledger, unit.polishId)
    if (runtime.streamsOpened > opened || session.phase !== 'open') return
    if (unitWithId(ledger, session.id, unit.id)?.breakage) return
    const breakage = `The page has been gone or frozen for ${seconds} seconds. It may also have been closed, or paused in a debugger. The app is at ${runtime.appUrl}, and its server's output ends:\n${runtime.log.slice(-1000)}`
    recoverPage(ledger, session, unit.id, breakage)
    dispatch(polish, session.id)
  }
  setTimer(runtime, timer, seconds * 500, () => {
    const opened = runtime.streamsOpened
    for (const close of runtime.streams) close()
    setTimer(runtime, timer, Math.max(seconds * 500, RETURN_MS), () => check(opened))
  })
}
