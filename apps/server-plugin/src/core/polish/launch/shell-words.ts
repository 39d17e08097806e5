import type { LaunchCandidate } from '@workbench/shared/polish-launch'
import { parse } from 'shell-quote'

const ASSIGNMENT = /^[A-Za-z_]\w*=/

/** The simple commands of a shell line. Variables stay as they were written. */
export function commandsOf(line: string): string[][] {
  const commands: string[][] = [[]]
  try {
    for (const token of parse(line.replaceAll('\n', ';'), (name) => `\${${name}}`)) {
      if (typeof token === 'string') commands.at(-1)!.push(token)
      else if ('pattern' in token) commands.at(-1)!.push(token.pattern)
      else if ('op' in token) commands.push([])
    }
  } catch {
    return [line.split(/\s+/)]
  }
  return commands.filter((words) => words.length > 0)
}

/** A line as an argv: its words where no shell is needed to read it, else a call of the platform's shell. */
export function argvOfLine(line: string): string[] {
  const [words = []] = commandsOf(line)
  if (!/[&|;<>$`*~%\n]/.test(line) && words.length > 0) return words
  return process.platform === 'win32' ? ['cmd', '/c', line] : ['sh', '-c', line]
}

/** Parts `A=b command` into its variables and its command. */
export function takeAssignments(argv: string[]): { env: Record<string, string>; argv: string[] } {
  const start = argv.findIndex((word) => !ASSIGNMENT.test(word))
  const count = start === -1 ? argv.length : start
  const pairs = argv.slice(0, count).map((word) => word.split(/=(.*)/s, 2))
  return { env: Object.fromEntries(pairs), argv: argv.slice(count) }
}

// shell-quote's own quoting would turn `dev:web` into `dev\:web`, which nobody types.
function quoted(word: string): string {
  return /^[\p{L}\p{N}_@%+=:,./-]+$/u.test(word) ? word : `'${word.replaceAll("'", String.raw`'\''`)}'`
}

/** The candidate as a person would type it in the project's folder. */
export function commandLine({ argv, cwd, env }: Pick<LaunchCandidate, 'argv' | 'cwd' | 'env'>): string {
  const variables = Object.entries(env).map(([name, value]) => `${quoted(name)}=${quoted(value)}`)
  return [...(cwd === '.' ? [] : ['cd', quoted(cwd), '&&']), ...variables, ...argv.map(quoted)].join(' ')
}
