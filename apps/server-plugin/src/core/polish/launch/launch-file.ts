import { join } from 'node:path'
import { messageOf } from '@workbench/shared/errors'
import type { LaunchCandidate, LaunchDetection, PassedOver } from '@workbench/shared/polish-launch'
import { readText } from '../../store/files.ts'
import { parseJsonFile } from '../../store/json-file.ts'
import { plain } from '../../store/text.ts'
import { commandOf } from './entry-command.ts'
import { type Inspection, inspectCommand } from './inspect.ts'
import { type Entry, type LaunchFile, launchFileSchema, NotADevServer } from './launch-format.ts'
import { asPort } from './ports.ts'
import { taskAsEntry } from './pre-launch-task.ts'
import { commandLine } from './shell-words.ts'
import type { Purpose } from './tools.ts'

export interface FileDetection extends LaunchDetection {
  /** Servers that look like an API. They are offered only where the file has nothing better. */
  services: LaunchCandidate[]
}

const BROWSER = /chrome|edge|firefox|editor-browser/i
const REFUSALS: Partial<Record<Purpose, string>> = {
  tests: 'It runs tests.',
  desktop: 'It starts Electron or another native app, not a web page.',
  task: 'It runs a task such as a build, and serves nothing.',
}
const SERVICE_REASON = 'It looks like an API or another service. If the app needs it, start it yourself.'

const APP_WORDS =
  /\b(front ?end|client|web|webapp|website|site|ui|docs|dashboard|full ?stack|next ?js|next|nuxt|vite|astro|remix|svelte(kit)?|react|vue|angular)\b|前端/
const SERVICE_WORDS =
  /\b(api|back ?end|worker|queue|cron|bot|cli|db|database|functions|gateway|graphql|nest(js)?|mcp)\b|后端|後端/

function wordsOf(text: string): string {
  return text.replace(/(?<=[a-z])(?=[A-Z])|[^\p{L}\p{N}]+/gu, ' ').toLowerCase()
}

/** What the entry's name, and then its folder and scripts, say that it serves. */
function namedPurpose(name: string, places: string[]): Purpose | undefined {
  const [label, where] = [wordsOf(name).trim(), wordsOf(places.join(' '))]
  if (APP_WORDS.test(label) && !/\bweb api\b/.test(label)) return 'app'
  if (SERVICE_WORDS.test(label)) return 'service'
  if (APP_WORDS.test(where)) return 'app'
  // In a name "server" is mostly "dev server", and a server.js may well serve pages.
  return SERVICE_WORDS.test(where) || /\bserver\b(?! ([cm]?[jt]s|py)\b)/.test(where) || label === 'server'
    ? 'service'
    : undefined
}

function purposeOf(entry: Entry, cwd: string, found: Inspection): Purpose {
  if (found.certain || REFUSALS[found.purpose]) return found.purpose
  const name = entry.name ?? ''
  if (/\belectron\b/.test(wordsOf(name))) return 'desktop'
  if (found.purpose === 'unknown' && /\b(tests|jest|mocha|vitest|e2e)\b/.test(wordsOf(name))) return 'tests'
  const named = namedPurpose(name, [cwd, ...found.names])
  const opensBrowser = entry.serverReadyAction !== undefined
  if (found.purpose === 'unknown' && entry.type) {
    // A debugger's entry can run anything, so it needs a sign of serving pages.
    if (opensBrowser) return namedPurpose(name, [cwd]) ?? 'app'
    return named === 'service' || (named && found.isScript) ? named : 'unknown'
  }
  if (found.purpose === 'service' && entry.type) return 'service'
  return named ?? (found.purpose === 'service' ? 'service' : 'app')
}

function portOfUrl(url: string | undefined): number | undefined {
  return asPort(/^(?:https?:\/\/)?[^/]*:(\d+)/.exec(url ?? '')?.[1])
}

function isBrowser({ type = '' }: Entry): boolean {
  return BROWSER.test(type)
}

/** The entry whose command starts the server: the entry itself, or the task that a browser entry runs first. */
function starterOf(entry: Entry, root: string): Entry {
  if (entry.request?.toLowerCase() === 'attach')
    throw new NotADevServer('It attaches a debugger to a program that is already running.')
  if (/^(pwa-)?extensionHost$/i.test(entry.type ?? ''))
    throw new NotADevServer('It runs an editor extension.')
  const hasCommand = entry.runtimeExecutable ?? entry.command ?? entry.program
  if (!isBrowser(entry) && (hasCommand || !entry.url)) return entry
  const task = entry.preLaunchTask && taskAsEntry(root, entry.preLaunchTask)
  if (!task) throw new NotADevServer(`It only opens a browser${entry.url ? ` at ${entry.url}` : ''}.`)
  return { ...task, name: entry.name, type: 'task' }
}

