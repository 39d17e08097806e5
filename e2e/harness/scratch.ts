import { mkdirSync, mkdtempSync, readdirSync, realpathSync, rmSync } from 'node:fs'
import { homedir, tmpdir } from 'node:os'
import { join, sep } from 'node:path'
import { CHECKOUT } from '../../scripts/lib/checkout.ts'

const checkoutIsTemporary = CHECKOUT.startsWith(realpathSync(tmpdir()) + sep)

/** DSH's sandbox grants all of the temp directory, so homes and workspaces must lie elsewhere. */
export const E2E_ROOT = checkoutIsTemporary
  ? join(homedir(), '.cache', 'dsh-workbench-e2e')
  : join(CHECKOUT, '.e2e')

/** Records hold the paths of their workspaces, so `pnpm fixture` works in a folder that names no checkout. */
const SCRATCH = process.env.WORKBENCH_E2E_SCRATCH ?? join(E2E_ROOT, 'scratch')
const OWN_SCRATCH = join(SCRATCH, String(process.pid))

/** A new empty folder. It stays until the next run, so that a failure can be looked into. */
export function scratchDir(name: string): string {
  mkdirSync(OWN_SCRATCH, { recursive: true })
  return mkdtempSync(join(OWN_SCRATCH, `${name}-`))
}

export function removeOwnScratch(): void {
  rmSync(OWN_SCRATCH, { recursive: true, force: true, maxRetries: 3 })
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0)
  } catch {
    return false
  }
}

export function removeEarlierScratch(): void {
  mkdirSync(SCRATCH, { recursive: true })
  for (const pid of readdirSync(SCRATCH)) {
    if (!isRunning(Number(pid))) rmSync(join(SCRATCH, pid), { recursive: true, force: true })
  }
}
