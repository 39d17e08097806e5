/** What the overlay needs of a page's Content Security Policy. */
export interface Needs {
  nonce: string
  /** The reserved prefix as an absolute URL. */
  prefixUrl: string
  /** The sources that stand for `source` behind the proxy, where it names the dev server. */
  aliasesOf(source: string): string[]
}

/** A directive, then those that it falls back on. */
const SCRIPT = ['script-src-elem', 'script-src', 'default-src']

function allowsAnyInline(sources: string[]): boolean {
  // A nonce, a hash or 'strict-dynamic' switches 'unsafe-inline' off.
  return (
    sources.some((each) => /^'unsafe-inline'$/i.test(each)) &&
    !sources.some((each) => /^'(nonce-|sha\d|strict-dynamic)/i.test(each))
  )
}

function amendPolicy(policy: string, { nonce, prefixUrl, aliasesOf }: Needs): string {
  const directives = new Map<string, string[]>()
  for (const directive of policy.split(';')) {
    const [name = '', ...sources] = directive.trim().split(/\s+/)
    if (name && !directives.has(name.toLowerCase()))
      directives.set(
        name.toLowerCase(),
        sources.flatMap((source) => [source, ...aliasesOf(source)]),
      )
  }
  const inForce = (chain: string[]): string[] | undefined =>
    chain.map((name) => directives.get(name)).find(Boolean)
  const allow = (chain: string[], added: string[]): void => {
    const sources = inForce(chain)?.filter((source) => !/^'none'$/i.test(source))
    if (sources) directives.set(chain[0]!, [...new Set([...sources, ...added])])
  }
  const byNonce = allowsAnyInline(inForce(SCRIPT) ?? []) ? [] : [`'nonce-${nonce}'`]
  allow(directives.has(SCRIPT[0]!) ? SCRIPT : SCRIPT.slice(1), [prefixUrl, ...byNonce])
  allow(['connect-src', 'default-src'], [prefixUrl])
  // A screenshot is drawn from an SVG in a data URL.
  allow(['img-src', 'default-src'], ['data:', 'blob:'])
  return [...directives].map(([name, sources]) => [name, ...sources].join(' ')).join('; ')
}

/** Adds what the overlay needs to each policy of a header. All else that they forbid stays forbidden. */
export function amendCsp(header: string, needs: Needs): string {
  return header
    .split(',')
    .map((policy) => amendPolicy(policy, needs))
    .join(', ')
}
