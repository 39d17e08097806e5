import { homedir } from 'node:os'
import { join, resolve } from 'node:path'

export const LEDGER_FILE = 'ledger.db'

/** An absolute path, with a leading `~` as the user's folder. */
export function expandPath(path: string): string {
  return resolve(path.replace(/^~(?=$|[/\\])/, homedir()))
}

/** The folder of the ledger and the frozen bytes. */
export function workbenchHome(env: NodeJS.ProcessEnv = process.env): string {
  if (env.WORKBENCH_HOME?.trim()) return expandPath(env.WORKBENCH_HOME)
  return join(expandPath(env.DSH_HOME?.trim() ? env.DSH_HOME : '~/.dsh'), 'workbench')
}
