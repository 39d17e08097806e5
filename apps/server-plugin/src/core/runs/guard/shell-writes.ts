import { globSync } from 'node:fs'
import { basename, join, resolve } from 'node:path'
import { parse } from 'shell-quote'

export interface ShellWrite {
  path: string
  /** True when all that lies under the path goes too, as with `rm -r`. */
  whole: boolean
}

type Targets = (args: string[]) => string[]

const operands: Targets = (args) => args.filter((arg) => !arg.startsWith('-'))
const ifFlag =
  (flag: RegExp): Targets =>
  (args) =>
    args.some((arg) => flag.test(arg)) ? operands(args) : []
const destination: Targets = (args) => {
  const [target, ...sources] = operands(args).toReversed()
  return target && sources.length > 0
    ? [target, ...sources.map((source) => join(target, basename(source)))]
    : []
}
/** The quoted paths of an inline script, if it calls something that writes. */
const inlineScript: Targets = (args) => {
  const script = args.find((_, index) => /^(-c|-e|--eval)$/.test(args[index - 1] ?? '')) ?? ''
  const writes =
    /\b(write(File|_text|_bytes)|appendFile|unlink|rmSync|os\.remove|truncate)|\bopen\([^)]{0,1000},\s*['"][wa]/.test(
      script,
    )
  return writes ? [...script.matchAll(/(['"])([^'"]*\.recursive[^'"]*)\1/g)].map((match) => match[2]!) : []
}

const WRITERS: Record<string, Targets> = {
  tee: operands,
  touch: operands,
  truncate: operands,
  sponge: operands,
  sed: ifFlag(/^(-[a-zA-Z]*i|--in-place)/),
  perl: ifFlag(/^-[a-z0-9]*i/),
  prettier: ifFlag(/^(-w|--write)$/),
  dd: (args) => args.filter((arg) => arg.startsWith('of=')).map((arg) => arg.slice(3)),
  cp: destination,
  mv: destination,
  ln: destination,
  install: destination,
  rsync: destination,
  python: inlineScript,
  python3: inlineScript,
  node: inlineScript,
  'set-content': operands,
  'add-content': operands,
  'clear-content': operands,
  'out-file': operands,
  'copy-item': destination,
}

const allButLast: Targets = (args) => operands(args).slice(0, -1)
const REMOVERS: Record<string, Targets> = {
  rm: operands,
  unlink: operands,
  shred: operands,
  mv: allButLast,
  git: ([verb, ...args]) =>
    verb === 'rm' && !args.includes('--cached') ? operands(args) : verb === 'mv' ? allButLast(args) : [],
  'remove-item': operands,
  'move-item': allButLast,
}

/** No folder has a longer path, and without a limit each `cd` would cost more than the last. */
const MAX_PATH_CHARS = 4096
const PREFIX = /^(\w+=.*|sudo|env|command|time|nohup|npx|then|else|do|[{!])$/s

/** A here-document's body is data, and so is a comment line, whatever they seem to say. */
function withoutData(script: string): string {
  let terminator: string | undefined
  const lines = script
    .replace(/\\\r?\n/g, ' ')
    .split(/\r?\n/)
    .filter((line) => {
      if (terminator !== undefined) {
        if (line.trim() === terminator) terminator = undefined
        return false
      }
      terminator = /(?<!<)<<-?\s*['"\\]?(\w+)/.exec(line)?.[1]
      return !line.trimStart().startsWith('#')
    })
  return lines.map((line) => line.replace(/\s#[^'"]*$/, '')).join(' ; ')
}

/**
 * The files that a shell command plainly writes or removes. It reads redirections and well-known programs, and
 * follows `cd` and plain variables. What it misses is found afterwards against the ledger.
 */
export function shellWrites(script: string, startDir: string): ShellWrite[] {
  const text = withoutData(script)
  const variables = new Map(
    [...text.matchAll(/(?:^|[\s;&])(\w+)=(['"]?)([^\s;&'"]+)\2/g)].map((match) => [match[1]!, match[3]!]),
  )
  let tokens: ReturnType<typeof parse>
  try {
    tokens = parse(text, (name) => variables.get(name) ?? `$${name}`)
  } catch {
    return []
  }
  const writes: ShellWrite[] = []
  let cwd = startDir
  let words: string[] = []
  const add = (paths: string[], whole: boolean): void => {
    for (const path of paths.flatMap((each) =>
      each.includes('*') ? globSync(each.replace(/\*+/g, '*'), { cwd }) : each,
    )) {
      writes.push({ path: resolve(cwd, path), whole })
    }
  }
  const finish = (): void => {
    const [program = '', ...args] = words.slice(
      Math.max(
        0,
        words.findIndex((word) => !PREFIX.test(word)),
      ),
    )
    const name = basename(program).toLowerCase()
    words = []
    if (['cd', 'pushd', 'set-location'].includes(name))
      cwd = resolve(cwd, operands(args)[0] ?? '.').slice(0, MAX_PATH_CHARS)
    if (/^(ba|z|da)?sh$/.test(name) && /^-\w*c$/.test(args[0] ?? ''))
      writes.push(...shellWrites(args[1] ?? '', cwd))
    if (Object.hasOwn(WRITERS, name)) add(WRITERS[name]!(args), false)
    if (Object.hasOwn(REMOVERS, name)) add(REMOVERS[name]!(args), true)
  }
  let redirected = false
  for (const token of tokens) {
    const word = typeof token === 'string' ? token : 'pattern' in token ? token.pattern : undefined
    const operator = word === undefined && typeof token === 'object' && 'op' in token ? token.op : ''
    if (word !== undefined && redirected) add([word], false)
    else if (word !== undefined) words.push(word)
    else if (!/[<>]/.test(operator)) finish()
    redirected = /^&?>[>|]?$/.test(operator)
  }
  finish()
  return writes
}
