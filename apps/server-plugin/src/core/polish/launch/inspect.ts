import { resolve } from 'node:path'
import { asPort, portInArguments, portOfTool } from './ports.ts'
import { manifestOf } from './project-files.ts'
import { PACKAGE_MANAGERS, readScriptCall } from './script-call.ts'
import { commandsOf, takeAssignments } from './shell-words.ts'
import { type Purpose, purposeOfScript, toolOf } from './tools.ts'

/** What can be told of a command without running it. */
export interface Inspection {
  purpose: Purpose
  /** A front-end tool was recognised, so no name can make it an API. */
  certain?: boolean
  /** It is one of the project's package scripts. */
  isScript?: boolean
  /** The port that the command asks for. */
  port?: number | undefined
  /** The port that its tool takes otherwise. */
  usualPort?: number | undefined
  /** The folder in which the work is done. */
  dir: string
  /** The scripts, packages and folders named on the way, which say what the command is for. */
  names: string[]
}

interface Place {
  root: string
  dir: string
  /** Shared by a whole inspection, so that scripts that call each other come to an end. */
  budget: { steps: number }
}

const MAX_STEPS = 100
const SHELLS = /^(sh|bash|zsh|dash|fish|cmd|pwsh|powershell|wsl)$/
const WRAPPERS =
  /^(npx|pnpx|bunx|uvx|env|cross-env|cross-env-shell|dotenv|dotenvx|env-cmd|exec|call|corepack|nohup|uv|poetry|pipenv|bundle|mise|fnm|volta|doppler|infisical|op)$/
const INTERPRETERS = /^(node|tsx|ts-node|nodemon|python[\d.]*|py|ruby|php)$/
const TASK_RUNNERS = /^(turbo|nx|lerna|make|just|task|rush|moon|gulp|grunt|composer)$/
const OPTIONS_WITH_VALUE = /^(-r|-e|-p|--(require|import|loader|package|env-file|with|directory|project))$/

/** In a line of several commands, the one that says most about the whole. */
const TELLING_ORDER: Purpose[] = ['desktop', 'app', 'service', 'tests', 'unknown', 'task']

/** `next` for `node_modules/next/dist/bin/next`, `npm` for `C:\nodejs\npm.cmd`, `vite` for `vite@latest`. */
function programName(path: string): string {
  const slashed = path.replaceAll('\\', '/').toLowerCase()
  const file = slashed
    .slice(slashed.lastIndexOf('/') + 1)
    .replace(/\.(cmd|exe|bat|ps1|[cm]?js|py)$|(?<=.)@.*|(?<=^npm|^npx)-cli\.js$/, '')
  const inPackage = /^.*node_modules\/(?:@[^/]+\/)?([^./][^/]*)/.exec(slashed)?.[1]
  return inPackage && /^(cli|index|bin|main|run|entry)\b/.test(file) ? inPackage : file
}

function withoutLeadingOptions(args: string[]): string[] {
  let start = 0
  while (/^(-|(run|exec|watch)$)/.test(args[start] ?? ''))
    start += OPTIONS_WITH_VALUE.test(args[start]!) ? 2 : 1
  return args.slice(start)
}

function mostTelling(found: Inspection[], dir: string): Inspection {
  const rank = ({ purpose, certain }: Inspection): number =>
    2 * TELLING_ORDER.indexOf(purpose) - (certain ? 1 : 0)
  return found.toSorted((a, b) => rank(a) - rank(b))[0] ?? { purpose: 'unknown', dir, names: [] }
}

function inspectLine(line: string, place: Place): Inspection {
  let { dir } = place
  let port: number | undefined
  const [names, found]: [string[], Inspection[]] = [[], []]
  for (const words of commandsOf(line)) {
    if (words[0] === 'cd') {
      names.push(words.at(-1)!)
      dir = resolve(dir, words.at(-1)!)
    } else if (/^(export|set)$/.test(words[0]!))
      port = asPort(takeAssignments(words.slice(1)).env.PORT) ?? port
    else found.push(inspectArgv(words, { ...place, dir }))
  }
  const best = mostTelling(found, dir)
  return { ...best, port: best.port ?? port, names: [...names, ...best.names] }
}

