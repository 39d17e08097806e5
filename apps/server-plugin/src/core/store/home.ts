import { homedir } from 'node:os'
import { join, resolve } from 'node:path'

export const LEDGER_FILE = 'ledger.db'

/** The folder of the ledger and the frozen bytes. */
export function workbenchHome(env: NodeJS.ProcessEnv = process.env): string {
  const expand = (path: string): string => resolve(path.replace(/^~(?=$|[/\\])/, homedir()))
  if (env.WORKBENCH_HOME?.trim()) return expand(env.WORKBENCH_HOME)
  return join(expand(env.DSH_HOME?.trim() ? env.DSH_HOME : '~/.dsh'), 'workbench')
}
