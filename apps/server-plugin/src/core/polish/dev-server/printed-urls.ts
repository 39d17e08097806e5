import { isLoopback } from '../local-address.ts'

export interface PrintedUrl {
  url: URL
  /** The line calls it the app's address, as "Local:" does. */
  announced: boolean
}

const ADDRESS = /https?:\/\/[^\s'"`<>|,)]+|(?<![\w/.:])(?:localhost|127\.0\.0\.1|0\.0\.0\.0):\d{2,5}\b/g
const SOMEONE_ELSES =
  /debugger|inspector|devtools|proxy(ing)?\b|in use|already|ECONN|error|failed|database|redis|mongo/i

/** The addresses on this machine that a line of a server's output offers. Links to manuals are not among them. */
export function urlsInLine(line: string): PrintedUrl[] {
  if (SOMEONE_ELSES.test(line.replace(ADDRESS, ''))) return []
  const bare = /\b(?:listening|running|started|serving|ready)\b.{0,40}?(?:\bport:? | :)(\d{2,5})\b/i.exec(
    line,
  )?.[1]
  const announced = /\bLocal:?\s/.test(line)
  return (line.match(ADDRESS) ?? (bare ? [`localhost:${bare}`] : [])).flatMap((text) => {
    const url = URL.parse(
      `${text.startsWith('http') ? '' : 'http://'}${text.replace(/(?<![.;:!])[.;:!]+$/, '')}`,
    )
    if (url?.hostname === '0.0.0.0' || url?.hostname === '[::]') url.hostname = 'localhost'
    return url && isLoopback(url.hostname) ? { url, announced } : []
  })
}
