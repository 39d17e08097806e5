import { existsSync } from 'node:fs'
import { basename, join, posix, relative, resolve, win32 } from 'node:path'
import type { LaunchCandidate } from '@workbench/shared/polish-launch'
import { isInside, realPath, toPosix } from '../../store/files.ts'
import { type Entry, type LaunchFile, NotADevServer } from './launch-format.ts'
import { argvOfLine, commandsOf, takeAssignments } from './shell-words.ts'
import { expand, ROOT } from './variables.ts'

type EntryCommand = Pick<LaunchCandidate, 'argv' | 'cwd' | 'env' | 'envFile'>

/** With these a server would wait for a debugger, or open a port for one. */
const DEBUG_OPTION = /^--(inspect(-brk|-wait|-port)?|debug-brk|nolazy)(=|$)/

/** The program that a type of debugger starts `program` with. */
const RUNTIMES: [RegExp, string[]][] = [
  [/^((pwa-)?node2?|node-terminal|)$/, ['node']],
  [/^bun$/, ['bun']],
  [/^(debugpy|python)$/, [process.platform === 'win32' ? 'python' : 'python3']],
  [/^(rdbg|ruby|ruby_lsp)$/, []],
  [/^php$/, ['php']],
]

function rawArgv(entry: Entry, fill: (text: string) => string): string[] {
  const list = (value: string | string[] = []): string[] =>
    typeof value === 'string' ? commandsOf(fill(value)).flat() : value.map(fill)
  const { type = '', runtimeExecutable, command, module, program = entry.script } = entry
  const args = list(entry.args)
  const target = module ? ['-m', module] : program ? [fill(program)] : []
  if (command && !runtimeExecutable)
    return [...(typeof command === 'string' ? argvOfLine(fill(command)) : list(command)), ...target, ...args]
  let runtime = RUNTIMES.find(([pattern]) => pattern.test(type.toLowerCase()))?.[1]
  if (runtimeExecutable)
    runtime = /[\\/]/.test(runtimeExecutable) ? list([runtimeExecutable]) : list(runtimeExecutable)
  else if (!runtime) throw new NotADevServer(`It starts the ${type} debugger, not a dev server.`)
  else if (target.length + list(entry.runtimeArgs).length + args.length === 0)
    throw new NotADevServer('It names no command.')
  return [...runtime, ...list(entry.runtimeArgs), ...target, ...args]
}

/** A path from another person's machine: the longest end of it that is also a folder here. */
function rebased(root: string, path: string): string | undefined {
  const parts = path.split('/')
  const ends = parts.map((_, start) => parts.slice(start).join('/')).slice(1)
  return (
    ends.find((end) => existsSync(join(root, end))) ?? (parts.at(-1) === basename(root) ? '.' : undefined)
  )
}

function inProject(root: string, written: string): string {
  const path = written.replaceAll('\\', '/').replace(ROOT, '.')
  const isForeign = win32.isAbsolute(path) && !existsSync(path) && !isInside(root, path)
  const own = isForeign ? rebased(root, path.replace(/\/$/, '')) : path
  if (own === undefined || !isInside(root, realPath(resolve(root, own))))
    throw new NotADevServer(`It runs in ${path}, outside the project.`)
  return toPosix(relative(root, resolve(root, own))) || '.'
}

/** A value that cannot be worked out is left out, since the server may well start without it. */
function attempt(work: () => string): string | undefined {
  try {
    return work()
  } catch {
    return undefined
  }
}

/** The command of an entry, free of the editor's variables and of the debugger's options. */
export function commandOf(entry: Entry, root: string, inputs: LaunchFile['inputs']): EntryCommand {
  const fill = (text: string): string => expand(text, root, inputs)
  const absolute = (text: string): string => text.replaceAll(ROOT, () => root)
  const cwd = inProject(root, fill(entry.cwd ?? '.'))
  const inline = takeAssignments(rawArgv(entry, fill))
  const argv = inline.argv
    .filter((word) => !DEBUG_OPTION.test(word))
    .map((word, index) => {
      if (word.lastIndexOf(ROOT) !== 0) return absolute(word)
      const path = posix.relative(`/${cwd}`, `/${word.slice(1)}`) || '.'
      return index === 0 && !path.startsWith('../') ? `./${path}` : path
    })
  if (argv.at(-1) === '--') argv.pop()
  if (!argv[0]) throw new NotADevServer('It names no command.')

  const env: Record<string, string> = {}
  for (const [name, written] of Object.entries({ ...entry.env, ...inline.env })) {
    let value = written === null ? undefined : attempt(() => absolute(fill(written)))
    if (name === 'NODE_OPTIONS')
      value =
        value
          ?.split(' ')
          .filter((word) => !DEBUG_OPTION.test(word))
          .join(' ') || undefined
    if (value !== undefined) env[name] = value
  }
  const envFile = entry.envFile && attempt(() => inProject(root, fill(entry.envFile!)))
  return { argv, cwd, env, ...(envFile && { envFile }) }
}
