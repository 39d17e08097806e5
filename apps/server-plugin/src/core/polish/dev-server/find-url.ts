import { setTimeout as delay } from 'node:timers/promises'
import { getFromApp } from '../app-request.ts'
import { isListening } from './ports.ts'
import { type PrintedUrl, urlsInLine } from './printed-urls.ts'

const POLL_MS = 100
const MAX_URLS = 20
/** How long a likelier address may take to appear: a command often starts an API first and the pages after it. */
const PATIENCE_MS = { page: 1500, other: 10_000 }

/** Works out where a starting server serves its pages, from what it prints and from the port expected of it. */
export class UrlFinder {
  readonly #printed = new Map<string, PrintedUrl>()
  readonly #acceptAt = new Map<string, number>()
  readonly #expected: URL | undefined
  readonly #foreignPort: number | undefined

  /** A port that was busy before the start is somebody else's, whatever is printed. */
  constructor(port: number | null, wasBusy: boolean) {
    if (port && wasBusy) this.#foreignPort = port
    else if (port) this.#expected = new URL(`http://localhost:${port}`)
  }

  hear(line: string): void {
    for (const printed of urlsInLine(line)) {
      const { origin, port } = printed.url
      const isNews = !this.#printed.has(origin) || printed.announced
      if (isNews && Number(port) !== this.#foreignPort && this.#printed.size < MAX_URLS)
        this.#printed.set(origin, printed)
    }
  }

  async find(signal: AbortSignal): Promise<string> {
    for (;;) {
      const url = await this.#look(signal)
      if (url) return url.href
      await delay(POLL_MS, undefined, { signal })
    }
  }

  async #look(signal: AbortSignal): Promise<URL | undefined> {
    const printed = [...this.#printed.values()]
    const sure = [
      ...printed.filter(({ url }) => url.port === this.#expected?.port),
      ...printed.filter(({ announced }) => announced),
    ].map(({ url }) => url)
    const isUp = ({ port, protocol, hostname }: URL): Promise<boolean> =>
      isListening(Number(port) || (protocol === 'https:' ? 443 : 80), hostname)
    for (const url of sure) if (await isUp(url)) return url
    for (const url of [this.#expected ?? [], printed.map((each) => each.url)].flat()) {
      if (Date.now() >= (this.#acceptAt.get(url.href) ?? Infinity)) return url
      if (this.#acceptAt.has(url.href) || !(await isUp(url))) continue
      const response = await getFromApp(
        url,
        AbortSignal.any([signal, AbortSignal.timeout(5000)]),
        'text/html',
      ).catch(() => undefined)
      if (!response) continue
      response.destroy()
      const { statusCode = 0, headers } = response
      const isPage =
        statusCode < 400 && (headers.location !== undefined || /html/.test(headers['content-type'] ?? ''))
      this.#acceptAt.set(url.href, Date.now() + PATIENCE_MS[isPage ? 'page' : 'other'])
    }
    return undefined
  }
}
