import { delimiter, join } from 'node:path'
import { CHECKOUT } from './checkout.ts'

const OUR_BINARIES = join(CHECKOUT, 'node_modules', '.bin')

const SET_FOR_THIS_SCRIPT = [
  /^npm_(package_|lifecycle_|command$|execpath$|node_execpath$)/i,
  /^npm_config_(local_prefix|global_prefix|prefix|user_agent|yes)$/,
  /^(pnpm_config_verify_deps_before_run|PNPM_SCRIPT_SRC_DIR|INIT_CWD)$/i,
]

function withoutOurBinaries(path = ''): string {
  return path
    .split(delimiter)
    .filter((folder) => folder !== OUR_BINARIES)
    .join(delimiter)
}

/**
 * `env` without what npx and pnpm added for this checkout. Agents' shells inherit DSH's environment,
 * and must find the person's own tools rather than ours.
 */
export function callerEnv(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  return Object.fromEntries(
    Object.entries(env)
      .filter(([name]) => !SET_FOR_THIS_SCRIPT.some((pattern) => pattern.test(name)))
      .map(([name, value]) => [name, name.toUpperCase() === 'PATH' ? withoutOurBinaries(value) : value]),
  )
}
