import { clip, withoutTerminalCodes } from '../../store/text.ts'

const MAX_LINE_CHARS = 1_000_000
const MAX_METRICS = 50
const METRIC_LINE = /^METRIC\s+([^\s=]{1,64})\s*=\s*(.*)$/i
const NUMBER = /^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i

export interface Reading {
  value: number
  secondary: Record<string, number>
}

function numberIn(value: unknown): number {
  if (typeof value === 'number') return value
  return typeof value === 'string' && NUMBER.test(value.trim()) ? Number(value) : Number.NaN
}

function objectIn(line: string): [string, unknown][] | undefined {
  try {
    return line.startsWith('{') ? Object.entries(JSON.parse(line) as object) : undefined
  } catch {
    return undefined
  }
}

/** Reads an evaluator's standard output as it comes, and keeps only what can be a metric. */
export class MetricReader {
  readonly #metric: string
  readonly #needed: string[]
  readonly #named = new Map<string, unknown>()
  #conflict: string | undefined
  #partial = ''
  #last = ''

  /** `bounded` are the secondary metrics that must be there too. */
  constructor(metric: string, bounded: string[] = []) {
    this.#metric = metric
    this.#needed = [metric, ...bounded]
  }

  take(text: string): void {
    const [first = '', ...rest] = text.split(/[\r\n]/)
    if (this.#partial.length < MAX_LINE_CHARS) this.#partial += first
    for (const piece of rest) {
      this.#endLine()
      this.#partial = piece
    }
  }

  /** Throws the reason when the output gives no single finite value. */
  finish(): Reading {
    this.#endLine()
    for (const [name, value] of objectIn(this.#last) ?? []) this.#note(name, value)
    if (this.#conflict) throw new Error(this.#conflict)
    for (const name of this.#needed) {
      if (!this.#named.has(name)) throw new Error(this.#missing(name))
      const given = this.#named.get(name)
      if (!Number.isFinite(numberIn(given)))
        throw new Error(`${name} is ${clip(JSON.stringify(given), 60)}, which is not a plain finite number.`)
    }
    const others = [...this.#named]
      .map(([name, value]) => [name, numberIn(value)] as const)
      .filter(([name, value]) => name !== this.#metric && Number.isFinite(value))
    return { value: numberIn(this.#named.get(this.#metric)), secondary: Object.fromEntries(others) }
  }

  #endLine(): void {
    const line = withoutTerminalCodes(this.#partial).trim()
    this.#partial = ''
    if (!line) return
    this.#last = line
    const [, name, value] = METRIC_LINE.exec(line) ?? []
    if (name) this.#note(name, value)
  }

  #note(given: string, value: unknown): void {
    const needed =
      this.#needed.find((name) => name === given) ??
      this.#needed.find((name) => name.toLowerCase() === given.toLowerCase())
    // The code under test prints to the same stream, so the later of two values cannot be trusted.
    if (needed && this.#named.has(needed) && !Object.is(numberIn(this.#named.get(needed)), numberIn(value)))
      this.#conflict ??= `${needed} was printed more than once, with different values. Print it once.`
    if (needed || (this.#named.size < MAX_METRICS && given.length <= 64))
      this.#named.set(needed ?? given, value)
  }

  #missing(name: string): string {
    const found = this.#named.size > 0 ? ` It has ${clip([...this.#named.keys()].join(', '), 200)}.` : ''
    return `The output has no ${name}.${found} Print {"${name}": NUMBER} as the last line of standard output, or a line METRIC ${name}=NUMBER.`
  }
}