function readEntry(
  entry: Entry,
  { root, source, file }: { root: string; source: string; file: LaunchFile },
): { candidate: LaunchCandidate; isService: boolean } {
  const starter = starterOf(entry, root)
  const { argv, cwd, env, envFile } = commandOf(starter, root, file.inputs)
  const found = inspectCommand(root, cwd, argv)
  const purpose = purposeOf(starter, cwd, found)
  if (purpose === 'unknown')
    throw new NotADevServer(`Nothing shows that \`${commandLine({ argv, cwd, env: {} })}\` serves pages.`)
  const refusal = purpose === 'service' && entry.type ? SERVICE_REASON : REFUSALS[purpose]
  if (refusal) throw new NotADevServer(refusal)
  // Beside a `type`, `port` is the debugger's.
  const declared = entry.type ? undefined : asPort(entry.port)
  const opened = portOfUrl(entry.url ?? entry.serverReadyAction?.uriFormat)
  const port = declared ?? found.port ?? asPort(env.PORT) ?? opened ?? found.usualPort ?? null
  const name = entry.name?.trim() || argv.join(' ')
  return {
    candidate: {
      name,
      argv,
      cwd,
      env,
      port,
      source,
      ...(entry.autoPort && { autoPort: true }),
      ...(envFile && { envFile }),
    },
    isService: purpose === 'service',
  }
}

/** Where a file starts servers in one folder and opens one port in a browser, they belong together. */
function borrowBrowserPort(candidates: LaunchCandidate[], entries: Entry[]): void {
  const [port, ...others] = new Set(entries.filter(isBrowser).flatMap(({ url }) => portOfUrl(url) ?? []))
  if (!port || others.length > 0 || new Set(candidates.map(({ cwd }) => cwd)).size > 1) return
  for (const candidate of candidates) candidate.port ??= port
}

export function readLaunchFile(root: string, source: string): FileDetection {
  const result: FileDetection = { candidates: [], services: [], passedOver: [] }
  const passOver = (why: Omit<PassedOver, 'source'>): number => result.passedOver.push({ source, ...why })
  let file: LaunchFile
  try {
    const text = readText(join(root, source))
    if (text === undefined) return result
    file = parseJsonFile(plain(text), launchFileSchema)
  } catch (error) {
    passOver({ reason: `It cannot be read: ${messageOf(error)}` })
    return result
  }
  if (file.configurations.length === 0) passOver({ reason: 'It has no "configurations".' })

  const nameOfCommand = new Map<string, string>()
  for (const [index, entry] of file.configurations.entries()) {
    // Outside the editor's file, a `type` makes a debugger's entry only together with a `request`.
    if (!source.startsWith('.vscode') && !entry.request && !isBrowser(entry)) entry.type = undefined
    try {
      const { candidate, isService } = readEntry(entry, { root, source, file })
      const command = `${commandLine(candidate)} ${entry.type ? '' : candidate.port}`
      const twin = nameOfCommand.get(command)
      if (twin) throw new NotADevServer(`It runs the same command as "${twin}".`)
      nameOfCommand.set(command, candidate.name)
      result[isService ? 'services' : 'candidates'].push(candidate)
    } catch (error) {
      const url = /^https?:\/\/[^$*]+$/.test(entry.url ?? '') && entry.url
      passOver({ name: entry.name ?? `entry ${index + 1}`, reason: messageOf(error), ...(url && { url }) })
    }
  }
  borrowBrowserPort(result.candidates, file.configurations)
  const servers = [...result.candidates, ...result.services]
  const chosen = servers.find(({ name }) => name === file.default)
  if (chosen) {
    for (const { name } of servers.filter((each) => each !== chosen))
      passOver({ name, reason: `The file's "default" is "${chosen.name}".` })
    return { ...result, candidates: [chosen], services: [] }
  }
  if (result.candidates.length > 0)
    for (const { name } of result.services.splice(0)) passOver({ name, reason: SERVICE_REASON })
  return result
}
