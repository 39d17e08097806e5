import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  realpathSync,
  rmSync,
  symlinkSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { delimiter, join } from 'node:path'
import { execa } from 'execa'
import { callerEnv } from '../../../scripts/lib/caller-env.ts'
import { CHECKOUT } from '../../../scripts/lib/checkout.ts'
import { isolatedEnv } from '../../harness/environment.ts'
import { test as base } from '../../harness/index.ts'

/** `outside` is a folder from which Node and pnpm cannot fall back on the checkout's packages. */
export const test = base.extend<{ outside: string }>({
  outside: async ({}, use) => {
    const folder = realpathSync(mkdtempSync(join(tmpdir(), 'dsh workbench ')))
    await use(folder)
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 })
  },
})

/** What a clone would hold if the checkout's present files were committed. */
export async function cloneCheckout(target: string): Promise<void> {
  const listing = await execa({ cwd: CHECKOUT })`git ls-files -z --cached --others --exclude-standard`
  const files = listing.stdout.split('\0').filter((file) => file && existsSync(join(CHECKOUT, file)))
  for (const file of files) cpSync(join(CHECKOUT, file), join(target, file))
  const git = execa({ cwd: target, env: isolatedEnv(), extendEnv: false })
  await git`git init --initial-branch=main`
  await git`git add --all`
  await git`git -c user.name=Test -c user.email=test@example.com commit --message Snapshot`
}

/** A folder of links to all of `folder` but pnpm. */
function mirrorWithoutPnpm(folder: string, mirror: string): string {
  mkdirSync(mirror, { recursive: true })
  for (const name of readdirSync(folder)) {
    if (name !== 'pnpm') symlinkSync(join(folder, name), join(mirror, name))
  }
  return mirror
}

/** The environment of someone who has the system's Node and npx, and has never installed pnpm. */
export function envWithoutPnpm(scratch: string): NodeJS.ProcessEnv {
  const env = callerEnv(isolatedEnv())
  const folders = (env.PATH ?? '')
    .split(delimiter)
    .map((folder, index) =>
      existsSync(join(folder, 'pnpm'))
        ? mirrorWithoutPnpm(folder, join(scratch, 'path', String(index)))
        : folder,
    )
  // npx looks for a global package before it fetches one.
  const prefix = join(scratch, 'global')
  mkdirSync(join(prefix, 'lib'), { recursive: true })
  return { ...env, PATH: folders.join(delimiter), npm_config_prefix: prefix }
}
