import { utimesSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import getPort from 'get-port'
import { DSH_BIN, PAIRING_LINE, READY_LINE } from '../../scripts/lib/dsh.ts'
import { Agent } from './agent.ts'
import { DshProcess } from './dsh-process.ts'
import { isolatedEnv } from './environment.ts'
import { HeadlessRun } from './headless.ts'
import { configureHome, copyTemplate, type HomeSettings } from './home.ts'
import type { ModelRequest } from './model-request.ts'
import { ScriptedModel } from './model.ts'
import { codeOf, fetchRoute, type RouteCall, successOf } from './routes.ts'
import { type Rpc, rpcClient } from './rpc.ts'
import { scratchDir } from './scratch.ts'

const WATCH_SETTLE_MS = 500

export interface DshOptions extends HomeSettings {
  /** A home to run in, in place of a copy of the installed template. */
  home?: string
  env?: NodeJS.ProcessEnv
  /** Default: a free one. */
  port?: number
  /** More flags for `dsh web`. */
  flags?: string[]
}

/** A `Repo`, or any other folder. */
export interface Folder {
  path: string
}

/** DSH Web with the packed plugin, a home of its own and a scripted model. */
export class Dsh {
  readonly home: string
  readonly url: string
  readonly model: ScriptedModel
  readonly rpc: Rpc
  /** The environment of DSH's processes. The CLI needs it to see the same data. */
  readonly env: NodeJS.ProcessEnv
  readonly #processes: DshProcess[] = []
  readonly #knownSessions = new Set<string>()
  readonly #flags: string[]
  #web: DshProcess
  #token: Promise<string> | undefined

  private constructor(options: DshOptions, model: ScriptedModel, port: number) {
    this.home = options.home ?? copyTemplate()
    this.url = `http://127.0.0.1:${port}`
    this.model = model
    this.#flags = options.flags ?? []
    this.rpc = rpcClient(this.url)
    const homes = { DSH_HOME: this.home, DSH_AGENTS_HOME: join(this.home, 'agents') }
    this.env = isolatedEnv({ ...options.env, ...homes, ...model.env })
    configureHome(this.home, options)
    this.#web = this.#spawnWeb()
  }

  static async start(options: DshOptions = {}): Promise<Dsh> {
    const port = options.port || (await getPort({ host: '127.0.0.1' }))
    const dsh = new Dsh(options, await ScriptedModel.start(), port)
    try {
      await dsh.#web.printed(READY_LINE)
      return dsh
    } catch (error) {
      await dsh.stop()
      throw error
    }
  }

  /** All that DSH has printed, across restarts and headless runs. */
  get log(): string {
    return this.#processes.map((each) => each.output).join('')
  }

  /** The process of DSH Web, until the next restart. */
  get web(): DshProcess {
    return this.#web
  }

  get pid(): number {
    return this.#web.pid
  }

  /** Rewrites the home's patch, which the running DSH applies in its own time. */
  async reconfigure(settings: HomeSettings): Promise<void> {
    configureHome(this.home, settings)
    // DSH's watcher drops an event that closely follows another, so it may have read the file half written.
    await setTimeout(WATCH_SETTLE_MS)
    utimesSync(join(this.home, 'cordis.patch.yml'), new Date(), new Date())
  }

  /** Ends DSH Web and boots it again on the same port and home. `whileDown` runs in between. */
  async restart(signal: 'SIGKILL' | 'SIGTERM' = 'SIGKILL', whileDown?: () => unknown): Promise<void> {
    await this.#web.stop(signal)
    await whileDown?.()
    this.#web = this.#spawnWeb()
    await this.#web.printed(READY_LINE)
  }

  async stop(): Promise<void> {
    await Promise.all(this.#processes.map((each) => each.stop('SIGTERM')))
    await this.model.stop()
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.stop()
  }

  /** Makes the folder a workspace, if it is none yet, and returns its id. */
  async workspace({ path }: Folder): Promise<string> {
    const { workspace } = await this.rpc<{ workspace: { workspaceId: string } }>('workspace.create', { path })
    return workspace.workspaceId
  }

  async session(folder: Folder, options: { agentPreset?: string } = {}): Promise<Agent> {
    const request = { workspaceId: await this.workspace(folder), ...options }
    const { sessionId } = await this.rpc<{ sessionId: string }>('session.create', request)
    return new Agent(this.model, this.rpc, this.#claim(sessionId))
  }

  /** Waits for a session that the test did not create, such as a child that the plugin starts. */
  async nextSession(match: (request: ModelRequest) => boolean = () => true): Promise<Agent> {
    const isNew = (request: ModelRequest): boolean => this.#isUnclaimed(request) && match(request)
    const request = await this.model.next('a new session to ask the model', isNew)
    return new Agent(this.model, this.rpc, this.#claim(request.sessionId!))
  }

  /** Starts `dsh --profile headless` in the folder, on this home, and waits for its first request. */
  async headless({ path }: Folder, task: string): Promise<HeadlessRun> {
    const child = this.#spawn(['--profile', 'headless', task], path)
    const isTask = (request: ModelRequest): boolean =>
      this.#isUnclaimed(request) && request.text.includes(task)
    const sessionId = await child.waitFor('its first request', () => this.model.pending(isTask)?.sessionId)
    return new HeadlessRun(this.model, child, this.#claim(sessionId))
  }

  /** The link that the running DSH printed as it started. */
  firstLink(): Promise<string> {
    return this.#web.printed(PAIRING_LINE)
  }

  /** Has a new link printed, as an unpaired panel does. This is rate limited. */
  async requestLink(): Promise<string> {
    const from = this.#web.output.length
    await successOf(await this.fetch('/pair/request', { method: 'POST' }))
    return this.#web.printed(PAIRING_LINE, from)
  }

  /** A new link from a caller that is already paired. */
  async freshLink(): Promise<string> {
    const { code } = await this.api<{ code: string }>('/pairing/links', { method: 'POST' })
    return `${this.url}/#workbench-pair=${code}`
  }

  /** Spends a link and returns the token. */
  async pair(link: string, name = 'Test browser'): Promise<string> {
    const response = await this.fetch('/pair', { body: { code: codeOf(link), name } })
    return (await successOf<{ token: string }>(response)).token
  }

  /** The person's token. The first call spends the first link. */
  token(name?: string): Promise<string> {
    this.#token ??= this.firstLink().then((link) => this.pair(link, name))
    return this.#token
  }

  /** Any route below /workbench, with no token unless one is given. */
  fetch(path: string, call?: RouteCall): Promise<Response> {
    return fetchRoute(this.url, path, call)
  }

  /** A route below /workbench/api, called by the person. Returns its JSON and throws on an error status. */
  async api<T = unknown>(path: string, call?: RouteCall): Promise<T> {
    return successOf(await this.fetch(`/api${path}`, { token: await this.token(), ...call }))
  }

  #isUnclaimed({ sessionId }: ModelRequest): boolean {
    return sessionId !== undefined && !this.#knownSessions.has(sessionId)
  }

  #claim(sessionId: string): string {
    this.#knownSessions.add(sessionId)
    return sessionId
  }

  /** It starts in an empty folder, so code that takes the process's directory for the workspace fails. */
  #spawnWeb(): DshProcess {
    const args = ['web', '--no-open', '--port', new URL(this.url).port, ...this.#flags]
    return this.#spawn(args, scratchDir('launch'))
  }

  #spawn(args: string[], cwd: string): DshProcess {
    const child = new DshProcess(process.execPath, [DSH_BIN, ...args], { cwd, env: this.env })
    this.#processes.push(child)
    return child
  }
}
