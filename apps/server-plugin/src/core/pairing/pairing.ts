import { randomBytes, randomUUID } from 'node:crypto'
import { WorkbenchError } from '@workbench/shared/errors'
import type { PairedClient } from '@workbench/shared/status'
import type { Person } from '../actor.ts'
import type { Ledger } from '../store/ledger.ts'
import { sha256 } from '../store/text.ts'

const CODE_LIFE_MS = 60 * 60_000
const REPRINT_GAP_MS = 10_000

const secret = (): string => randomBytes(32).toString('base64url')

function requireBrowser(person: Person): void {
  if (person.kind !== 'person') {
    throw new WorkbenchError('forbidden', "A script's token cannot manage pairing. Use a paired browser.")
  }
}

/** Who counts as the person. Codes live in memory and tokens are stored as hashes, since agents can read files. */
export class Pairing {
  readonly #ledger: Ledger
  readonly #now: () => Date
  readonly #codeExpiry = new Map<string, number>()
  #reprintedAt = -Infinity

  constructor(ledger: Ledger, now: () => Date) {
    this.#ledger = ledger
    this.#now = now
  }

  /** A one-use code. The caller shows it only on DSH's terminal or to a paired browser. */
  newCode(): string {
    const now = this.#now().getTime()
    for (const [hash, expiry] of this.#codeExpiry) if (expiry < now) this.#codeExpiry.delete(hash)
    const code = secret()
    this.#codeExpiry.set(sha256(code), now + CODE_LIFE_MS)
    return code
  }

  /** A code for the terminal at the request of someone who is not paired. */
  reprintCode(): string {
    const now = this.#now().getTime()
    if (now - this.#reprintedAt < REPRINT_GAP_MS) {
      throw new WorkbenchError('rate-limited', "A link was printed a moment ago. Look at DSH's terminal.")
    }
    this.#reprintedAt = now
    return this.newCode()
  }

  codeFor(person: Person): string {
    requireBrowser(person)
    return this.newCode()
  }

  exchange(code: string, name: string): string {
    const expiry = this.#codeExpiry.get(sha256(code)) ?? 0
    this.#codeExpiry.delete(sha256(code))
    if (expiry < this.#now().getTime()) {
      throw new WorkbenchError(
        'unpaired',
        'This pairing link is used or has expired. Have a new one printed.',
      )
    }
    return this.#issue('person', name)
  }

  mintScriptToken(person: Person, name: string): string {
    requireBrowser(person)
    return this.#issue('script', name)
  }

  identify(token: string): Person | undefined {
    return this.#ledger.get<Person>('SELECT id, kind, name FROM clients WHERE token_hash = ?', sha256(token))
  }

  list(person: Person): PairedClient[] {
    requireBrowser(person)
    return this.#ledger
      .all<PairedClient>('SELECT id, kind, name, created_at AS createdAt FROM clients ORDER BY rowid')
      .map((client) => ({ ...client, current: client.id === person.id }))
  }

  revoke(person: Person, id: string): void {
    requireBrowser(person)
    this.#ledger.change(['pairing'], () => this.#ledger.run('DELETE FROM clients WHERE id = ?', id))
  }

  #issue(kind: Person['kind'], name: string): string {
    const token = secret()
    this.#ledger.change(['pairing'], () =>
      this.#ledger.run(
        'INSERT INTO clients VALUES (?, ?, ?, ?, ?)',
        randomUUID(),
        kind,
        name,
        sha256(token),
        this.#now().toISOString(),
      ),
    )
    return token
  }
}
