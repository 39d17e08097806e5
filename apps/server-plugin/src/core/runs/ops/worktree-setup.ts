import { constants, copyFileSync, existsSync, lstatSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { openGit, splitNul } from '../../git/git.ts'
import { untrackedNamed } from '../../git/repository.ts'
import { contain } from '../../store/files.ts'
import type { Run } from '../registry.ts'

const ENV_FILE = /^\.env(\.|$)/
const DEPENDENCIES = ['node_modules', '.venv']

/** Copies the `.env` files that an app cannot start without. Only ignored ones, so that none is ever committed. */
export async function copyEnvFiles(workspace: string, root: string): Promise<void> {
  const local = await untrackedNamed(await openGit(workspace), (name) => ENV_FILE.test(name))
  const wanted = local.filter(
    (path) => lstatSync(join(workspace, path)).isFile() && existsSync(dirname(join(root, path))),
  )
  if (wanted.length === 0) return
  const input = wanted.map((path) => `${path}\0`).join('')
  const git = await openGit(root)
  for (const path of splitNul(await git(['check-ignore', '-z', '--stdin'], { input, allow: [1] })))
    copyFileSync(join(workspace, path), contain(root, path), constants.COPYFILE_EXCL)
}

/** The folders of dependencies that the main checkout has and the run's worktree has not. */
export async function missingDependencies({ workspace, root }: Run): Promise<string[]> {
  if (root === workspace) return []
  const installed = await untrackedNamed(await openGit(workspace), (name) => DEPENDENCIES.includes(name))
  return installed.filter((path) => !existsSync(join(root, path)))
}
