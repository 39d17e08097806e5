import { messageOf } from '@workbench/shared/errors'
import { phrase } from '@workbench/shared/phrases'
import type { TryState } from '@workbench/shared/research'
import { errorLines, failureText } from '../../evidence/error-lines.ts'
import { contain } from '../../store/files.ts'
import { clip } from '../../store/text.ts'
import type { Evaluator } from '../config.ts'
import type { Research } from '../context.ts'
import { MetricReader, type Reading } from './output.ts'
import { scrub } from './registry.ts'

const LOGGED_CHARS = 16_000

/** Ends one try, and no more than that. */
export class Rejection extends Error {
  readonly state: TryState

  constructor(state: TryState, reason: string) {
    super(reason)
    this.state = state
  }
}

export interface RunnerOptions {
  evaluator: Evaluator
  timeoutMs: number
  signal: AbortSignal
  /** Takes each command's output, without secrets. */
  log(text: string): void
  /** Throws if the evaluator's files in `root` are not the frozen ones. */
  verify(root: string): Promise<void>
}

interface Ended {
  exitCode: number | null
  durationMs: number
  /** The end of the output, for a reason. */
  excerpt: string
}

/** Runs an evaluator's commands in a worktree: sandboxed, limited in time, and never beside another. */
export class Runner {
  readonly #research: Research
  readonly #options: RunnerOptions

  constructor(research: Research, options: RunnerOptions) {
    this.#research = research
    this.#options = options
  }

  async measure(root: string, label: string): Promise<Reading & { durationMs: number }> {
    const { evaluator, timeoutMs } = this.#options
    const reader = new MetricReader(evaluator.metricName, Object.keys(evaluator.bounds))
    const { exitCode, durationMs, excerpt } = await this.#run(root, label, evaluator, (text) =>
      reader.take(text),
    )
    if (exitCode === null)
      throw new Rejection('timed-out', `The evaluator was stopped after ${timeoutMs} ms (${label}).`)
    if (exitCode !== 0)
      throw new Rejection(
        'crashed',
        `${phrase('reason.evaluatorFailed', { code: exitCode, label })}\n${excerpt}`.trim(),
      )
    try {
      return { ...reader.finish(), durationMs }
    } catch (error) {
      throw new Rejection('crashed', await scrub(evaluator, messageOf(error)))
    }
  }

  async check(root: string): Promise<void> {
    const { evaluator, timeoutMs } = this.#options
    if (!evaluator.check) return
    const { exitCode, excerpt } = await this.#run(root, 'check', evaluator.check)
    if (exitCode === null) throw new Rejection('timed-out', `The check was stopped after ${timeoutMs} ms.`)
    if (exitCode !== 0)
      throw new Rejection(
        'check-failed',
        `${phrase('reason.checkFailed', { code: exitCode })}\n${excerpt}`.trim(),
      )
  }

  requireBounds({ value, secondary }: Reading): void {
    const { bounds, metricName } = this.#options.evaluator
    for (const [name, { min = -Infinity, max = Infinity }] of Object.entries(bounds)) {
      const got = name === metricName ? value : secondary[name]!
      if (got < min || got > max)
        throw new Rejection(
          'out-of-bounds',
          got < min
            ? phrase('reason.belowBound', { name, value: got, bound: min })
            : phrase('reason.aboveBound', { name, value: got, bound: max }),
        )
    }
  }

  #run(
    root: string,
    label: string,
    { command, args }: { command: string; args: string[] },
    onStdout?: (text: string) => void,
  ): Promise<Ended> {
    const { evaluator, timeoutMs, signal, log, verify } = this.#options
    return this.#research.quiet.run(signal, async () => {
      await verify(root)
      const started = performance.now()
      const timeout = AbortSignal.timeout(timeoutMs)
      const { exitCode, output } = await this.#research.host.shell.run({
        command: [command, ...args],
        cwd: contain(root, evaluator.cwd ?? '.'),
        ...(Object.keys(evaluator.environment).length > 0 && { env: evaluator.environment }),
        onStdout,
        sandbox: evaluator.sandbox ? 'workspace-write' : 'none',
        sessionId: null,
        workspace: root,
        signal: AbortSignal.any([signal, timeout]),
      })
      const durationMs = Math.round(performance.now() - started)
      // Cut only after the screen, which would not know half a secret.
      const text = (await scrub(evaluator, output)).trimEnd()
      const ending = exitCode !== null ? `exit ${exitCode}` : timeout.aborted ? 'timed out' : 'stopped'
      const kept = failureText(text, LOGGED_CHARS)
      log(`── ${label}: ${ending}, ${durationMs} ms\n${kept}\n`)
      signal.throwIfAborted()
      await verify(root)
      return { exitCode, durationMs, excerpt: excerptOf(text) }
    })
  }
}

/** The line that most likely says what went wrong. */
function excerptOf(output: string): string {
  return errorLines(output).at(-1) ?? clip(output.slice(output.lastIndexOf('\n') + 1).trim(), 300)
}
