import { devNull } from 'node:os'
import { E2E_ROOT } from './scratch.ts'

/** Settings and model keys of the person who runs the tests, and what the test runner and its builds set. */
const WITHHELD = /^(DSH_|DEEPSEEK_|WORKBENCH_|GIT_|FORCE_COLOR$|NODE_ENV$)|_API_KEY$/

/** The whole environment of a process that a test starts. */
export function isolatedEnv(extra: NodeJS.ProcessEnv = {}): NodeJS.ProcessEnv {
  return {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !WITHHELD.test(name))),
    // Without a ceiling, Git takes a plain scratch folder for a part of this checkout.
    GIT_CEILING_DIRECTORIES: E2E_ROOT,
    GIT_CONFIG_GLOBAL: devNull,
    GIT_CONFIG_NOSYSTEM: '1',
    DSH_TELEMETRY_DISABLED: '1',
    ...extra,
  }
}
