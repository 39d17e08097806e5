import type { CodeTrees } from '../git/code-trees.ts'
import type { Host, ShellRequest, ShellResult } from '../host.ts'

export interface WitnessedCommand extends ShellResult {
  startedAt: string
  durationMs: number
  timedOut: boolean
  /** The code before and after the command. */
  tree: string
  treeAfter: string
}

/** Runs a command and records what only the host can vouch for: how it ended, and on which code. */
export async function witnessCommand(
  host: Host,
  trees: CodeTrees,
  request: ShellRequest,
  timeoutSeconds: number,
): Promise<WitnessedCommand> {
  const tree = await trees.snapshot(request.cwd)
  const started = host.now()
  const timeout = AbortSignal.timeout(timeoutSeconds * 1000)
  const result = await host.shell.run({ ...request, signal: AbortSignal.any([request.signal, timeout]) })
  return {
    ...result,
    startedAt: started.toISOString(),
    durationMs: host.now().getTime() - started.getTime(),
    timedOut: result.exitCode === null && timeout.aborted,
    tree,
    treeAfter: await trees.snapshot(request.cwd),
  }
}

/** A shell exits 126 or 127 when it cannot start a command, and DSH's sandbox launcher 125. */
export function neverStarted(exitCode: number | null): boolean {
  return exitCode !== null && exitCode >= 125 && exitCode <= 127
}
