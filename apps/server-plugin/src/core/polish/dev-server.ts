import { existsSync } from 'node:fs'
import { parseEnv } from 'node:util'
import { messageOf, WorkbenchError } from '@workbench/shared/errors'
import type { LaunchCandidate } from '@workbench/shared/polish-launch'
import { failureText } from '../evidence/error-lines.ts'
import { unsandboxedCommands } from '../evidence/unsandboxed.ts'
import type { Foundations } from '../foundations.ts'
import { contain, readText, realPath } from '../store/files.ts'
import { fenced, plain, withoutTerminalCodes } from '../store/text.ts'
import { getFromApp } from './app-request.ts'
import { UrlFinder } from './dev-server/find-url.ts'
import { folderOfListener, freePort, isListening } from './dev-server/ports.ts'
import { inspectCommand } from './launch/inspect.ts'
import { commandLine } from './launch/shell-words.ts'

const KEPT_LOG_CHARS = 100_000
const SHOWN_LOG_CHARS = 4000
const MAX_LINE_CHARS = 2000

export interface DevServer {
  /** The app's address, with the path that the server printed. */
  url: string
  /** False for a server that was already running. `stop` leaves such a one alone. */
  started: boolean
  /** The end of its output. */
  log(): string
  /** Its exit code, or null once it was stopped. */
  exited: Promise<number | null>
  stop(): Promise<void>
}

export interface DevServerOptions {
  workspace: string
  /** Whose list of commands that may leave the sandbox holds. Default: `workspace`. */
  mainWorkspace?: string | undefined
  /** Whose sandbox it runs in. */
  sessionId: string | null
  candidate: LaunchCandidate
  onLog?(text: string): void
  /** Stops the server, while it starts or later. */
  signal: AbortSignal
  timeoutSeconds?: number
}

function attached(url: string): DevServer {
  const { promise, resolve } = Promise.withResolvers<null>()
  return { url, started: false, log: () => '', exited: promise, stop: async () => resolve(null) }
}

/** Uses a server that is already running, at an address that the person gave: a URL, `host:port` or a port. */
export async function attachDevServer(address: string): Promise<DevServer> {
  const given = address.trim().replace(/^:?(?=\d+$)/, 'localhost:')
  const url = URL.parse(given.includes('://') ? given : `http://${given}`)
  if (!url || !/^https?:$/.test(url.protocol) || url.username)
    throw new WorkbenchError('invalid', `"${address}" is not an address like http://localhost:5173.`)
  if (url.hostname === '0.0.0.0') url.hostname = 'localhost'
  try {
    ;(await getFromApp(url, AbortSignal.timeout(30_000), 'text/html')).destroy()
  } catch (error) {
    const cause = (error as NodeJS.ErrnoException).code ?? messageOf(error)
    throw new WorkbenchError(
      'unavailable',
      `Nothing answers at ${url.href} (${cause}). Start the app, or correct the address.`,
    )
  }
  return attached(url.href)
}

function environmentOf(workspace: string, { env, envFile }: LaunchCandidate): Record<string, string> {
  const fromFile = envFile && parseEnv(plain(readText(contain(workspace, envFile)) ?? ''))
  return {
    // A tab that the server opened itself would show the app without the overlay.
    BROWSER: 'none',
    PYTHONUNBUFFERED: '1',
    // If DSH's mode were inherited, there would be neither hot reload nor source positions.
    ...(process.env.NODE_ENV === 'production' && { NODE_ENV: 'development' }),
    ...fromFile,
    ...env,
  }
}

function advice(output: string, line: string, busyPort: number | null): string {
  if (/EADDRINUSE|already (in use|running)/i.test(output))
    return `${busyPort ? `Port ${busyPort}` : 'Its port'} is in use. If this app is what runs there, attach to its URL; else free the port or choose another.`
  if (/EACCES|EROFS|EPERM|permission denied|read-only file system/i.test(output))
    return `It may need to write outside the sandbox. To allow that, add \`${line}\` to "Commands that run outside the sandbox" in the guard settings of Runs.`
  if (/not found|Cannot find (module|package)|not recognized/i.test(output))
    return "Check that the program and the project's dependencies are installed."
  return 'Correct the command in .dsh/launch.json, or start the app yourself and attach to its URL.'
}

/** Starts a candidate and resolves once it answers. A failure is thrown with the end of its output. */
export async function startDevServer(
  { host, ledger }: Pick<Foundations, 'host' | 'ledger'>,
  {
    workspace,
    mainWorkspace = workspace,
    sessionId,
    candidate,
    onLog,
    signal,
    timeoutSeconds = 120,
  }: DevServerOptions,
): Promise<DevServer> {
  const cwd = contain(workspace, candidate.cwd)
  if (!existsSync(cwd))
    throw new WorkbenchError(
      'not-found',
      `The folder ${candidate.cwd} from ${candidate.source} does not exist.`,
    )
  const env = environmentOf(workspace, candidate)
  let { port } = candidate
  let busyPort = port && (await isListening(port)) ? port : null
  if (busyPort) {
    const { dir } = inspectCommand(realPath(workspace), cwd, candidate.argv)
    if ((await folderOfListener(busyPort)) === dir) return attachDevServer(String(busyPort))
    if (candidate.autoPort) [port, busyPort] = [await freePort(), null]
  }
  if (candidate.autoPort && port) env.PORT = String(port)

  const line = commandLine(candidate)
  const finder = new UrlFinder(port, busyPort !== null)
  const stopper = new AbortController()
  let [log, unfinished] = ['', '']
  const exited = host.shell
    .run({
      command: candidate.argv,
      cwd,
      env,
      keepInputOpen: true,
      sandbox: unsandboxedCommands(ledger, mainWorkspace).includes(line) ? 'none' : 'session',
      sessionId,
      workspace,
      signal: AbortSignal.any([signal, stopper.signal]),
      onOutput(chunk) {
        const lines = (unfinished + chunk).split(/[\r\n]/)
        unfinished = lines.pop()!.slice(0, MAX_LINE_CHARS)
        for (const each of lines) finder.hear(withoutTerminalCodes(each.slice(0, MAX_LINE_CHARS)))
        const text = withoutTerminalCodes(chunk)
        log = (log + text).slice(-KEPT_LOG_CHARS)
        onLog?.(text)
      },
    })
    .then(({ exitCode }) => exitCode)
  const stop = async (): Promise<void> => {
    stopper.abort()
    await exited
  }

  const searching = AbortSignal.any([signal, stopper.signal, AbortSignal.timeout(timeoutSeconds * 1000)])
  const outcome = await Promise.race([finder.find(searching).catch(() => undefined), exited]).catch(
    (error) => {
      stopper.abort()
      throw error
    },
  )
  if (typeof outcome === 'string') return { url: outcome, started: true, log: () => log, exited, stop }
  await stop()
  if (signal.aborted) throw new WorkbenchError('refused', 'The start was cancelled.')
  const what =
    typeof outcome === 'number'
      ? `ended with exit code ${outcome}`
      : `served nothing within ${timeoutSeconds} seconds`
  const output = log.trim()
    ? `Its output:\n${fenced(failureText(log.trim(), SHOWN_LOG_CHARS))}`
    : 'It printed nothing.'
  throw new WorkbenchError('refused', `\`${line}\` ${what}. ${advice(log, line, busyPort)} ${output}`)
}
