import type { Agent } from '../../actor.ts'
import type { ToolCall } from '../../tool-call.ts'
import type { Runs } from '../context.ts'
import { type KnownRun, runAt } from '../registry.ts'
import { noteRunsAway } from '../state/changes.ts'
import { checkAgainstLedger } from '../state/inspect.ts'
import { runHolding } from './protected.ts'
import { guardModes } from './settings.ts'

/** How many runs each sweep takes by recency, and how many more in turn, so that its cost has a bound. */
const RECENT_RUNS = 20
const RUNS_IN_TURN = 10

/** Finds, after a tool call, the changes to locked files that the guard could not see coming. */
export class Sweeper {
  readonly #runs: Runs
  readonly #cursors = new Map<string, number>()
  /** What each session was last told of each run. */
  readonly #told = new Map<string, string>()

  constructor(runs: Runs) {
    this.#runs = runs
  }

  /** Returns what to tell the agent, once for each new state of affairs. */
  async afterCall(agent: Agent, call: ToolCall): Promise<string[]> {
    const suspects = this.#suspects(agent, call)
    await noteRunsAway(this.#runs.ledger, suspects)
    const notices: string[] = []
    for (const run of suspects) {
      const { changes } = await checkAgainstLedger(this.#runs, run)
      const summary = changes
        .slice(0, 8)
        .map(({ path, kind }) => `${path} (${kind})`)
        .join(', ')
      const key = `${agent.sessionId}:${run.key}`
      if (summary === (this.#told.get(key) ?? '')) continue
      if (summary) this.#told.set(key, summary)
      else this.#told.delete(key)
      const mode = guardModes(this.#runs, run.workspace).tamper
      if (!summary || mode === 'off') continue
      const effect = mode === 'strict' ? 'No phase of it locks until that is undone. ' : ''
      notices.push(
        `Guard rule "tamper": run ${run.id} no longer matches what the host locked: ${summary}. ${effect}The person has been asked to restore it. To change a locked phase, reopen it with recursive_phase.`,
      )
    }
    // Any of these calls may have edited code, which changes how the evidence stands.
    if (
      call.kind !== 'read' &&
      this.#runs.ledger.get('SELECT 1 FROM runs WHERE workspace = ? AND NOT finished', agent.workspace)
    )
      this.#runs.watcher.poke()
    return notices
  }

  #suspects({ workspace }: Agent, call: ToolCall): KnownRun[] {
    const { ledger } = this.#runs
    const known = (ids: string[]): KnownRun[] =>
      [...new Set(ids)]
        .map((id) => runAt(ledger, workspace, id))
        .filter((run): run is KnownRun => run.key !== null)
    if (call.kind === 'read') return []
    if (call.kind === 'write')
      return known([runHolding(this.#runs, workspace, call.path)?.run.id].filter((id) => id !== undefined))
    const recent = ledger.all<{ id: string }>(
      'SELECT id FROM runs WHERE workspace = ? ORDER BY finished, updated_at DESC LIMIT ?',
      workspace,
      RECENT_RUNS,
    )
    const inTurn = ledger.all<{ id: string; key: number }>(
      'SELECT id, key FROM runs WHERE workspace = ? AND key > ? ORDER BY key LIMIT ?',
      workspace,
      this.#cursors.get(workspace) ?? 0,
      RUNS_IN_TURN,
    )
    this.#cursors.set(workspace, inTurn.length < RUNS_IN_TURN ? 0 : inTurn.at(-1)!.key)
    const named =
      call.kind === 'shell'
        ? [...`${call.cwd} ${call.script}`.matchAll(/\.recursive[/\\]run[/\\]([^/\\\s'"*]+)/g)].map(
            (match) => match[1]!,
          )
        : []
    return known([...recent.map(({ id }) => id), ...inTurn.map(({ id }) => id), ...named])
  }
}
