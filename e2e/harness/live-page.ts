import { LIVE } from '@workbench/shared/polish'

const STREAM = 'harness'

/** Speaks `live/1` as the overlay does, so that no browser is needed. */
export class LivePage {
  readonly #fragment: URLSearchParams
  #seq = 0

  /** `link` is what opens the app for polish. */
  constructor(link: string) {
    this.#fragment = new URLSearchParams(new URL(link).hash.slice(1))
  }

  fetch(path: string, body?: object): Promise<Response> {
    const headers = {
      authorization: `Bearer ${this.#fragment.get(LIVE.tokenKey)}`,
      [LIVE.sessionHeader]: STREAM,
    }
    const method = body ? 'POST' : 'GET'
    return fetch(`${this.#fragment.get('endpoint')}${path}`, { method, headers, body: JSON.stringify(body) })
  }

  post(type: string, payload: object): Promise<Response> {
    const [t, seq] = [this.#seq, ++this.#seq]
    return this.fetch('/events', { schema_version: LIVE.version, session_id: STREAM, seq, t, type, payload })
  }
}
