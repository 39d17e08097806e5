/** A command that the host ran and saw end. */
export interface Check {
  id: string
  command: string
  /** Null when the command was stopped: by the time limit, a signal or a cancellation. */
  exitCode: number | null
  /** The code tree that the command ran on. */
  tree: string
  /** True when the code changed while the command ran, so that it vouches for neither version. */
  treeChanged: boolean
  startedAt: string
  durationMs: number
  /** The log's path within the run folder. */
  log: string
  /** The hash of the log's text. */
  logHash: string
}

export function passed(check: Check): boolean {
  return check.exitCode === 0 && !check.treeChanged
}

export interface DiffFile {
  path: string
  status: 'added' | 'modified' | 'deleted'
  added: number
  removed: number
  /** Unified hunks, from the first `@@` line on. Null for a binary file or one past the size limit. */
  patch: string | null
}

export interface Diff {
  from: string
  to: string
  files: DiffFile[]
}
