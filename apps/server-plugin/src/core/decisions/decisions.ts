import { randomBytes } from 'node:crypto'
import {
  type Answer,
  DECISION_OPTIONS,
  type DecisionDetail,
  type DecisionKind,
  type DecisionSummary,
  type Subjects,
} from '@workbench/shared/decisions'
import { WorkbenchError } from '@workbench/shared/errors'
import type { DecideInput } from '@workbench/shared/inputs'
import { type Page, type PageQuery, toPage } from '@workbench/shared/page'
import { phrase } from '@workbench/shared/phrases'
import { type Actor, nameOf, requirePerson } from '../actor.ts'
import type { Ledger } from '../store/ledger.ts'
import { isOtherLiveProcess } from '../store/process.ts'
import { sha256 } from '../store/text.ts'
import { holdsWords, whereAll } from '../store/where.ts'
import { renderFeedback } from './feedback.ts'
import { type DecisionRecord, type DecisionRow, toRecord, toSummary } from './records.ts'
import type { Wakeups } from './wakeups.ts'

export interface DecisionHandler<Kind extends DecisionKind, Payload> {
  /** What the person is shown now; undefined when it is gone. `binding` is stored with the answer. */
  subject(
    decision: DecisionRecord<Payload>,
  ): Promise<{ subject: Subjects[Kind]; binding?: string } | undefined>
  /**
   * Carries out an answer and returns what to tell the agent, if anything. It runs again after a crash, so
   * a second run must change nothing. If it throws, the decision is open again.
   */
  apply(decision: DecisionRecord<Payload>, answer: Answer): Promise<string | undefined>
}

export interface Question<Payload> {
  kind: DecisionKind
  scope: string
  key?: string
  title: string
  origin: string
  sessionId: string | null
  payload: Payload
}

export interface DecisionFilter {
  status: 'open' | 'past'
  scope?: string | undefined
  kind?: DecisionKind | undefined
  session?: string | undefined
  q?: string | undefined
}

/** The one queue of all that a person must decide. */
export class Decisions {
  readonly #ledger: Ledger
  readonly #wakeups: Wakeups
  readonly #now: () => Date
  readonly #handlers = new Map<DecisionKind, DecisionHandler<DecisionKind, unknown>>()
  /** The decisions whose answers this process is carrying out now. */
  readonly #applying = new Set<string>()

  constructor(ledger: Ledger, wakeups: Wakeups, now: () => Date) {
    this.#ledger = ledger
    this.#wakeups = wakeups
    this.#now = now
  }

  handle<Kind extends DecisionKind, Payload>(kind: Kind, handler: DecisionHandler<Kind, Payload>): void {
    this.#handlers.set(kind, handler as DecisionHandler<DecisionKind, unknown>)
  }

