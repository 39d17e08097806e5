import { homedir } from 'node:os'
import { join, resolve } from 'node:path'

/** pnpm runs scripts in the checkout, whichever folder the person was in. */
export const CALLER_DIR = process.env.INIT_CWD ?? process.cwd()

/** The home of the DSH that `pnpm start` boots. */
export const OWN_HOME = resolve(CALLER_DIR, process.env.DSH_HOME || join(homedir(), '.dsh-workbench'))
