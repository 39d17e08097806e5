import type { SessionLine } from '@workbench/shared/learning-views'
import type { Workspace } from '@workbench/shared/status'
import type { z } from 'zod'

export interface ModelChoice {
  provider?: string | undefined
  model?: string | undefined
}

export interface ChildTurn<Report> {
  /** The child's session: resumed with its history when it exists, else created. */
  sessionId: string
  resume: boolean
  workspace: string
  title: string
  model: ModelChoice
  prompt: string
  /** The one tool through which the child answers. Calling it ends the child's turn. */
  report: { name: string; description: string; schema: z.ZodType<Report> }
  /** Lets the child write files in `workspace` and takes its shell away. It lives for this turn only. */
  edits?: true
  signal: AbortSignal
  onStart?(model: string): void
  /** Hears the session's total after each of its model requests. */
  onUsage?(usage: TokenUsage): void
}

export type ChildOutcome<Report> =
  | { kind: 'reported'; report: Report }
  | { kind: 'silent'; text: string }
  | { kind: 'never-started' | 'ran-and-failed'; reason: string }

/** Tokens as the provider reported them. `input` leaves out those read from its cache. */
export interface TokenUsage {
  input: number
  cached: number
  output: number
  total: number
}

export interface AgentsPort {
  /** Creates an idle session that shows in the workspace's sidebar. */
  create(options: { workspace: string; title: string }): Promise<string>
  /** Like `create` for an id that the caller has recorded. If the session exists, it is left as it is. */
  open(options: { sessionId: string; workspace: string; title: string }): Promise<void>
  /**
   * Gives a session a message and starts a turn. Sending one `id` twice has one effect.
   * `logged` resolves once a crash can no longer lose the message, if that is not so already.
   */
  wake(
    sessionId: string,
    message: { id: string; text: string },
  ): Promise<{ logged: Promise<unknown> } | undefined>
  isLive(sessionId: string): boolean
  /** Whether it is in a turn, in this process. */
  isRunning(sessionId: string): boolean
  /** Ends its turn, if it is in one. */
  stop(sessionId: string): void
  /** All that a session has used so far, compaction included. It wakes nothing. */
  usage(sessionId: string): Promise<TokenUsage>
  /** What was said and done in a session; undefined if it has been deleted. It wakes nothing. */
  transcript(sessionId: string): Promise<SessionLine[] | undefined>
  /** Runs one turn of a child that can read the workspace, and write nothing unless `edits` is set. */
  askChild<Report>(turn: ChildTurn<Report>): Promise<ChildOutcome<Report>>
}

export interface ShellRequest {
  /** A line for the platform's shell, or an argv that no shell reads. */
  command: string | string[]
  cwd: string
  /** Variables for the command. They are set inside the sandbox, never for the programs that set it up. */
  env?: Record<string, string>
  input?: string
  /** Leaves standard input open, since dev servers and watchers take its end as the order to quit. */
  keepInputOpen?: boolean
  /** Hears the output as it comes. */
  onOutput?(text: string): void
  /** Hears standard output alone. The two streams then take a pipe each, and may lose their order. */
  onStdout?(text: string): void
  /** `session` is the sandbox of `sessionId`, or DSH's default one for `workspace` without it. */
  sandbox: 'session' | 'workspace-write' | 'read-only' | 'none'
  sessionId: string | null
  workspace: string
  signal: AbortSignal
}

export interface ShellResult {
  /** Null when the command was stopped. */
  exitCode: number | null
  /** Both streams as they came. A very long output keeps its start and its end. */
  output: string
}

interface ShellPort {
  run(request: ShellRequest): Promise<ShellResult>
}

export interface ModelPort {
  complete(request: {
    system: string
    prompt: string
    model?: ModelChoice
    signal: AbortSignal
  }): Promise<string>
}

/** All that the core needs from DSH. */
export interface Host {
  now(): Date
  agents: AgentsPort
  shell: ShellPort
  model: ModelPort
  /** The folders that DSH knows as workspaces, the most recently used first. */
  workspaces(): Workspace[]
  /** Puts a folder in DSH's sidebar, unless it is there. A profile with no sidebar does nothing. */
  addWorkspace(workspace: Workspace): Promise<void>
}