function inspectScript(manager: string, args: string[], place: Place): Inspection {
  const { dir, target, words, isExec } = readScriptCall(manager, args, place.root, place.dir)
  const [name = '', ...rest] = words
  const there = { ...place, dir: dir ?? place.dir }
  const text = dir && !isExec ? manifestOf(dir)?.scripts[name] : undefined
  const named = purposeOfScript(name)
  // Without such a script, pnpm, Yarn and Bun run the program of that name.
  const isProgram = isExec || (manager !== 'npm' && named !== 'app')
  let found: Inspection = { purpose: 'unknown', dir: there.dir, names: [] }
  if (typeof text === 'string') found = inspectLine(text, there)
  else if (isProgram) found = inspectArgv(words, there)
  return {
    ...found,
    purpose: found.purpose === 'unknown' && !isExec && !/\.\w+$/.test(name) ? named : found.purpose,
    isScript: !isExec,
    port: portInArguments(rest) ?? found.port,
    names: [target, name, ...found.names],
  }
}

function inspectProgram(program: string, args: string[], place: Place): Inspection {
  const { dir } = place
  const operands = args.filter((arg) => !arg.startsWith('-'))
  if (SHELLS.test(program)) {
    const flag = args.findIndex((arg) => /^(-[a-z]*c|\/[ck]|-command)$/i.test(arg))
    return flag === -1
      ? inspectArgv(withoutLeadingOptions(args), place)
      : inspectLine(args.slice(flag + 1).join(' '), place)
  }
  if (PACKAGE_MANAGERS.test(program)) return inspectScript(program, args, place)
  if (WRAPPERS.test(program)) {
    const afterDashes = /^(npx|env|cross-env)$/.test(program) ? 0 : args.indexOf('--') + 1
    return inspectArgv(withoutLeadingOptions(args.slice(afterDashes)), place)
  }
  if (INTERPRETERS.test(program)) {
    if (args.includes('--test')) return { purpose: 'tests', dir, names: [] }
    if (args.includes('-S')) return { purpose: 'app', port: portInArguments(args), dir, names: [] }
    const script = withoutLeadingOptions(args)
    const found = inspectArgv(script, place)
    return {
      ...found,
      names: found.certain || found.isScript ? found.names : [script[0] ?? '', ...found.names],
    }
  }
  if (/^(concurrently|run-p|run-s|npm-run-all)$/.test(program)) {
    const asLine = (operand: string): string =>
      program === 'concurrently' ? operand.replace(/^(npm|pnpm|yarn|bun):/, '$1 run ') : `npm run ${operand}`
    const best = mostTelling(
      operands.map((operand) => inspectLine(asLine(operand), place)),
      dir,
    )
    return { ...best, names: [] }
  }
  const port = portInArguments([program, ...args])
  if (TASK_RUNNERS.test(program))
    return { purpose: purposeOfScript(operands.join(' ').replace(/^run /, '')), port, dir, names: args }
  const tool = toolOf(program, args)
  if (!tool) return { purpose: 'unknown', port, dir, names: [] }
  const certain = tool.purpose === 'app' && !tool.general
  return {
    purpose: tool.purpose,
    certain,
    port,
    usualPort: tool.port && portOfTool(tool, dir),
    dir,
    names: [],
  }
}

function inspectArgv(words: string[], place: Place): Inspection {
  const { env, argv } = takeAssignments(words)
  if (argv.length === 0 || place.budget.steps-- <= 0) return { purpose: 'unknown', dir: place.dir, names: [] }
  const found = inspectProgram(programName(argv[0]!), argv.slice(1), place)
  return { ...found, port: found.port ?? asPort(env.PORT) }
}

/** Follows a command through shells, wrappers and the project's scripts to the tool that it ends in. */
export function inspectCommand(root: string, cwd: string, argv: string[]): Inspection {
  return inspectArgv(argv, { root, dir: resolve(root, cwd), budget: { steps: MAX_STEPS } })
}
