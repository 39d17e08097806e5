import { setImmediate as breathe } from 'node:timers/promises'
import { type RecallDocument, RecallIndex } from '../../learning/recall/index.ts'
import type { Ledger } from '../../store/ledger.ts'

const ROWS_A_STEP = 1000

interface Indexed extends RecallDocument {
  seq: number
  /** The sender and the recipients, with a space around each. */
  parties: string
}

/** Mail in the one ranker. It is indexed when it is first searched, and after that only what is new. */
export class MailSearch {
  readonly #ledger: Ledger
  readonly #index = new RecallIndex<Indexed>()
  #indexedTo = 0

  constructor(ledger: Ledger) {
    this.#ledger = ledger
  }

  /** The ids of the best matches among the messages that `party` sent or received, or among all. */
  async find(text: string, party: string | undefined, limit: number): Promise<string[]> {
    while (this.#indexSome() === ROWS_A_STEP) await breathe()
    const filter = ({ parties }: Indexed): boolean => !party || parties.includes(` ${party} `)
    return this.#index.search({ text, limit, filter }).map(({ id }) => id)
  }

  #indexSome(): number {
    const rows = this.#ledger.all<Indexed>(
      `SELECT seq, id, subject AS title, body, ' ' || sender || ' ' ||
         (SELECT group_concat(recipient, ' ') FROM deliveries WHERE mail_seq = seq) || ' ' AS parties
       FROM mail WHERE seq > ? ORDER BY seq LIMIT ?`,
      this.#indexedTo,
      ROWS_A_STEP,
    )
    for (const row of rows) this.#index.set(row)
    this.#indexedTo = rows.at(-1)?.seq ?? this.#indexedTo
    return rows.length
  }
}
