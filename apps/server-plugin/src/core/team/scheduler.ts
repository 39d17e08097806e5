import { randomUUID } from 'node:crypto'
import { messageOf } from '@workbench/shared/errors'
import { Serial } from '../store/serial.ts'
import { isPaused } from '../store/settings.ts'
import { admitStarts } from './admission.ts'
import { HOUR_MS, nextRun } from './calendar.ts'
import type { Team } from './context.ts'
import { nextMailTime, queueDueMail } from './mail/waking.ts'
import { markAwake, queueStart, type SessionRow, sessionRow } from './sessions.ts'
import { chargeTokens } from './spending/tokens.ts'
import { workOfWorker } from './work/records.ts'
import { superviseWorkers } from './work/supervision.ts'

const PROBLEM = 'team scheduler'
/** Timers stand still while a laptop sleeps, so a distant one is set again every so often. */
const LONGEST_SLEEP_MS = HOUR_MS / 4

/**
 * Starts every agent that the team starts by itself. All its state is in the ledger, so each pass works out
 * afresh what is due, and a crash at any point only delays it. It runs on changes and timers, and never polls.
 */
export class Scheduler {
  readonly #team: Team
  readonly #id = randomUUID()
  readonly #serial = new Serial()
  readonly #stopping = new AbortController()
  /** Sessions whose turn an earlier process left unfinished. */
  readonly #interrupted = new Set<string>()
  #unsubscribe: (() => void)[] = []
  #timer: NodeJS.Timeout | undefined
  #passIsQueued = false

  constructor(team: Team) {
    this.#team = team
  }

  start(): void {
    const { ledger, wakeups } = this.#team
    this.#unsubscribe = [
      ledger.subscribe((topic) => (topic === 'team' || topic === 'status') && this.#queuePass()),
      wakeups.onDelivered(() => this.#queuePass()),
    ]
    this.#queuePass()
  }

  /** Told by the host whenever a session starts or stops running. */
  sessionChanged(sessionId: string): void {
    this.#interrupted.delete(sessionId)
    if (!this.#stopping.signal.aborted && sessionRow(this.#team, sessionId))
      this.#team.ledger.announce('team')
  }

  /** A turn that DSH began by itself in one of the team's sessions, as when a job ends, is metered like ours. */
  async meterTurn(sessionId: string): Promise<void> {
    const { total } = await this.#team.host.agents.usage(sessionId)
    this.#team.ledger.change(['team'], () => markAwake(this.#team, sessionId, this.#id, total))
  }

  idle(): Promise<void> {
    return this.#serial.idle()
  }

  async stop(): Promise<void> {
    this.#stopping.abort()
    for (const step of this.#unsubscribe) step()
    await this.idle()
    clearTimeout(this.#timer)
  }

  #queuePass(): void {
    if (this.#passIsQueued || this.#stopping.signal.aborted) return
    this.#passIsQueued = true
    const { problems } = this.#team
    this.#serial
      .run('', () => this.#pass())
      .then(
        () => problems.delete(PROBLEM),
        (error: unknown) => problems.set(PROBLEM, `No agent is being started: ${messageOf(error)}`),
      )
  }

  async #pass(): Promise<void> {
    const team = this.#team
    this.#passIsQueued = false
    if (this.#stopping.signal.aborted || !team.leadership.leads()) return
    for (const session of team.ledger.all<SessionRow>(
      'SELECT * FROM team_sessions WHERE woken_by IS NOT NULL',
    )) {
      if (session.woken_by === this.#id) await this.#follow(session)
      else this.#adopt(session)
    }
    superviseWorkers(team)
    queueDueMail(team)
    const held = !isPaused(team.ledger) && (await admitStarts(team, this.#id, this.#stopping.signal))
    this.#sleepUntil([nextMailTime(team), held ? nextRun('0 0 * * *', team.timeZone, team.host.now()) : null])
  }

  /** DSH may have died between taking a message and logging it. Sent again under its id, it arrives once. */
  #adopt({ id }: SessionRow): void {
    const { ledger, wakeups } = this.#team
    this.#interrupted.add(id)
    ledger.change(['team'], () => {
      ledger.run('UPDATE team_sessions SET woken_by = ? WHERE id = ?', this.#id, id)
      const sql = 'SELECT id, text FROM team_starts WHERE session_id = ? AND sent = 1 ORDER BY seq'
      for (const start of ledger.all<{ id: string; text: string }>(sql, id))
        wakeups.send(id, start.text, start.id)
    })
  }

  /** Stops a worker whose Work is cancelled, and frees the place of a session whose turn is over. */
  async #follow({ id, kind }: SessionRow): Promise<void> {
    const team = this.#team
    const { ledger, host, wakeups } = team
    if (kind === 'worker' && workOfWorker(team, id)?.status === 'cancelled') host.agents.stop(id)
    const isBusy = (): boolean => wakeups.owes(id) || host.agents.isRunning(id)
    if (isBusy()) return
    // A session that cannot be read has nothing to charge, and must still give up its place.
    await chargeTokens(team, id).catch(() => undefined)
    if (isBusy()) return
    ledger.change(['team'], () => {
      ledger.run('UPDATE team_sessions SET woken_by = NULL, thread_id = NULL WHERE id = ?', id)
      ledger.run('DELETE FROM team_starts WHERE session_id = ? AND sent = 1', id)
      if (this.#interrupted.delete(id) && kind !== 'worker')
        queueStart(
          team,
          id,
          'note',
          'DSH stopped during your turn. Check with the team tool what is done, and carry on.',
        )
    })
  }

  #sleepUntil(times: (Date | string | null)[]): void {
    clearTimeout(this.#timer)
    const next = Math.min(...times.map((time) => (time ? new Date(time).getTime() : Infinity)))
    if (next === Infinity) return
    const delay = Math.min(next - this.#team.host.now().getTime(), LONGEST_SLEEP_MS)
    this.#timer = setTimeout(() => this.#queuePass(), Math.max(delay, 1)).unref()
  }
}
