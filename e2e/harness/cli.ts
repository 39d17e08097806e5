import { join } from 'node:path'
import { execa } from 'execa'
import { DIST } from '../../scripts/lib/checkout.ts'
import type { Exit } from './dsh-process.ts'
import { isolatedEnv } from './environment.ts'
import { scratchDir } from './scratch.ts'

export const CLI = join(DIST, 'cli.js')

export interface CliOptions {
  cwd?: string
  input?: string
  /** Pass `dsh.env` to share its data. By default the CLI gets an empty home. */
  env?: NodeJS.ProcessEnv
}

/** Runs the built `dsh-workbench` command. A failing exit code is a result, not an error. */
export async function cli(args: string[], options: CliOptions = {}): Promise<Exit> {
  const { env = isolatedEnv({ DSH_HOME: scratchDir('home') }), cwd = scratchDir('cwd'), input = '' } = options
  const run = execa(process.execPath, [CLI, ...args], { cwd, input, env, extendEnv: false, reject: false })
  const { exitCode, stdout, stderr } = await run
  return { exitCode, stdout, stderr }
}