  /** Queues a question. Asking one that is still open updates it. */
  ask<Payload>(question: Question<Payload>): DecisionRecord<Payload> {
    const { kind, scope, key = '', title, origin, sessionId, payload } = question
    return this.#ledger.change(['decisions', 'status'], () =>
      toRecord<Payload>(
        this.#ledger.get<DecisionRow>(
          `INSERT INTO decisions (id, kind, scope, key, status, title, origin, session_id, payload, created_at)
           VALUES (?, ?, ?, ?, 'open', ?, ?, ?, ?, ?)
           ON CONFLICT (scope, kind, key) WHERE status = 'open' DO UPDATE SET title = excluded.title,
             payload = excluded.payload, session_id = coalesce(excluded.session_id, session_id)
           RETURNING *`,
          `d-${randomBytes(5).toString('hex')}`,
          kind,
          scope,
          key,
          title,
          origin,
          sessionId,
          JSON.stringify(payload),
          this.#now().toISOString(),
        )!,
      ),
    )
  }

  /** A scope's decisions, the newest first. */
  inScope<Payload>(scope: string): DecisionRecord<Payload>[] {
    return this.#ledger
      .all<DecisionRow>('SELECT * FROM decisions WHERE scope = ? ORDER BY seq DESC', scope)
      .map(toRecord<Payload>)
  }

  openIn(scope: string): DecisionRecord[] {
    return this.#ledger
      .all<DecisionRow>("SELECT * FROM decisions WHERE scope = ? AND status = 'open'", scope)
      .map(toRecord)
  }

  latest<Payload>(scope: string, kind: DecisionKind, key = ''): DecisionRecord<Payload> | undefined {
    const sql = 'SELECT * FROM decisions WHERE scope = ? AND kind = ? AND key = ? ORDER BY seq DESC LIMIT 1'
    const row = this.#ledger.get<DecisionRow>(sql, scope, kind, key)
    return row && toRecord<Payload>(row)
  }

  /** Has the answers to a scope's open decisions wake another session. */
  handOver(scope: string, sessionId: string): void {
    const sql = "UPDATE decisions SET session_id = ? WHERE scope = ? AND status = 'open'"
    this.#ledger.change(['decisions'], () => this.#ledger.run(sql, sessionId, scope))
  }

  /** Withdraws an open decision, or voids a decided one. */
  close(id: string, because: string): void {
    this.#ledger.change(['decisions', 'status'], () =>
      this.#ledger.run(
        `UPDATE decisions SET status = iif(status = 'open', 'withdrawn', 'void'), closed_because = ?,
           closed_at = coalesce(closed_at, ?) WHERE id = ? AND status IN ('open', 'decided')`,
        because,
        this.#now().toISOString(),
        id,
      ),
    )
  }

  openCount(): number {
    return this.#ledger.get<{ n: number }>("SELECT count(*) AS n FROM decisions WHERE status = 'open'")!.n
  }

  list(query: PageQuery & DecisionFilter): Page<DecisionSummary> {
    const [test, order] =
      query.status === 'open' ? ["status = 'open'", 'seq'] : ["status != 'open'", 'closed_at DESC']
    const { where, values } = whereAll([
      [test],
      query.scope !== undefined && ['scope = ?', query.scope],
      query.kind && ['kind = ?', query.kind],
      query.session && ['session_id = ?', query.session],
      ...holdsWords("title || ' ' || origin", query.q),
    ])
    const from = `FROM decisions ${where}`
    const rows = this.#ledger.all<DecisionRow>(
      `SELECT * ${from} ORDER BY ${order} LIMIT ? OFFSET ?`,
      ...values,
      query.limit,
      query.offset,
    )
    const total = this.#ledger.get<{ n: number }>(`SELECT count(*) AS n ${from}`, ...values)!.n
    return toPage(rows.map(toSummary), total, query)
  }

  async detail(id: string): Promise<DecisionDetail> {
    const row = this.#row(id)
    const summary = toSummary(row)
    const shown = summary.answer
      ? this.#ledger.blobs.text(summary.answer.seen)
      : JSON.stringify((row.status === 'open' && (await this.#subject(row))?.subject) || null)
    return { ...summary, subject: JSON.parse(shown), hash: sha256(shown) } as DecisionDetail
  }

  async decide(actor: Actor, id: string, input: DecideInput): Promise<DecisionSummary> {
    requirePerson(actor, 'decide')
    const row = this.#row(id)
    const earlier = toSummary(row)
    // A repeated click or a retried request has one effect.
    if (
      row.status === 'decided' &&
      earlier.answer?.option === input.option &&
      earlier.answer.seen === input.seen
    )
      return earlier
    const closed = new WorkbenchError('conflict', 'This decision is no longer open.')
    if (row.status !== 'open') throw closed
    const options = DECISION_OPTIONS[row.kind]
    const option = options.find((each) => each.id === input.option)
    if (!option) {
      throw new WorkbenchError(
        'invalid',
        `The answers to this decision are ${options.map((each) => each.id).join(', ')}.`,
      )
    }
    if (option.needsFeedback && !input.note && input.comments.length === 0) {
      throw new WorkbenchError('invalid', 'This answer needs a note or a comment that says why.')
    }
    const present = await this.#subject(row)
    if (!present) {
      this.close(id, phrase('closed.gone'))
      throw new WorkbenchError('conflict', 'What this decision was about is gone, so it has been withdrawn.')
    }
    const shown = JSON.stringify(present.subject)
    if (sha256(shown) !== input.seen) {
      throw new WorkbenchError(
        'conflict',
        'This has changed since you opened it. Look at it again, then decide.',
      )
    }
    this.#ledger.blobs.put(shown)
    const answer: Answer = { ...input, by: nameOf(actor), at: this.#now().toISOString() }
    const taken = this.#ledger.change([], () =>
      this.#ledger.run(
        `UPDATE decisions SET status = 'decided', answer = ?, binding = ?, closed_at = ?, applying_pid = ?
         WHERE id = ? AND status = 'open'`,
        JSON.stringify(answer),
        present.binding ?? null,
        answer.at,
        process.pid,
        id,
      ),
    )
    if (taken === 0) throw closed
    await this.#apply(this.#row(id))
    return toSummary(this.#row(id))
  }

  /** Carries out the answers that a crash or a full disk left recorded but not applied. */
  async recover(): Promise<void> {
    for (const row of this.#ledger.all<DecisionRow>(
      'SELECT * FROM decisions WHERE applying_pid IS NOT NULL',
    )) {
      // One that fails is open again, and the person sees the cause when they answer it.
      if (!isOtherLiveProcess(row.applying_pid) && !this.#applying.has(row.id))
        await this.#apply(row).catch(() => undefined)
    }
  }

  async #apply(row: DecisionRow): Promise<void> {
    this.#applying.add(row.id)
    await this.#carryOut(row).finally(() => this.#applying.delete(row.id))
  }

  async #carryOut(row: DecisionRow): Promise<void> {
    const decision = toRecord(row)
    const answer = decision.answer!
    let message: string | undefined
    try {
      message = await this.#handlers.get(row.kind)!.apply(decision, answer)
    } catch (error) {
      this.#ledger.change(['decisions', 'status'], () =>
        this.#ledger.run(
          `UPDATE OR REPLACE decisions SET status = 'open', answer = NULL, binding = NULL, closed_at = NULL,
             closed_because = NULL, applying_pid = NULL WHERE id = ?`,
          row.id,
        ),
      )
      throw error
    }
    this.#ledger.change(['decisions', 'status'], () => {
      this.#ledger.run('UPDATE decisions SET applying_pid = NULL WHERE id = ?', row.id)
      if (!message || !row.session_id) return
      const text = [
        `The person answered "${row.title}" (${row.id}): ${answer.option}.`,
        renderFeedback(answer),
        message,
      ]
      this.#wakeups.send(row.session_id, text.filter(Boolean).join('\n'))
    })
  }

  #subject(row: DecisionRow): ReturnType<DecisionHandler<DecisionKind, unknown>['subject']> {
    return this.#handlers
      .get(row.kind)!
      .subject(toRecord(row))
      .catch((error: unknown) => {
        // Its record has been set aside as damaged. Any other outcome would keep it in the queue for ever.
        if (error instanceof WorkbenchError && error.code === 'not-found') return undefined
        throw error
      })
  }

  #row(id: string): DecisionRow {
    const row = this.#ledger.get<DecisionRow>('SELECT * FROM decisions WHERE id = ?', id)
    if (!row) throw new WorkbenchError('not-found', `There is no decision ${id}.`)
    return row
  }
}
