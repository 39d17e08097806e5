import { randomUUID } from 'node:crypto'
import { messageOf } from '@workbench/shared/errors'
import type { Problem } from '@workbench/shared/status'
import type { AgentsPort } from '../host.ts'
import { isDiskFull } from '../store/disk.ts'
import type { Leadership } from '../store/leadership.ts'
import type { Ledger } from '../store/ledger.ts'
import { isOtherLiveProcess } from '../store/process.ts'
import { Serial } from '../store/serial.ts'
import { isPaused } from '../store/settings.ts'

/** A failed wake-up is tried again at each start, this many times. */
const MAX_FAILURES = 3

interface WakeupRow {
  id: string
  session_id: string
  text: string
  pid: number | null
}

/** Messages owed to agents. They commit with their cause, so a restart loses none. */
export class Wakeups {
  readonly #ledger: Ledger
  readonly #agents: AgentsPort
  readonly #leadership: Leadership
  readonly #serial = new Serial()
  readonly #failedHere = new Set<string>()
  /** Given to DSH, and kept until its log holds them: it can die between taking a message and logging it. */
  readonly #handed = new Set<string>()
  readonly #listeners = new Set<() => void>()
  #unsubscribe: (() => void) | undefined

  constructor(ledger: Ledger, agents: AgentsPort, leadership: Leadership) {
    this.#ledger = ledger
    this.#agents = agents
    this.#leadership = leadership
  }

  /** A message with an `id` can be sent again, and still reaches the session once. */
  send(sessionId: string, text: string, id: string = randomUUID()): void {
    this.#ledger.change(['status'], () =>
      this.#ledger.run(
        'INSERT OR IGNORE INTO wakeups (id, session_id, text) VALUES (?, ?, ?)',
        id,
        sessionId,
        text,
      ),
    )
  }

  /** Whether a message that has not failed is still on its way to the session. */
  owes(sessionId: string): boolean {
    return this.#ledger
      .all<{ id: string }>('SELECT id FROM wakeups WHERE session_id = ? AND failures = 0', sessionId)
      .some(({ id }) => !this.#handed.has(id))
  }

  onDelivered(listener: () => void): () => void {
    this.#listeners.add(listener)
    return () => this.#listeners.delete(listener)
  }

  /** Notes that this process runs a session, so that no other resumes it meanwhile. */
  claim(sessionId: string): void {
    this.#ledger.run('INSERT OR REPLACE INTO session_hosts VALUES (?, ?)', sessionId, process.pid)
  }

  /** Delivers what is owed now, and from then on. */
  start(): void {
    this.#unsubscribe ??= this.#ledger.subscribe((topic) => topic === 'status' && this.#deliver())
    this.#deliver()
  }

  problems(): Problem[] {
    return this.#ledger
      .all<{ session_id: string; error: string }>(
        'SELECT DISTINCT session_id, error FROM wakeups WHERE failures > 0',
      )
      .map((row) => ({
        name: 'wake-up',
        message: `Session ${row.session_id} could not be given your answer: ${row.error}`,
      }))
  }

  async stop(): Promise<void> {
    this.#unsubscribe?.()
    await this.#serial.idle()
    this.#unsubscribe = undefined
    this.#ledger.change(['status'], () =>
      this.#ledger.run('DELETE FROM session_hosts WHERE pid = ?', process.pid),
    )
  }

  /** If this fails, the next start finds the message in the session's log and forgets it then. */
  #forget(id: string): void {
    if (!this.#unsubscribe) return
    this.#ledger.run('DELETE FROM wakeups WHERE id = ?', id)
    this.#handed.delete(id)
  }

  #deliver(): void {
    // A ledger error leaves the rows in place for the next event or start.
    this.#serial.run('', () => this.#deliverOwed()).catch(() => undefined)
  }

  async #deliverOwed(): Promise<void> {
    const owed = this.#ledger.all<WakeupRow>(
      'SELECT id, session_id, text, pid FROM wakeups LEFT JOIN session_hosts USING (session_id) ORDER BY seq',
    )
    for (const { id, session_id: sessionId, text, pid } of owed) {
      if (isPaused(this.#ledger)) return
      const mine = this.#agents.isLive(sessionId) || (!isOtherLiveProcess(pid) && this.#leadership.leads())
      if (!mine || this.#failedHere.has(id) || this.#handed.has(id)) continue
      try {
        const taken = await this.#agents.wake(sessionId, { id, text })
        this.#handed.add(id)
        void Promise.resolve(taken?.logged)
          .then(() => this.#forget(id))
          .catch(() => undefined)
        for (const listener of this.#listeners) listener()
      } catch (error) {
        // It is tried again once there is room.
        if (isDiskFull(error)) return void this.#ledger.fullDisks.note(this.#ledger.home)
        this.#failedHere.add(id)
        this.#ledger.change(['status'], () => {
          this.#ledger.run(
            'UPDATE wakeups SET failures = failures + 1, error = ? WHERE id = ?',
            messageOf(error),
            id,
          )
          this.#ledger.run('DELETE FROM wakeups WHERE failures > ?', MAX_FAILURES)
        })
      }
    }
  }
}
