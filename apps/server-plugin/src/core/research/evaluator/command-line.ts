import { WorkbenchError } from '@workbench/shared/errors'
import type { Bounds } from '@workbench/shared/research'
import { parse } from 'shell-quote'

const invalid = (message: string): never => {
  throw new WorkbenchError('invalid', message)
}

const needsShell = (what: string): never =>
  invalid(
    `"${what}" needs a shell, and an evaluator has none. Put that in a script, and list the script in files.`,
  )

function tokensOf(line: string): ReturnType<typeof parse> {
  try {
    return parse(line, (name) => needsShell(`$${name}`))
  } catch (error) {
    if (error instanceof WorkbenchError) throw error
    return needsShell('${')
  }
}

function wordsOf(line: string): string[] {
  if (line.trimStart().startsWith('[')) {
    try {
      return (JSON.parse(line) as unknown[]).map(String)
    } catch {
      return invalid('Give the command as one line, such as node bench.js --size 100.')
    }
  }
  const words = tokensOf(line).map((word) => {
    if (typeof word === 'string') return word
    return 'pattern' in word ? word.pattern : needsShell('op' in word ? word.op : '#')
  })
  return /^\w+=/.test(words[0] ?? '') ? needsShell(words[0]!) : words
}

/** Splits a line, or a JSON list, into a program and its arguments. What only a shell could do is refused. */
export function commandOf(line: string): { command: string; args: string[] } {
  const [command = '', ...args] = wordsOf(line)
  return { command, args }
}

/** Reads limits written as `memory_mb<=200, accuracy>=0.9`. */
export function parseBounds(text: string): Bounds {
  const bounds = new Map<string, Bounds[string]>()
  for (const part of text.split(/[,;，]/).filter((each) => each.trim())) {
    const [, name = '', relation, limit] = /^\s*([^\s<>=≤≥]+)\s*(<=|>=|≤|≥)\s*(\S+)\s*$/.exec(part) ?? []
    if (!Number.isFinite(Number(limit)))
      invalid(`The bound "${part.trim()}" is not like name<=200 or name>=0.9.`)
    bounds.set(name, {
      ...bounds.get(name),
      [relation === '<=' || relation === '≤' ? 'max' : 'min']: Number(limit),
    })
  }
  return Object.fromEntries(bounds)
}
